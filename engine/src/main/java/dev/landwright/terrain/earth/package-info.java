/** Units and projections. No other package touches proj4j, whose tables are read only when a map needs them. */
@NullMarked
package dev.landwright.terrain.earth;

import org.jspecify.annotations.NullMarked;
