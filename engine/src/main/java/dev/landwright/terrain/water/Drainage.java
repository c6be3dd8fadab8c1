package dev.landwright.terrain.water;

import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.derive.Supplied;
import dev.landwright.terrain.raster.Flood;
import dev.landwright.terrain.raster.Fractal;
import dev.landwright.terrain.raster.Raster;
import dev.landwright.terrain.raster.Resampler;

/** Routes the rain to the sea, and finds the rivers. */
public final class Drainage {
    /** Supplied watercourses are sunk to this share of their height, so that the water around finds them. */
    private static final float CHANNEL_DEPTH = 0.05f;

    private static final int FEWEST_RIVER_TEXELS = 150;

    /** Tiles are cut from a coarser grid, on which that would leave few rivers. */
    private static final int FEWEST_RIVER_TEXELS_FOR_TILES = 70;

    private static final int FEWEST_CATCHMENTS = 400;

    private final Supplied supplied;
    private final Watercourses watercourses;
    private final Flood flood;
    private final float[] hollow;

    public Drainage(Supplied supplied, byte[] ground, Layer elevation) {
        this.supplied = supplied;
        watercourses = new Watercourses(supplied);
        float[] flow = supplied.has(Field.FLOW) ? supplied.aligned(Field.FLOW) : null;
        float[] wander = new Fractal(supplied.raster(), 0).rolling("wander", 7, 3, 0.8);
        float[] heights = new float[ground.length];
        boolean[] sink = new boolean[ground.length];
        for (int texel = 0; texel < heights.length; texel++) {
            sink[texel] = ground[texel] == GroundMap.SEA || ground[texel] == GroundMap.VOID;
            // A little unevenness makes a river on a plain meander, where it would otherwise follow the grid.
            heights[texel] = Raster.greater(0, elevation.at(texel)) + 3 + 3 * wander[texel];
            heights[texel] *= watercourses.draws(texel) ? CHANNEL_DEPTH : 1;
            heights[texel] /= flow == null ? 1 : 1 + (float) Math.sqrt(flow[texel]) / 20;
        }
        flood = new Flood(supplied.raster(), heights, sink, watercourses.direction());
        hollow = new float[ground.length];
        for (int texel : flood.order()) {
            int next = flood.downstream()[texel];
            if (next >= 0 && !sink[next]) {
                hollow[texel] = Raster.greater(0, elevation.at(next) + hollow[next] - elevation.at(texel));
            }
        }
    }

    /** How many metres of water would stand on each texel if every hollow filled to its brim. */
    public float[] hollow() {
        return hollow;
    }

    public Rivers rivers(byte[] ground, float[] moisture, TerrainCatalog.Water settings, boolean tiled) {
        float texelArea = (float) supplied.grid().texelSquareKilometres();
        float[] flow = new float[ground.length];
        for (int texel : flood.order()) {
            flow[texel] = texelArea * (0.1f + moisture[texel] * 0.018f);
        }
        flood.accumulate(flow);
        if (supplied.has(Field.FLOW)) {
            flow = suppliedFlow();
        }
        double catchment =
                Math.min(settings.riverCatchment(), (double) texelArea * flood.order().length / FEWEST_CATCHMENTS);
        int fewest = tiled ? FEWEST_RIVER_TEXELS_FOR_TILES : FEWEST_RIVER_TEXELS;
        float least = (float) (supplied.has(Field.FLOW) ? catchment : Math.max(catchment, fewest * texelArea));
        boolean[] river = new boolean[ground.length];
        boolean derived = !watercourses.isComplete();
        int[] downstream = flood.downstream();
        for (int texel = 0; texel < river.length; texel++) {
            river[texel] = ground[texel] == GroundMap.LAND
                    && (watercourses.isRiver(texel) || (derived && flow[texel] >= least));
            if (ground[texel] == GroundMap.SEA || ground[texel] == GroundMap.VOID) {
                flow[texel] = 0;
            } else if (downstream[texel] >= 0 && ground[downstream[texel]] == GroundMap.VOID) {
                downstream[texel] = Rivers.NOWHERE;
            }
        }
        return new Rivers(downstream, flow, river);
    }

    /** A river is one pixel wide in a flow layer, so a texel takes the greatest flow under it and not the mean. */
    private float[] suppliedFlow() {
        Layer source = supplied.source(Field.FLOW);
        Resampler resampler = supplied.resampler(source);
        float[] flow = supplied.aligned(source).clone();
        for (int pixel = 0; pixel < source.width() * source.height(); pixel++) {
            int texel = resampler.texelOf(pixel);
            flow[texel] = Raster.greater(source.at(pixel), flow[texel]);
        }
        return flow;
    }
}
