package dev.landwright.location.cut;

import dev.landwright.expression.MathFunction;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.pack.catalog.Scale;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.derive.Cover;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.terrain.water.Rivers;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;

/** Measures each cell's texels. Ponds are left out of the land's means, and islets out of the water's. */
final class GroundSurvey {
    private static final double SMALLEST_RIVER = 10;

    /** The mean length of a river's step, in texels, since some steps are diagonal. */
    private static final double RIVER_STEP = 1.2;

    private final Terrain terrain;
    private final Scale scale;
    private final Cut cut;
    private final Layer heights;
    private final int[] ownCells;
    private final int[] ownTexels;
    private final int[] foreignTexels;
    private final double[] greatestFlows;
    private final double[] riverLengths;
    private final double[] elevations;

    GroundSurvey(Terrain terrain, Scale scale, Cut cut, Layer heights) {
        this.heights = heights;
        this.terrain = terrain;
        this.scale = scale;
        this.cut = cut;
        ownCells = cut.cellOf.clone();
        ownTexels = new int[cut.count()];
        foreignTexels = new int[cut.count()];
        greatestFlows = new double[cut.count()];
        riverLengths = new double[cut.count()];
        for (int texel = 0; texel < ownCells.length; texel++) {
            int cell = ownCells[texel];
            if (cell != Pieces.NONE
                    && terrain.ground().isLand(texel) == cut.ground(cell).isWater()) {
                foreignTexels[cell]++;
                ownCells[texel] = Pieces.NONE;
            } else if (cell != Pieces.NONE) {
                ownTexels[cell]++;
            }
        }
        elevations = mean(heights);
    }

    double elevation(int cell) {
        return elevations[cell];
    }

    /** Counts a river in or beside the cell as the cell's, if the texel has one. */
    void touchRiver(int cell, int texel) {
        if (terrain.rivers().isRiver(texel)) {
            addRiver(cell, terrain.rivers().flow(texel), 0);
        }
    }

    /** A {@code length} of 1 is once across the cell. */
    void addRiver(int cell, double flow, double length) {
        greatestFlows[cell] = Math.max(greatestFlows[cell], Math.max(flow, scale.streamCatchment()));
        riverLengths[cell] += 100 * length;
    }

    /** For cells that do not follow the shore: the sea that laps into a land cell is no pond, nor a cape an islet. */
    void forgetShores() {
        for (boolean land : new boolean[] {true, false}) {
            terrain.grid()
                    .raster()
                    .forEachPiece(
                            texel -> cut.cellOf[texel] != Pieces.NONE
                                    && terrain.ground().isLand(texel) == land,
                            piece -> {
                                if (Arrays.stream(piece).anyMatch(texel -> ownCells[texel] != Pieces.NONE)) {
                                    for (int texel : piece) {
                                        foreignTexels[cut.cellOf[texel]] -= ownCells[texel] == Pieces.NONE ? 1 : 0;
                                    }
                                }
                            });
        }
    }

    Map<String, double[]> measures() {
        Map<String, double[]> measures = new TreeMap<>();
        measures.put(Measure.ELEVATION_MEAN.id(), elevations);
        measures.put(Measure.SLOPE.id(), mean(terrain.slope()));
        measures.put(Measure.ROUGHNESS.id(), mean(terrain.roughness()));
        measures.put(Measure.MOISTURE.id(), mean(terrain.moisture()));
        measures.put(Measure.TEMPERATURE.id(), mean(terrain.temperature()));
        terrain.customLayers().forEach((name, layer) -> measures.put(Measure.LAYER + name, mean(layer)));
        double[] foreign = each(cell -> 100.0 * foreignTexels[cell] / (foreignTexels[cell] + ownTexels[cell]));
        measures.put(Measure.POND_SHARE.id(), only(false, foreign));
        measures.put(Measure.ISLET_SHARE.id(), only(true, foreign));
        measureRelief(measures);
        measureCover(measures);
        measureRivers(measures);
        return measures;
    }

    private void measureRelief(Map<String, double[]> measures) {
        double[] lowest = elevations.clone();
        double[] highest = elevations.clone();
        double[] shallows = new double[cut.count()];
        for (int texel = 0; texel < ownCells.length; texel++) {
            int cell = ownCells[texel];
            if (cell == Pieces.NONE) {
                continue;
            }
            lowest[cell] = Math.min(lowest[cell], heights.at(texel));
            highest[cell] = Math.max(highest[cell], heights.at(texel));
            if (!terrain.ground().isLand(texel)) {
                shallows[cell] += terrain.depth().at(texel) <= scale.shallowDepth() ? 100 : 0;
            }
        }
        measures.put(Measure.ELEVATION_MIN.id(), lowest);
        measures.put(Measure.ELEVATION_MAX.id(), highest);
        measures.put(Measure.SHALLOW_SHARE.id(), perTexel(shallows));
    }

    private void measureCover(Map<String, double[]> measures) {
        Cover cover = terrain.cover();
        double[][] sums = new double[cover.names().size()][cut.count()];
        for (int texel = 0; texel < ownCells.length; texel++) {
            if (ownCells[texel] != Pieces.NONE && terrain.ground().isLand(texel)) {
                for (int kind = 0; kind < sums.length; kind++) {
                    sums[kind][ownCells[texel]] += 100 * cover.share(kind, texel);
                }
            }
        }
        for (int kind = 0; kind < sums.length; kind++) {
            measures.put(Measure.COVER + cover.names().get(kind), perTexel(sums[kind]));
        }
    }

    /** For cells that hold their rivers where the terrain has them. */
    void addRiversOfTexels() {
        for (int texel = 0; texel < ownCells.length; texel++) {
            if (terrain.rivers().isRiver(texel) && ownCells[texel] != Pieces.NONE) {
                int cell = ownCells[texel];
                riverLengths[cell] += 100 * RIVER_STEP / Math.sqrt(ownTexels[cell]);
                touchRiver(cell, texel);
                int next = terrain.rivers().downstream(texel);
                if (next != Rivers.NOWHERE && cut.cellOf[next] != Pieces.NONE) {
                    touchRiver(cut.cellOf[next], texel);
                }
            }
        }
    }

    private void measureRivers(Map<String, double[]> measures) {
        double span = StrictMath.log(scale.greatRiverCatchment() / scale.streamCatchment());
        double[] sizes = each(cell -> greatestFlows[cell] == 0
                ? 0
                : SMALLEST_RIVER
                        + (100 - SMALLEST_RIVER)
                                * MathFunction.RAMP.apply(
                                        StrictMath.log(greatestFlows[cell] / scale.streamCatchment()), 0, span));
        measures.put(Measure.RIVER_LENGTH.id(), riverLengths);
        measures.put(Measure.RIVER_SIZE.id(), only(false, sizes));
        measures.put(Measure.RIVER_MOUTH.id(), only(true, sizes));
    }

    private double[] mean(Layer layer) {
        double[] sums = new double[cut.count()];
        for (int texel = 0; texel < ownCells.length; texel++) {
            if (ownCells[texel] != Pieces.NONE) {
                sums[ownCells[texel]] += layer.at(texel);
            }
        }
        return perTexel(sums);
    }

    private double[] perTexel(double[] sums) {
        return each(cell -> sums[cell] / Math.max(1, ownTexels[cell]));
    }

    private double[] only(boolean water, double[] values) {
        return each(cell -> cut.ground(cell).isWater() == water ? values[cell] : 0);
    }

    private double[] each(IntToDoubleFunction valueOfCell) {
        double[] values = new double[cut.count()];
        Arrays.setAll(values, valueOfCell);
        return values;
    }
}
