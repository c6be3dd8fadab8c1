/** Draws citadels and their templates, as text and as pictures. A citadel is drawn from the player's view alone. */
@NullMarked
package dev.landwright.gridart;

import org.jspecify.annotations.NullMarked;
