package dev.landwright.diff;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.landwright.location.Location;
import dev.landwright.location.Seam;
import dev.landwright.placement.Feature;
import dev.landwright.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Sorts the Features of two worlds on the same ground into those that came, went, moved and altered. */
final class FeatureChanges {
    private record Pair(Feature from, Feature to, double metres) {}

    private final Map<String, Location> locations;
    private final Map<String, Feature> gone = new TreeMap<>();
    private final Map<String, Feature> come = new TreeMap<>();
    private final List<Feature> altered = new ArrayList<>();
    private final List<Pair> moves = new ArrayList<>();

    FeatureChanges(World before, World after) {
        locations = Maps.uniqueIndex(after.locations(), Location::id);
        before.features().forEach(feature -> gone.put(feature.id(), feature));
        for (Feature feature : after.features()) {
            Feature earlier = gone.remove(feature.id());
            if (earlier == null) {
                come.put(feature.id(), feature);
            } else if (!traits(earlier).equals(traits(feature))) {
                altered.add(feature);
            }
        }
        pairNearestFirst(after.seam());
    }

    private static List<Object> traits(Feature feature) {
        return List.of(feature.strength(), feature.quality(), feature.risk(), feature.discovery(), feature.data());
    }

    private void pairNearestFirst(Seam seam) {
        Map<String, List<Feature>> newByTemplate =
                come.values().stream().collect(Collectors.groupingBy(Feature::templateId));
        List<Pair> pairs = gone.values().stream()
                .flatMap(from -> newByTemplate.getOrDefault(from.templateId(), List.of()).stream()
                        .map(to -> new Pair(from, to, seam.distance(from.point(), to.point()))))
                .sorted(Comparator.comparingDouble(Pair::metres))
                .toList();
        for (Pair pair : pairs) {
            if (gone.containsKey(pair.from.id()) && come.containsKey(pair.to.id())) {
                gone.remove(pair.from.id());
                come.remove(pair.to.id());
                moves.add(pair);
            }
        }
    }

    List<WorldDiff.Standing> added() {
        return standings(come.values());
    }

    List<WorldDiff.Standing> removed() {
        return standings(gone.values());
    }

    List<WorldDiff.Standing> altered() {
        return standings(altered);
    }

    List<WorldDiff.Move> moved() {
        return moves.stream()
                .sorted(Comparator.comparing(pair -> pair.from.id()))
                .map(pair -> new WorldDiff.Move(standing(pair.from), standing(pair.to), Math.round(pair.metres / 1000)))
                .toList();
    }

    private List<WorldDiff.Standing> standings(Collection<Feature> features) {
        return features.stream()
                .sorted(Comparator.comparing(Feature::id))
                .map(this::standing)
                .toList();
    }

    private WorldDiff.Standing standing(Feature feature) {
        return new WorldDiff.Standing(
                feature.templateId(),
                feature.locationId(),
                requireNonNull(locations.get(feature.locationId())).name());
    }
}
