/** Finds what is wrong with a pack without making a world, and lists what its rules can read. */
@NullMarked
package dev.landwright.check;

import org.jspecify.annotations.NullMarked;
