/** Saved games: their document, and how one is carried over to an edited pack. */
@NullMarked
package dev.landwright.save;

import org.jspecify.annotations.NullMarked;
