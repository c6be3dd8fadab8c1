package dev.landwright.export;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.landwright.Game;
import dev.landwright.dossier.FeatureDossier;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.dossier.Overview;
import dev.landwright.location.Crossing;
import dev.landwright.location.Location;
import dev.landwright.location.Outline;
import dev.landwright.location.Tile;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Family;
import dev.landwright.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Charts what a faction knows, from its dossiers. Of the world it reads only the size and the layout, and the outlines of
 * the known Locations.
 */
final class FactionChart {

    private final Game game;
    private final Catalog catalog;
    private final Map<String, KnownLocation> known;
    private final List<Chart.Mark> features = new ArrayList<>();
    private final List<Chart.Mark> hints = new ArrayList<>();

    FactionChart(Game game, Catalog catalog) {
        this.game = game;
        this.catalog = catalog;
        known = Maps.uniqueIndex(game.knownLocations(), KnownLocation::locationId);
    }

    Chart chart() {
        World world = game.playthrough().world();
        List<Chart.Place> places = new ArrayList<>();
        for (Location location : world.locations()) {
            if (known.containsKey(location.id())) {
                places.add(place(
                        location.id(), location.cell().tile(), location.cell().polygon()));
            }
        }
        Overview overview = game.overview();
        return new Chart(
                world.widthMetres(),
                world.heightMetres(),
                world.layout(),
                ImmutableMap.of("faction", overview.factionId(), "tick", overview.tick()),
                places.stream()
                        .map(Chart.Place::classId)
                        .filter(id -> !id.isEmpty())
                        .distinct()
                        .sorted()
                        .map(id -> Chart.Swatch.of(id, catalog, game.language()))
                        .toList(),
                features.stream()
                        .flatMap(mark -> Stream.ofNullable(mark.family()))
                        .distinct()
                        .sorted(Comparator.comparing(Family::id))
                        .toList(),
                places,
                Map.of(),
                List.of(),
                List.of(),
                ImmutableMap.of(
                        "Features", features,
                        "Hints", hints,
                        "Faction",
                                Stream.concat(
                                                Stream.ofNullable(overview.coreLocationId())
                                                        .map(id -> seat("", "Core", id)),
                                                overview.characters().stream()
                                                        .map(each -> seat(
                                                                each.characterId(), "Character", each.locationId())))
                                        .toList()));
    }

    private KnownLocation summary(String locationId) {
        return Objects.requireNonNull(known.get(locationId));
    }

    private Chart.Mark seat(String name, String type, String locationId) {
        return new Chart.Mark(
                name, type, null, true, locationId, summary(locationId).centre(), Map.of());
    }

    private Chart.Place place(String id, @Nullable Tile tile, List<Outline> polygon) {
        KnownLocation summary = summary(id);
        LocationDossier dossier = game.dossier(id);
        dossier.features().forEach(feature -> features.add(mark(feature)));
        dossier.hints()
                .forEach(hint -> hints.add(new Chart.Mark(
                        hint.label(), "Hint", null, false, id, summary.centre(), Map.of("handle", hint.handle()))));
        Map<String, Crossing> neighbours = new LinkedHashMap<>();
        for (LocationDossier.Approach way : dossier.approaches()) {
            if (way.crossing() != null && known.containsKey(way.locationId())) {
                neighbours.put(way.locationId(), way.crossing());
            }
        }
        return new Chart.Place(
                id,
                summary.name(),
                summary.kind(),
                summary.derivedClass() == null ? "" : summary.derivedClass().id(),
                tile,
                summary.centre(),
                polygon,
                neighbours,
                ImmutableMap.of(
                        "knowledge", summary.knowledgeState(),
                        "owner", Strings.nullToEmpty(summary.ownerId()),
                        "tags", dossier.tags()),
                dossier.facts(),
                dossier.data());
    }

    private Chart.Mark mark(FeatureDossier feature) {
        return new Chart.Mark(
                feature.label(),
                feature.templateId(),
                catalog.families().get(feature.family().id()),
                false,
                feature.locationId(),
                feature.point(),
                ImmutableMap.<String, Object>builder()
                        .put("handle", feature.handle())
                        .put("family", feature.family().id())
                        .put("discovery", feature.discoveryState())
                        .put("status", feature.status())
                        .putAll(new TreeMap<>(feature.knownFacts()))
                        .putAll(Chart.prefixed("data", feature.data()))
                        .buildOrThrow());
    }
}
