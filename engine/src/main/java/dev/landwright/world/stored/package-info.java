/** The forms in which a world is stored. */
@NullMarked
package dev.landwright.world.stored;

import org.jspecify.annotations.NullMarked;
