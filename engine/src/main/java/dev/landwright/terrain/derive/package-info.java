/** Puts whatever layers a map has on one grid, and derives the rest. */
@NullMarked
package dev.landwright.terrain.derive;

import org.jspecify.annotations.NullMarked;
