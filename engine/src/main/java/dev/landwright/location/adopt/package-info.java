/** Reads, checks and lays out Locations that came finished. */
@NullMarked
package dev.landwright.location.adopt;

import org.jspecify.annotations.NullMarked;
