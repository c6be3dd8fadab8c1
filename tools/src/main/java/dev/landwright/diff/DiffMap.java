package dev.landwright.diff;

import com.google.common.collect.Lists;
import dev.landwright.map.WorldMap;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.awt.Color;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The newer of two worlds, with the Locations that changed picked out in colours that colour-blind eyes tell apart. */
public final class DiffMap {
    private record Mark(String legend, int colour, List<String> locationIds) {}

    private DiffMap() {}

    public static WorldMap of(WorldDiff diff, GeneratedWorld after, Catalog catalog) {
        List<Mark> marks = List.of(
                new Mark("Tags changed", 0xffffff, Lists.transform(diff.retagged(), WorldDiff.Retagged::locationId)),
                new Mark(
                        "Class changed",
                        0xf0e442,
                        Lists.transform(diff.reclassified(), WorldDiff.Reclassified::locationId)),
                new Mark(
                        "Moved from",
                        0xcc79a7,
                        Lists.transform(diff.moved(), move -> move.from().locationId())),
                new Mark(
                        "Moved to",
                        0x009e73,
                        Lists.transform(diff.moved(), move -> move.to().locationId())),
                new Mark("Removed", 0xd55e00, Lists.transform(diff.removed(), WorldDiff.Standing::locationId)),
                new Mark("Added", 0x0050c8, Lists.transform(diff.added(), WorldDiff.Standing::locationId)));
        WorldMap map = WorldMap.of(onlyChanges(diff, after.world()), catalog).titled("Changes");
        for (Mark mark : marks) {
            if (!mark.locationIds.isEmpty()) {
                map = map.highlighting(
                        mark.legend + ": " + mark.locationIds.size(), new Color(mark.colour), mark.locationIds);
            }
        }
        return after.terrain().map(map::over).orElse(map);
    }

    /** Without the Features and zones that stayed, which would drown the rest. */
    private static World onlyChanges(WorldDiff diff, World world) {
        Set<List<String>> changed = Stream.of(
                        diff.added(), diff.altered(), Lists.transform(diff.moved(), WorldDiff.Move::to))
                .flatMap(List::stream)
                .map(each -> List.of(each.template(), each.locationId()))
                .collect(Collectors.toSet());
        return new World(
                world.seed(),
                world.pack(),
                world.terrain(),
                world.widthMetres(),
                world.heightMetres(),
                world.locations(),
                world.provinces(),
                world.areas(),
                world.regions(),
                diff.zonesMoved() ? world.zones() : List.of(),
                world.features().stream()
                        .filter(each -> changed.contains(List.of(each.templateId(), each.locationId())))
                        .toList(),
                world.startLocationId(),
                world.shortfalls(),
                world.notes());
    }
}
