/** Finds what is wrong with a pack without making a world. */
@NullMarked
package dev.landwright.check;

import org.jspecify.annotations.NullMarked;
