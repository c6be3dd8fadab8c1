/**
 * Citadel grids: the plots that a colony builds on.
 *
 * <p>{@link dev.landwright.citadel.Citadels} rolls expeditions, settles them and opens stored grids. A
 * {@link dev.landwright.citadel.Citadel} is then played, and {@link dev.landwright.citadel.Harness} proves that a
 * pack's templates keep the promises made at settling.
 */
@NullMarked
package dev.landwright.citadel;

import org.jspecify.annotations.NullMarked;
