package dev.landwright.location.cut;

import dev.landwright.expression.MathFunction;
import dev.landwright.pack.catalog.Scale;
import dev.landwright.terrain.derive.Grid;
import dev.landwright.terrain.raster.Raster;
import dev.landwright.wording.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/** How large the cut Locations are, and how much of one each texel makes up. */
final class CellSize {
    /** Below this, a Location would be little more than a pixel. */
    private static final int FEWEST_TEXELS = 6;

    /** Water within this many land Locations' widths of the shore is inshore. */
    private static final double INSHORE_WIDTHS = 1.3;

    private static final int STRAIGHT_STEP = 3;
    private static final int DIAGONAL_STEP = 4;
    private static final int FARTHEST = 4095;
    private static final int FITTING_ROUNDS = 4;

    private final Scale scale;
    private final short[] shoreDistances;
    private final long[] texelsAtDistance = new long[FARTHEST + 1];
    private double texels;

    /** {@code wanted} counts supplied Locations too. Adds a note where the size is not the one asked for. */
    CellSize(Grid grid, Compartments compartments, Scale scale, OptionalInt wanted, List<String> notes) {
        this.scale = scale;
        shoreDistances = shoreDistances(compartments.keys, grid.raster());
        long toCut = 0;
        for (int texel = 0; texel < shoreDistances.length; texel++) {
            int key = compartments.keys[texel];
            if (key != Pieces.NONE && !compartments.isSuppliedLocation(key)) {
                texelsAtDistance[shoreDistances[texel]]++;
                toCut++;
            }
        }
        int supplied = compartments.suppliedLocations();
        double aim = scale.locationArea() / grid.texelSquareKilometres();
        texels = aim;
        if (supplied > 0) {
            long taken = Arrays.stream(compartments.keys)
                    .filter(compartments::isSuppliedLocation)
                    .count();
            texels = Math.max(FEWEST_TEXELS, (double) taken / supplied);
            if (wanted.isPresent()) {
                notes.add("The map supplies its own Locations, so the number asked for was not used.");
            }
            if (count() > scale.mostLandLocations()) {
                fit(scale.mostLandLocations());
            }
        } else if (wanted.isPresent()) {
            fit(wanted.getAsInt());
            if (texels < FEWEST_TEXELS) {
                texels = FEWEST_TEXELS;
                notes.add("The map has too few pixels for " + wanted.getAsInt() + " Locations; it holds about "
                        + Math.round(count()) + ".");
            }
        } else if (toCut > 0) {
            keepWithinLimits();
            if (texels != aim) {
                long aimed = Math.round(texelsAtDistance[0] / aim);
                notes.add("Land Locations are about " + area(texels, grid) + " km², not " + area(aim, grid)
                        + (aimed == 0
                                ? ", which is more than all the land."
                                : ", which would have made " + aimed + " of them."));
            }
        }
    }

    /** The texels in a land Location. */
    double texels() {
        return texels;
    }

    /** How much a texel of water counts toward a Location, where one of land counts 1. */
    double waterWeight(int texel) {
        return 1 / (shoreDistances[texel] <= inshoreLimit() ? scale.inshoreSize() : scale.offshoreSize());
    }

    private static String area(double texels, Grid grid) {
        double area = texels * grid.texelSquareKilometres();
        return Numbers.text(area < 10 ? area : Math.rint(area));
    }

    private void keepWithinLimits() {
        double land = texelsAtDistance[0];
        if (land > 0) {
            texels = MathFunction.clamp(texels, land / scale.mostLandLocations(), land / scale.fewestLandLocations());
        } else if (count() < scale.fewestLandLocations()) {
            fit(scale.fewestLandLocations());
        }
        // A speck of land must not have a whole ocean cut to its size.
        double mostInAll = Math.min(3.0 * scale.mostLandLocations(), Scale.MOST_LOCATIONS);
        if (count() > mostInAll) {
            fit(mostInAll);
        }
        texels = Math.max(texels, FEWEST_TEXELS);
    }

    /** What is inshore depends on the size, so the size is found by a few rounds of refinement. */
    private void fit(double wanted) {
        for (int round = 0; round < FITTING_ROUNDS && count() > 0; round++) {
            texels *= count() / wanted;
        }
    }

    private double count() {
        double weight = texelsAtDistance[0];
        double inshore = inshoreLimit();
        for (int distance = 1; distance <= FARTHEST; distance++) {
            weight += texelsAtDistance[distance] / (distance <= inshore ? scale.inshoreSize() : scale.offshoreSize());
        }
        return weight / texels;
    }

    private double inshoreLimit() {
        return Math.min(FARTHEST - 1, INSHORE_WIDTHS * STRAIGHT_STEP * Math.sqrt(texels));
    }

    private static short[] shoreDistances(int[] keys, Raster raster) {
        float[] exact =
                raster.distance(texel -> Compartments.isLand(keys[texel]), STRAIGHT_STEP, DIAGONAL_STEP, FARTHEST);
        short[] distances = new short[exact.length];
        for (int texel = 0; texel < exact.length; texel++) {
            distances[texel] = (short) exact[texel];
        }
        return distances;
    }
}
