/** Scores candidates, and picks among them within the counts and budgets. */
@NullMarked
package dev.landwright.placement.select;

import org.jspecify.annotations.NullMarked;
