/** Locations and their shapes, as a world holds them. */
@NullMarked
package dev.landwright.location;

import org.jspecify.annotations.NullMarked;
