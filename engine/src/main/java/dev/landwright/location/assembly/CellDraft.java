package dev.landwright.location.assembly;

import dev.landwright.location.Border;
import dev.landwright.location.Crossing;
import dev.landwright.location.Outline;
import dev.landwright.location.Point;
import dev.landwright.location.Tile;
import dev.landwright.pack.LocationKind;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.Level;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A Location's shape, before it has an id, a name or parents.
 *
 * @param statedKind which settles only what the ground and the neighbours leave open: whether a sea is narrow
 * @param supplied what the source calls it and its parents, on the levels where it does
 */
public record CellDraft(
        Ground ground,
        @Nullable LocationKind statedKind,
        Map<Level, Definition> supplied,
        List<Outline> polygon,
        Point centroid,
        double areaSquareMetres,
        List<Edge> edges,
        @Nullable Tile tile) {

    public CellDraft {
        Definition location = supplied.get(Level.LOCATION);
        statedKind = statedKind == null && location != null ? location.locationKind() : statedKind;
    }

    /** A {@link Border} with the plot at an index. */
    public record Edge(
            int neighbour, double lengthMetres, double routeDistanceMetres, double slope, Crossing crossing) {}

    boolean isLand() {
        return ground == Ground.LAND;
    }
}
