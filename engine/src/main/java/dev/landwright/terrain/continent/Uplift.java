package dev.landwright.terrain.continent;

import dev.landwright.terrain.raster.Flood;
import dev.landwright.terrain.raster.Fractal;
import dev.landwright.terrain.raster.Raster;

/** Raises plains, hills and ranges on a landmass, lets rivers cut valleys in them, and sinks the basins of lakes. */
final class Uplift {
    private static final float ERODIBILITY = 0.11f;

    private final Fractal fractal;
    private final Raster raster;
    private final Build build;

    /** Texels in a kilometre, held within bounds at which landforms both fit on the map and show on its grid. */
    private final double km;

    Uplift(Fractal fractal, double texelMetres, Build build) {
        this.fractal = fractal;
        this.build = build;
        raster = fractal.raster();
        km = Math.max(0.25, Math.min(1000 / texelMetres, raster.width() / 450.0));
    }

    float[] heights() {
        Landmass landmass = new Landmass(fractal, 400 * km, build);
        float[] inland = coast(landmass.outline);
        float[] heights = raise(inland, landmass.ranges);
        erode(heights);
        sinkBasins(heights, inland);
        return heights;
    }

    /** Above 0 on land. Some coasts are smooth, and some are broken into inlets and skerries. */
    private float[] coast(float[] outline) {
        float[] broken = fractal.rolling("broken", 260 * km, 200 * km, 0.5);
        float[] inlets = fractal.rolling("inlets", 48 * km, 3, 0.66);
        float margin = Math.min(raster.width() / 30f, raster.height() / (raster.wraps() ? 25f : 10f));
        for (int y = 0; y < raster.height(); y++) {
            for (int x = 0; x < raster.width(); x++) {
                int texel = y * raster.width() + x;
                int toPole = Math.min(y, raster.height() - 1 - y);
                int toEdge = raster.wraps() ? toPole : Math.min(Math.min(x, raster.width() - 1 - x), toPole);
                outline[texel] += inlets[texel] * (0.1f + 0.36f * Raster.step(-0.2f, 0.6f, broken[texel]))
                        - Raster.step(margin, 0, toEdge);
            }
        }
        float seaLevel = Raster.quantile(outline, texel -> true, 1 - build.landShare());
        for (int texel = 0; texel < outline.length; texel++) {
            outline[texel] -= seaLevel;
        }
        return outline;
    }

    private float[] raise(float[] inland, float[] ranges) {
        float foot = Raster.quantile(ranges, texel -> inland[texel] > 0, 1 - build.highlandShare()) - 0.1f;
        float crest = Raster.greater(foot + 0.2f, Raster.quantile(ranges, texel -> inland[texel] > 0, 0.995));
        float[] ridges = fractal.ridged("ridges", 48 * km, 2.5, 0.58);
        float[] swells = fractal.rolling("swells", 130 * km, 14 * km, 0.55);
        float peak = (float) build.peakMetres();
        float[] heights = new float[inland.length];
        for (int texel = 0; texel < heights.length; texel++) {
            float depth = -inland[texel];
            if (depth >= 0) {
                heights[texel] = -1 - 420 * depth - 1800 * Raster.step(0.15f, 1.8f, depth);
                continue;
            }
            float range = Raster.clamp((ranges[texel] + 0.1f * swells[texel] - foot) / (crest - foot), 0, 1.1f);
            float hills = Raster.step(0.05f, 0.7f, swells[texel] + 1.2f * range);
            float plain = 25 + 210 * inland[texel] + 45 * swells[texel] + 9 * ridges[texel];
            float upland = hills * 260 * (0.8f + 0.9f * ridges[texel]);
            float mountain = peak * range * (0.08f + 0.72f * range) * (0.85f + 0.5f * ridges[texel]);
            float shore =
                    Raster.step(-0.03f, 0.16f, inland[texel]) * (0.6f + 0.4f * Raster.step(0, 0.6f, inland[texel]));
            heights[texel] = 1 + shore * Raster.greater(2, plain + upland + mountain);
        }
        return heights;
    }

    /** One implicit step of stream-power erosion: the more that drains through a texel, the nearer it sinks to the next. */
    private void erode(float[] heights) {
        boolean[] sea = new boolean[heights.length];
        float[] flow = new float[heights.length];
        for (int texel = 0; texel < heights.length; texel++) {
            sea[texel] = heights[texel] <= 0;
            flow[texel] = 1;
        }
        Flood flood = new Flood(raster, heights, sea, null);
        flood.accumulate(flow);
        for (int texel : flood.order()) {
            int next = flood.downstream()[texel];
            float floor = next < 0 ? heights[texel] : Raster.greater(1, heights[next]);
            if (floor < heights[texel]) {
                float power = ERODIBILITY * (float) Math.sqrt(flow[texel]);
                heights[texel] = (heights[texel] + power * floor) / (1 + power);
            }
        }
        float[] slumped = raster.mean(heights, 1);
        for (int texel = 0; texel < heights.length; texel++) {
            heights[texel] =
                    sea[texel] ? heights[texel] : Raster.greater(1, 0.45f * heights[texel] + 0.55f * slumped[texel]);
        }
    }

    private void sinkBasins(float[] heights, float[] inland) {
        float[] basins = fractal.rolling("basins", 70 * km, 6 * km, 0.62);
        float brim = Raster.quantile(basins, texel -> inland[texel] > 0.2f, 0.95);
        for (int texel = 0; texel < heights.length; texel++) {
            if (basins[texel] > brim && inland[texel] > 0.1f) {
                float sunk = Raster.step(brim, brim + 0.15f, basins[texel]) * Raster.step(0.1f, 0.3f, inland[texel]);
                heights[texel] -= sunk * Raster.lesser(60, 0.8f * heights[texel]);
            }
        }
    }
}
