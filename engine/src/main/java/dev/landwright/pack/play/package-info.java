/** The {@code play} section of a pack: what a character has, knows and can do, and what follows from it. */
@NullMarked
package dev.landwright.pack.play;

import org.jspecify.annotations.NullMarked;
