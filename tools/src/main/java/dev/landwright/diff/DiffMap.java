package dev.landwright.diff;

import com.google.common.collect.Lists;
import dev.landwright.map.WorldMap;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.awt.Color;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The newer of two worlds, with the Locations that changed picked out in colours that colour-blind eyes tell apart. */
public final class DiffMap {

    private DiffMap() {}

    public static WorldMap of(WorldDiff diff, GeneratedWorld after, Catalog catalog) {
        WorldMap map = WorldMap.of(onlyChanges(diff, after.world()), catalog).titled("Changes");
        map = marked(map, "Tags changed", 0xffffff, diff.retagged(), WorldDiff.Retagged::locationId);
        map = marked(map, "Class changed", 0xf0e442, diff.reclassified(), WorldDiff.Reclassified::locationId);
        map = marked(
                map, "Moved from", 0xcc79a7, diff.moved(), move -> move.from().locationId());
        map = marked(map, "Moved to", 0x009e73, diff.moved(), move -> move.to().locationId());
        map = marked(map, "Removed", 0xd55e00, diff.removed(), WorldDiff.Standing::locationId);
        map = marked(map, "Added", 0x0050c8, diff.added(), WorldDiff.Standing::locationId);
        return after.terrain().map(map::over).orElse(map);
    }

    private static <T> WorldMap marked(
            WorldMap map, String legend, int colour, List<T> changes, Function<T, String> locationId) {
        List<String> ids = changes.stream().map(locationId).toList();
        return ids.isEmpty() ? map : map.highlighting(legend + ": " + ids.size(), new Color(colour), ids);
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
                world.layout(),
                world.locations(),
                world.provinces(),
                world.areas(),
                world.regions(),
                diff.zonesMoved() ? world.zones() : List.of(),
                world.features().stream()
                        .filter(each -> changed.contains(List.of(each.templateId(), each.locationId())))
                        .toList(),
                world.starts(),
                world.shortfalls(),
                world.notes(),
                world.byHand(),
                world.rivers(),
                world.roads());
    }
}
