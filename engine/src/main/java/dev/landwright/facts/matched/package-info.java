/** The objects that rules match. */
@NullMarked
package dev.landwright.facts.matched;

import org.jspecify.annotations.NullMarked;
