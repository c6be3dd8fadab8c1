/** Lists what a pack's rules can read, with each fact's spread in a world. */
@NullMarked
package dev.landwright.factsheet;

import org.jspecify.annotations.NullMarked;
