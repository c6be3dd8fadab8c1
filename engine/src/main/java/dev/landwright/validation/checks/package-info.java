/** The check of each invariant. */
@NullMarked
package dev.landwright.validation.checks;

import org.jspecify.annotations.NullMarked;
