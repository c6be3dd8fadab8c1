/** Draws a world as a picture. */
@NullMarked
package dev.landwright.map;

import org.jspecify.annotations.NullMarked;
