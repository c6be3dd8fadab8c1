/**
 * The ground that a world stands on. A {@link dev.landwright.terrain.TerrainProvider} supplies {@link
 * dev.landwright.terrain.WorldData}, with whichever layers it has; {@link dev.landwright.terrain.derive.Terrain} is that data
 * on one grid, with every missing layer derived.
 *
 * <p>Positions are metres east and south of the north-west corner, and rasters run row by row from that corner.
 */
@NullMarked
package dev.landwright.terrain;

import org.jspecify.annotations.NullMarked;
