/** The expression language that formulas and rule conditions share: tokens, syntax tree, printing and functions. */
@NullMarked
package dev.landwright.expression;

import org.jspecify.annotations.NullMarked;
