/** How a game begins, and what its moves tell the player. */
@NullMarked
package dev.landwright.play;

import org.jspecify.annotations.NullMarked;
