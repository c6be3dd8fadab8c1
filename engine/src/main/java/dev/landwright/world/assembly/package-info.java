/** Takes measured Locations through labels and placement to a world. */
@NullMarked
package dev.landwright.world.assembly;

import org.jspecify.annotations.NullMarked;
