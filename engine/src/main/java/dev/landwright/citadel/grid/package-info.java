/** A settled grid: its moves, its view and its document. */
@NullMarked
package dev.landwright.citadel.grid;

import org.jspecify.annotations.NullMarked;
