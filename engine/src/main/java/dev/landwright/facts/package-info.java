/** The objects that rules read. */
@NullMarked
package dev.landwright.facts;

import org.jspecify.annotations.NullMarked;
