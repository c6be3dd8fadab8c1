/** Writes a world, or what a faction knows of it, in forms that game engines open. */
@NullMarked
package dev.landwright.export;

import org.jspecify.annotations.NullMarked;
