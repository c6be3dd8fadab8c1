/** Seeded variation that depends on what is asked and never on the order of asking. */
@NullMarked
package dev.landwright.noise;

import org.jspecify.annotations.NullMarked;
