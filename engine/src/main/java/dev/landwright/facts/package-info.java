/** A Location's numbers. */
@NullMarked
package dev.landwright.facts;

import org.jspecify.annotations.NullMarked;
