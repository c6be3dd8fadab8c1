/** The states of play that the engine fixes. */
@NullMarked
package dev.landwright.pack.play;

import org.jspecify.annotations.NullMarked;
