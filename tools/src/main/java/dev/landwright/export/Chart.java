package dev.landwright.export;

import dev.landwright.Game;
import dev.landwright.language.Language;
import dev.landwright.language.TextKind;
import dev.landwright.location.Crossing;
import dev.landwright.location.Division;
import dev.landwright.location.Layout;
import dev.landwright.location.Outline;
import dev.landwright.location.Point;
import dev.landwright.location.Tile;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.ClassDefinition;
import dev.landwright.pack.catalog.Family;
import dev.landwright.terrain.Level;
import dev.landwright.world.World;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All that an export shows. The writers see nothing else of the world, so what a faction's chart lacks cannot reach a file.
 *
 * @param about what is said of the whole map
 * @param classes those that the tileset has, in its order
 * @param families likewise, for the markers
 * @param divisions the Provinces, Areas and Regions; none in a faction's chart
 */
public record Chart(
        double widthMetres,
        double heightMetres,
        Layout layout,
        Map<String, Object> about,
        List<Swatch> classes,
        List<Family> families,
        List<Place> places,
        Map<Level, List<Division>> divisions,
        List<Line> rivers,
        List<Line> roads,
        Map<String, List<Mark>> marksByLayer) {

    /** A class, with its 0xRRGGBB colour. */
    record Swatch(String id, String name, int colour) {

        /** A class that the pack no longer has is grey. */
        static Swatch of(String id, Catalog catalog, Language words) {
            ClassDefinition shown = catalog.classes().get(id);
            return new Swatch(
                    id, words.name(TextKind.CLASS, id), shown == null ? 0x999999 : Integer.decode(shown.colour()));
        }
    }

    /**
     * A Location.
     *
     * @param classId empty if it has none, or none is known
     * @param neighbours those that are on the chart
     * @param labels the values, and lists of texts, that all places of the chart have
     */
    record Place(
            String id,
            String name,
            LocationKind kind,
            String classId,
            @Nullable Tile tile,
            Point centre,
            List<Outline> polygon,
            Map<String, Crossing> neighbours,
            Map<String, Object> labels,
            Map<String, Double> facts,
            Map<String, Object> data) {}

    /** Something that stands in a Location. One with no family is drawn as a ring, which is small unless it is a {@code seat}. */
    record Mark(
            String name,
            String type,
            @Nullable Family family,
            boolean seat,
            String locationId,
            Point point,
            Map<String, Object> properties) {}

    record Line(List<Point> points, Map<String, Object> properties) {}

    /** The whole truth of a world before play. */
    public static Chart of(World world, Catalog catalog, Language words) {
        return new WorldChart(world, catalog, words).chart();
    }

    /** What the faction of the game's character knows, in the game's language. */
    public static Chart seenIn(Game game, Catalog catalog) {
        return new FactionChart(game, catalog).chart();
    }

    public int locations() {
        return places.size();
    }

    /** How many Locations of the usual size would cover the map. */
    double fineness() {
        return widthMetres
                * heightMetres
                / places.stream()
                        .mapToDouble(place -> Outline.areaOfAll(place.polygon()))
                        .average()
                        .orElse(widthMetres * heightMetres);
    }

    /** Properties in the order of their names, each with a prefix that keeps the pack's names apart from all others. */
    static Map<String, Object> prefixed(String prefix, Map<String, ?> values) {
        Map<String, Object> named = new TreeMap<>();
        values.forEach((name, value) -> named.put(prefix + "." + name, value));
        return named;
    }
}
