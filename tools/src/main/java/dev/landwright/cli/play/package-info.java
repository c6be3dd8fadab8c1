/** The commands on a game. */
@NullMarked
package dev.landwright.cli.play;

import org.jspecify.annotations.NullMarked;
