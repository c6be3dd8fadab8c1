package dev.landwright.export;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.landwright.language.Language;
import dev.landwright.language.TextKind;
import dev.landwright.location.Border;
import dev.landwright.location.Cell;
import dev.landwright.location.Division;
import dev.landwright.location.Location;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.placement.Feature;
import dev.landwright.placement.Start;
import dev.landwright.terrain.Level;
import dev.landwright.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Charts the whole truth. */
record WorldChart(World world, Catalog catalog, Language words) {

    Chart chart() {
        // Every class of the pack has a tile, so that all worlds of one pack can share a tileset.
        Stream<String> gone = world.locations().stream()
                .map(Location::derivedClass)
                .filter(id -> !id.isEmpty() && !catalog.classes().containsKey(id))
                .distinct()
                .sorted();
        Map<String, String> zoneOfProvince = new HashMap<>();
        world.zones().forEach(zone -> zone.provinceIds().forEach(id -> zoneOfProvince.put(id, zone.id())));
        Map<String, Integer> shares = new HashMap<>();
        for (int start = 0; start < world.starts().size(); start++) {
            for (String id : world.starts().get(start).share()) {
                shares.put(id, start + 1);
            }
        }
        // A lone start has the whole world, and stores no share.
        int unlisted = world.starts().size() == 1 ? 1 : 0;
        return new Chart(
                world.widthMetres(),
                world.heightMetres(),
                world.layout(),
                ImmutableMap.of("pack", world.pack().id(), "seed", Long.toString(world.seed())),
                Stream.concat(catalog.classes().keySet().stream().sorted(), gone)
                        .map(id -> Chart.Swatch.of(id, catalog, words))
                        .toList(),
                List.copyOf(new TreeMap<>(catalog.families()).values()),
                world.locations().stream()
                        .map(each -> place(
                                each,
                                zoneOfProvince.getOrDefault(each.cell().provinceId(), ""),
                                shares.getOrDefault(each.id(), unlisted)))
                        .toList(),
                ImmutableMap.of(
                        Level.PROVINCE, named(world.provinces()),
                        Level.AREA, named(world.areas()),
                        Level.REGION, named(world.regions())),
                Lists.transform(world.rivers(), river -> new Chart.Line(river.points(), Map.of("size", river.size()))),
                Lists.transform(world.roads(), road -> new Chart.Line(road.points(), Map.of())),
                ImmutableMap.of(
                        "Features", world.features().stream().map(this::mark).toList(), "Starts", starts()));
    }

    private Chart.Place place(Location location, String zone, int share) {
        Cell cell = location.cell();
        return new Chart.Place(
                cell.id(),
                words.place(cell.name()),
                cell.kind(),
                location.derivedClass(),
                cell.tile(),
                cell.centroid(),
                cell.polygon(),
                cell.borders().stream().collect(ImmutableMap.toImmutableMap(Border::neighbourId, Border::crossing)),
                ImmutableMap.of(
                        "province",
                        cell.provinceId(),
                        "area",
                        cell.areaId(),
                        "region",
                        cell.regionId(),
                        "zone",
                        zone,
                        "share",
                        share,
                        "tags",
                        location.tags()),
                location.facts().asMap(),
                location.data());
    }

    private List<Division> named(List<Division> divisions) {
        return Lists.transform(
                divisions, each -> new Division(each.id(), words.place(each.name()), each.parentId(), each.sourceId()));
    }

    private Chart.Mark mark(Feature feature) {
        return new Chart.Mark(
                words.name(TextKind.TEMPLATE, feature.templateId()),
                feature.templateId(),
                catalog.families().get(feature.family()),
                false,
                feature.locationId(),
                feature.point(),
                ImmutableMap.<String, Object>builder()
                        .put("featureId", feature.id())
                        .put("family", feature.family())
                        .put("discovery", feature.discovery())
                        .put("quality", feature.quality())
                        .put("risk", feature.risk())
                        .put("strength", feature.strength())
                        .putAll(Chart.prefixed("data", feature.data()))
                        .buildOrThrow());
    }

    private List<Chart.Mark> starts() {
        List<Chart.Mark> marks = new ArrayList<>();
        for (Start start : world.starts()) {
            Cell cell = world.location(start.locationId()).cell();
            Map<String, Object> properties = Chart.prefixed("score", start.scores());
            properties.put("number", marks.size() + 1);
            marks.add(new Chart.Mark(
                    words.place(cell.name()), "Start", null, true, cell.id(), cell.centroid(), properties));
        }
        return marks;
    }
}
