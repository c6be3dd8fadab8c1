package dev.landwright.citadel.layout;

import static java.util.Objects.requireNonNull;

import dev.landwright.citadel.Spot;
import dev.landwright.pack.catalog.citadel.BuildingDefinition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntBiFunction;

/** Lays buildings on plots so that none overlaps, trying the cheapest footprints first. */
public final class Packing {
    /** Keeps a pack with many large key buildings from searching for ever. */
    private static final int MOST_TRIES = 20_000;

    private final List<BuildingDefinition> buildings;
    private final Map<String, List<Footprint>> choices = new HashMap<>();
    private final List<Footprint> chosen = new ArrayList<>();
    private final Set<Spot> taken = new HashSet<>();
    private int tries;

    private Packing(List<BuildingDefinition> buildings) {
        this.buildings = buildings;
    }

    /** A footprint for each building, in their order, which must be the largest first. */
    public static Optional<List<Footprint>> of(
            List<BuildingDefinition> buildings, List<Spot> plots, ToIntBiFunction<BuildingDefinition, Footprint> cost) {
        if (buildings.stream().mapToInt(BuildingDefinition::cells).sum() > plots.size()) {
            return Optional.empty();
        }
        Packing packing = new Packing(buildings);
        for (BuildingDefinition kind : buildings) {
            packing.choices.computeIfAbsent(
                    kind.id(),
                    id -> Footprint.within(plots, kind).stream()
                            .map(footprint -> Map.entry(footprint, cost.applyAsInt(kind, footprint)))
                            .sorted(Map.Entry.comparingByValue())
                            .map(Map.Entry::getKey)
                            .toList());
        }
        return packing.fill() ? Optional.of(packing.chosen) : Optional.empty();
    }

    private boolean fill() {
        if (chosen.size() == buildings.size()) {
            return true;
        }
        for (Footprint footprint :
                requireNonNull(choices.get(buildings.get(chosen.size()).id()))) {
            List<Spot> spots = footprint.spots();
            if (Collections.disjoint(taken, spots) && tries++ < MOST_TRIES) {
                taken.addAll(spots);
                chosen.add(footprint);
                if (fill()) {
                    return true;
                }
                chosen.remove(chosen.size() - 1);
                spots.forEach(taken::remove);
            }
        }
        return false;
    }
}
