package dev.landwright.citadel.layout;

import dev.landwright.citadel.Building;
import dev.landwright.citadel.Spot;
import dev.landwright.pack.catalog.citadel.BuildingDefinition;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rectangle of plots under a building. */
public record Footprint(Spot corner, int width, int height) {
    public static Footprint under(Building building) {
        return new Footprint(building.corner(), building.width(), building.height());
    }

    public static Footprint of(BuildingDefinition building, Spot corner, boolean turned) {
        return turned
                ? new Footprint(corner, building.height(), building.width())
                : new Footprint(corner, building.width(), building.height());
    }

    /** Every way to lay the building on these plots. Plots that touch are never parted by a link. */
    public static List<Footprint> within(Collection<Spot> plots, BuildingDefinition building) {
        Set<Spot> ground = new HashSet<>(plots);
        List<Footprint> ways = new ArrayList<>();
        for (Spot corner : plots) {
            ways.add(of(building, corner, false));
            if (building.width() != building.height()) {
                ways.add(of(building, corner, true));
            }
        }
        ways.removeIf(footprint -> !ground.containsAll(footprint.spots()));
        return ways;
    }

    public List<Spot> spots() {
        List<Spot> spots = new ArrayList<>(width * height);
        for (int i = 0; i < width * height; i++) {
            spots.add(corner.plus(i % width, i / width));
        }
        return spots;
    }
}
