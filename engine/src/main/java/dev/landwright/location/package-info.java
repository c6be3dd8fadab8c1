/** Locations: their cells, hierarchy and topology, and the facts that are measured or derived for them. */
@NullMarked
package dev.landwright.location;

import org.jspecify.annotations.NullMarked;
