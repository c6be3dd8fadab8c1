package dev.landwright.location.cut;

import dev.landwright.location.Crossing;
import dev.landwright.pack.catalog.Scale;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.derive.Terrain;
import org.jspecify.annotations.Nullable;

/** The ground along the border between two cells, summed over the pairs of texels that face each other there. */
final class BorderGround {
    private static final String CORRIDOR = Graph.Kind.CORRIDOR.toString();

    private final Terrain terrain;
    private final @Nullable Layer corridors;
    private int steps;
    private double slope;
    private double elevation;
    private boolean corridor;

    BorderGround(Terrain terrain) {
        this.terrain = terrain;
        corridors = terrain.customLayers().get(CORRIDOR);
    }

    void add(int one, int other) {
        steps++;
        slope += (landSlope(one) + landSlope(other)) / 2;
        elevation += (terrain.elevation().at(one) + terrain.elevation().at(other)) / 2;
        corridor |= corridors != null && corridors.at(one) + corridors.at(other) > 0;
    }

    private double landSlope(int texel) {
        return terrain.ground().isLand(texel) ? terrain.slope().at(texel) : 0;
    }

    int steps() {
        return steps;
    }

    double slope() {
        return Math.rint(10 * slope / Math.max(1, steps)) / 10;
    }

    Crossing crossing(int cell, int neighbour, boolean river, Cut cut, GroundSurvey survey, Scale scale) {
        if (cut.ground(cell).isWater() || cut.ground(neighbour).isWater()) {
            return cut.ground(cell).isWater() && cut.ground(neighbour).isWater() ? Crossing.WATER : Crossing.SHORE;
        }
        if (river) {
            return Crossing.RIVER;
        }
        double rise = elevation / steps - Math.max(survey.elevation(cell), survey.elevation(neighbour));
        boolean ridge = steps > 0 && !corridor && rise >= scale.ridgeHeight() && slope / steps >= scale.ridgeSlope();
        return ridge ? Crossing.RIDGE : Crossing.OPEN;
    }
}
