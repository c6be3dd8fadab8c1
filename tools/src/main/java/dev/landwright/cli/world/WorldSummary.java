package dev.landwright.cli.world;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import dev.landwright.location.Location;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.ClassDefinition;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.placement.Fairness;
import dev.landwright.placement.Feature;
import dev.landwright.placement.Shortfall;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Words;
import dev.landwright.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code generate} reports.
 *
 * @param templatesNotPlaced leaves out those that only fill reservations, where one of several is enough
 * @param landByFeatureCount how many land Locations hold 0, 1, 2 and more Features
 */
record WorldSummary(
        long seed,
        String pack,
        Map<String, String> parameters,
        long widthKilometres,
        long heightKilometres,
        int locations,
        int landLocations,
        int provinces,
        int areas,
        int regions,
        int features,
        int templatesPlaced,
        int templates,
        List<String> templatesNotPlaced,
        List<Integer> landByFeatureCount,
        int zones,
        int sources,
        @Nullable String startLocationId,
        String start,
        List<String> startLocationIds,
        List<Fairness> fairness,
        int handEdits,
        List<String> notes,
        List<String> files) {

    private static final int MOST_NAMED = 4;

    static WorldSummary of(World world, Catalog catalog, Collection<Path> files) {
        Multiset<String> held = HashMultiset.create(Lists.transform(world.features(), Feature::locationId));
        List<Integer> onLand = world.locations().stream()
                .filter(each -> each.kind().isLand())
                .map(each -> held.count(each.id()))
                .toList();
        int most = onLand.stream().max(Comparator.naturalOrder()).orElse(0);
        Set<String> placed = Set.copyOf(Lists.transform(world.features(), Feature::templateId));
        String startId = world.startLocationId();
        return new WorldSummary(
                world.seed(),
                catalog.pack().name(),
                Maps.toMap(
                        world.pack().parameters().keySet(),
                        id -> requireNonNull(catalog.parameters().get(id))
                                .at(world.pack().parameters().get(id))
                                .chosen()),
                Math.round(world.widthMetres() / 1000),
                Math.round(world.heightMetres() / 1000),
                world.locations().size(),
                onLand.size(),
                world.provinces().size(),
                world.areas().size(),
                world.regions().size(),
                world.features().size(),
                placed.size(),
                catalog.features().size(),
                catalog.templates().stream()
                        .filter(template ->
                                template.placedBy() != PlacedBy.RESERVATION && template.placedBy() != PlacedBy.HAND)
                        .map(FeatureTemplate::id)
                        .filter(id -> !placed.contains(id))
                        .toList(),
                IntStream.rangeClosed(0, most)
                        .mapToObj(count -> Collections.frequency(onLand, count))
                        .toList(),
                world.zones().size(),
                (int) world.features().stream()
                        .filter(each -> each.origin().step() == PlacedBy.SOURCE
                                && !each.origin().laterPart())
                        .count(),
                startId,
                startId == null ? "" : described(world.location(startId), catalog),
                world.startLocationIds(),
                Fairness.of(world.starts()),
                world.byHand().size(),
                Stream.concat(
                                world.notes().stream(),
                                world.shortfalls().stream().map(Shortfall::toString))
                        .toList(),
                files.stream().map(Path::toString).toList());
    }

    private static String described(Location location, Catalog catalog) {
        ClassDefinition shown = catalog.classes().get(location.derivedClass());
        return location.name() + " (" + location.id() + ")" + (shown == null ? "" : ", " + shown.name());
    }

    String text() {
        List<String> lines = new ArrayList<>();
        lines.add(
                pack + ", seed " + seed + ": a valid world of " + widthKilometres + " by " + heightKilometres + " km");
        if (!parameters.isEmpty()) {
            lines.add(
                    "  Set        " + Joiner.on(", ").withKeyValueSeparator("=").join(parameters));
        }
        lines.add("  Locations  " + locations + " (" + landLocations + " land, " + (locations - landLocations)
                + " water) in " + Numbers.count(provinces, "Province") + ", " + Numbers.count(areas, "Area") + " and "
                + Numbers.count(regions, "Region"));
        lines.add("  Features   " + features + ", from " + templatesPlaced + " of "
                + Numbers.count(templates, "template"));
        if (!templatesNotPlaced.isEmpty()) {
            lines.add(
                    "  Not placed " + Words.firstFew(templatesNotPlaced, MOST_NAMED) + "; explain --feature says why");
        }
        if (landLocations > 0) {
            lines.add("  Land with  "
                    + IntStream.range(0, landByFeatureCount.size())
                            .mapToObj(count ->
                                    (count == 0 ? "no Feature" : count) + ": " + percent(landByFeatureCount.get(count)))
                            .collect(joining(", ")));
        }
        if (zones + sources > 0) {
            lines.add("  Story      " + Numbers.count(zones, "zone") + " and " + Numbers.count(sources, "source")
                    + " of pressure");
        }
        if (startLocationIds.size() > 1) {
            lines.add("  Starts     " + startLocationIds.size() + ": " + String.join(", ", startLocationIds));
        } else if (!start.isEmpty()) {
            lines.add("  Start      " + start);
        }
        if (!fairness.isEmpty()) {
            lines.add("  Fairness   " + Joiner.on(", ").join(fairness) + ", the worst start against the best");
        }
        if (handEdits > 0) {
            lines.add("  By hand    " + Numbers.count(handEdits, "edit"));
        }
        notes.forEach(note -> lines.add("  Note       " + note));
        lines.add("Wrote " + String.join(", ", files));
        return String.join("\n", lines);
    }

    private String percent(int count) {
        return Numbers.text(Math.round(1000.0 * count / landLocations) / 10.0) + "%";
    }
}
