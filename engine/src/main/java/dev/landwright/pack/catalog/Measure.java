package dev.landwright.pack.catalog;

import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the host can measure for a fact. Two more families have open names: {@code cover.<id>}, the share of dry
 * ground under one kind of cover, and {@code layer.<name>}, the mean of an author's own layer.
 */
public enum Measure {
    /** Its area in square kilometres. */
    AREA("area", 0, 1e9),
    /** 1 on land, else 0. */
    IS_LAND("kind.land", 0, 1),
    /** 1 on a lake, else 0. */
    IS_LAKE("kind.lake", 0, 1),
    /** 1 on narrow water, else 0. */
    IS_NARROW("kind.narrow", 0, 1),
    /** Its lowest point in metres; negative under the sea. */
    ELEVATION_MIN("elevation.min", -30_000, 30_000),
    /** Its mean height in metres. */
    ELEVATION_MEAN("elevation.mean", -30_000, 30_000),
    /** Its highest point in metres. */
    ELEVATION_MAX("elevation.max", -30_000, 30_000),
    /** Its mean slope, from 0 to 100, alike on fine and coarse rasters. */
    SLOPE("slope.mean"),
    /** How broken its surface is, from 0 to 100. */
    ROUGHNESS("roughness.mean"),
    /** Its mean moisture, from 0 to 100. */
    MOISTURE("moisture.mean"),
    /** Its mean temperature in degrees Celsius. */
    TEMPERATURE("temperature.mean", -150, 150),
    /** On land, the percentage under water too small to be a Location. */
    POND_SHARE("water.pondShare"),
    /** On water, the percentage taken by land too small to be a Location. */
    ISLET_SHARE("water.isletShare"),
    /** On water, the percentage that is shallow. */
    SHALLOW_SHARE("water.shallowShare"),
    /** On land, the size of its greatest river, from 0 for none to 100. */
    RIVER_SIZE("river.size"),
    /** On land, the length of its rivers, where 100 is once across it. */
    RIVER_LENGTH("river.length", 0, 1_000),
    /** On water, the size of the greatest river that reaches it. */
    RIVER_MOUTH("river.mouth"),
    /** The percentage of its border that it shares with the sea. */
    SEA_BORDER("border.sea"),
    /** The percentage of its border that it shares with lakes. */
    LAKE_BORDER("border.lake"),
    /** The percentage of its border that it shares with land. */
    LAND_BORDER("border.land"),
    /** Hops to the nearest sea Location, at most 99. */
    SEA_HOPS("graph.seaHops"),
    /** Hops to the nearest land Location, at most 99. */
    LAND_HOPS("graph.landHops"),
    /** Hops to the nearest land that the map's edge or a void cuts off, at most 99. */
    EDGE_HOPS("graph.edgeHops"),
    /** How many Locations its landmass or body of water has. */
    BODY_SIZE("graph.bodySize", 0, 1e6),
    /** The place of its landmass among all landmasses, or of its body of water among those: 1 has the most Locations. */
    BODY_RANK("graph.bodyRank", 0, 1e6),
    /** How far east its centre lies, from 0 at the map's west edge to 100 at the east. */
    EAST("position.x"),
    /** How far south its centre lies, from 0 at the map's north edge to 100 at the south. */
    SOUTH("position.y"),
    /** The latitude of its centre in degrees; negative south of the equator. */
    LATITUDE("position.latitude", -90, 90),
    /** The column of its tile, from 0 in the west. Irregular cells have none. */
    COLUMN("tile.column", 0, 2_000),
    /** The row of its tile, from 0 in the north. Irregular cells have none. */
    ROW("tile.row", 0, 2_000),
    /** How much longer its neighbours' ways to each other get without it, from 0 to 100. */
    CHOKEPOINT("graph.chokepoint"),
    /** How many of the cheapest ways between anchors cross it, from 0 to 100. */
    ROUTE_IMPORTANCE("route.importance"),
    /** The cost of reaching a main route, in hops over average ground; at most 99. */
    ROUTE_DISTANCE("route.distance"),
    /** 100 inside a zone, else 0. */
    ZONE_COVER("zone.cover"),
    /** Hops to the nearest Location of a zone: 0 inside, at most 99. */
    ZONE_HOPS("zone.hops"),
    /** Inside a zone, hops to the nearest Location outside, so 1 at the rim; else 0. */
    ZONE_DEPTH("zone.depth"),
    /** Hops to the heart of the nearest zone, at most 99. */
    ZONE_HEART_HOPS("zone.heartHops"),
    /** The reach of pressure sources: up to 100 on one, fading with each hop. Add .KIND for those of one kind. */
    SOURCE_INFLUENCE("source.influence"),
    /** Hops to the nearest pressure source, at most 99. Add .KIND for those of one kind. */
    SOURCE_HOPS("source.hops");

    public static final String COVER = "cover.";
    public static final String LAYER = "layer.";
    public static final String ZONE = "zone.";
    public static final String SOURCE = "source.";

    /** Where the measures that count hops stop counting. */
    public static final int MOST_HOPS = 99;

    private static final Map<String, Measure> BY_ID = Maps.uniqueIndex(List.of(values()), Measure::id);

    private final String id;
    private final double least;
    private final double most;

    Measure(String id) {
        this(id, 0, 100);
    }

    Measure(String id, double least, double most) {
        this.id = id;
        this.least = least;
        this.most = most;
    }

    /** The bottom of the range that a fact has unless it states one. Whatever is not listed here is a score. */
    static double leastOf(@Nullable String id) {
        Measure measure = BY_ID.get(id);
        return measure == null ? 0 : measure.least;
    }

    static double mostOf(@Nullable String id) {
        Measure measure = BY_ID.get(id);
        return measure == null ? 100 : measure.most;
    }

    /** As catalogs write it. */
    public String id() {
        return id;
    }

    /** For a measure of sources: as catalogs write it for one kind of them. The empty kind is that of the rest. */
    public String idFor(String kind) {
        return kind.isEmpty() ? id : id + "." + kind;
    }

    /** The kind of source that a measure names, if it names one. */
    public static Optional<String> sourceKindOf(@Nullable String id) {
        return Stream.of(SOURCE_INFLUENCE, SOURCE_HOPS)
                .map(measure -> measure.id + ".")
                .flatMap(prefix -> Stream.ofNullable(id)
                        .filter(each -> each.startsWith(prefix) && !each.equals(prefix))
                        .map(each -> each.substring(prefix.length())))
                .findFirst();
    }

    /** Whether it is known only once routes have been found, so that no route may depend on it. */
    static boolean followsRoutes(String id) {
        return isOfRoutes(id) || id.startsWith(ZONE) || id.startsWith(SOURCE);
    }

    static boolean isOfRoutes(String id) {
        return id.equals(CHOKEPOINT.id) || id.startsWith("route.");
    }
}
