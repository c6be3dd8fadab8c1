package dev.landwright.map;

import dev.landwright.location.Location;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.terrain.derive.Grid;
import dev.landwright.terrain.derive.Terrain;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;

/**
 * The lie of the land and the sea bed.
 *
 * @param height metres above the sea
 * @param light from -1 in shadow to 1 in full light
 * @param depth from 0 at the surface to 1 in the deeps
 * @param foreign 1 on a pond within land or an islet within water
 */
record ReliefShading(SmoothGrid height, SmoothGrid light, SmoothGrid depth, SmoothGrid foreign) {
    /** The depth in metres that is drawn half way to the darkest blue. */
    private static final float MIDDLING_DEPTH = 220;

    /** Slopes gentler than this, in metres a kilometre, stay faint even on a map that has no others. */
    private static final float GENTLE_RISE = 7;

    /** The terrain's texels, or every few of them where there are more than pixels. */
    private static final class Samples {
        final Terrain terrain;
        final boolean wraps;
        final int stride;
        final int columns;
        final int rows;
        final int[] rowStarts;
        final int[] offsets;

        Samples(Sheet sheet, Terrain terrain) {
            this.terrain = terrain;
            wraps = sheet.world.layout().wraps();
            Grid grid = terrain.grid();
            stride = (grid.width() + sheet.width - 1) / sheet.width;
            columns = Math.max(1, grid.width() / stride);
            rows = Math.max(1, grid.height() / stride);
            offsets = new int[columns];
            Arrays.setAll(offsets, x -> grid.texelAt((x + 0.5) * grid.widthMetres() / columns, 0));
            rowStarts = new int[rows];
            Arrays.setAll(rowStarts, y -> grid.texelAt(0, (y + 0.5) * grid.heightMetres() / rows));
        }

        int texel(int x, int y) {
            return rowStarts[y] + offsets[x];
        }

        SmoothGrid grid(SmoothGrid.Source source) {
            return new SmoothGrid(columns, rows, wraps, source);
        }

        SmoothGrid heights() {
            return grid((x, y) ->
                    terrain.elevation().at(texel(x, y)) + terrain.depth().at(texel(x, y)));
        }

        SmoothGrid light(SmoothGrid heights) {
            float gentle = (float) (GENTLE_RISE * stride * terrain.grid().texelMetres() / 1000);
            return heights.lit(Math.max(Math.min(gentle, 22), 1.6f * heights.usualRise()));
        }
    }

    static ReliefShading of(Sheet sheet, CellRaster cells, Terrain terrain) {
        Samples samples = new Samples(sheet, terrain);
        SmoothGrid height = samples.heights();
        SmoothGrid depth = samples.grid((x, y) -> shaded(terrain.depth().at(samples.texel(x, y))));
        SmoothGrid foreign = samples.grid((x, y) -> {
            int cell = cells.at(x, y, samples.columns, samples.rows);
            return cell != CellRaster.NO_CELL
                            && sheet.isLand(cell) != terrain.ground().isLand(samples.texel(x, y))
                    ? 1
                    : 0;
        });
        return new ReliefShading(height, samples.light(height), depth, foreign);
    }

    /** Only the {@link #light}. */
    static SmoothGrid lightOf(Sheet sheet, Terrain terrain) {
        Samples samples = new Samples(sheet, terrain);
        return samples.light(samples.heights());
    }

    /** A sketch from the fact that holds each Location's mean height, if the pack has one. */
    static ReliefShading sketched(Sheet sheet, CellRaster cells) {
        Optional<String> fact = sheet.catalog.facts().values().stream()
                .filter(each -> Measure.ELEVATION_MEAN.id().equals(each.measure()))
                .map(FactDefinition::id)
                .min(Comparator.naturalOrder());
        double[] heights = new double[sheet.topology.size()];
        double[] depths = new double[heights.length];
        for (int cell = 0; cell < heights.length; cell++) {
            Location location = sheet.locations().get(cell);
            double elevation = fact.filter(location.facts().table()::has)
                    .map(location::fact)
                    .orElse(0.0);
            heights[cell] = location.kind().isLand() ? elevation : 0;
            depths[cell] = location.kind().isLand() ? 0 : Math.max(0.15, shaded((float) Math.max(0, -elevation)));
        }
        SmoothGrid height = cells.spread(heights).blurred(2);
        return new ReliefShading(
                height,
                height.lit(5 + 3 * height.usualRise()),
                cells.spread(depths).blurred(2),
                new SmoothGrid(1, 1, false, (x, y) -> 0));
    }

    private static float shaded(float depth) {
        float root = (float) Math.sqrt(depth / MIDDLING_DEPTH);
        return root / (1 + root);
    }
}
