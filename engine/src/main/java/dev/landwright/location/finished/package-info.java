/** Locations that a host or a table has already made: read, checked, and given the shapes that they lack. */
@NullMarked
package dev.landwright.location.finished;

import org.jspecify.annotations.NullMarked;
