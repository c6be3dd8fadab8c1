/** Takes a game and a move to the next game, with nothing concealed. */
@NullMarked
package dev.landwright.play.moves;

import org.jspecify.annotations.NullMarked;
