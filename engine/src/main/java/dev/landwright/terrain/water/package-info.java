/** Shores, lakes and rivers. */
@NullMarked
package dev.landwright.terrain.water;

import org.jspecify.annotations.NullMarked;
