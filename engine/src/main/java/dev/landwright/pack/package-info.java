/** A pack's files, and the immutable definitions that they hold. */
@NullMarked
package dev.landwright.pack;

import org.jspecify.annotations.NullMarked;
