/** A world, and world.json. */
@NullMarked
package dev.landwright.world;

import org.jspecify.annotations.NullMarked;
