/** Turns a pack's files, and its base's, into one checked catalog. */
@NullMarked
package dev.landwright.pack.load;

import org.jspecify.annotations.NullMarked;
