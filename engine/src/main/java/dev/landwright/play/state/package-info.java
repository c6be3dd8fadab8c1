/** The values that a game is made of: the world's truth, and apart from it what a faction knows and holds. */
@NullMarked
package dev.landwright.play.state;

import org.jspecify.annotations.NullMarked;
