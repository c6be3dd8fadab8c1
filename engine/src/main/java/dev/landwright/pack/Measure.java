package dev.landwright.pack;

/**
 * What the host can measure for a fact. Two more families have open names: {@code cover.<id>}, the share of dry
 * ground under one kind of cover, and {@code layer.<name>}, the mean of an author's own layer.
 */
public enum Measure {
    AREA("area", "Its area in square kilometres."),
    IS_LAND("kind.land", "1 on land, else 0."),
    IS_LAKE("kind.lake", "1 on a lake, else 0."),
    IS_NARROW("kind.narrow", "1 on narrow water, else 0."),
    ELEVATION_MIN("elevation.min", "Its lowest point in metres; negative under the sea."),
    ELEVATION_MEAN("elevation.mean", "Its mean height in metres."),
    ELEVATION_MAX("elevation.max", "Its highest point in metres."),
    SLOPE("slope.mean", "Its mean slope, from 0 to 100, alike on fine and coarse rasters."),
    ROUGHNESS("roughness.mean", "How broken its surface is, from 0 to 100."),
    MOISTURE("moisture.mean", "Its mean moisture, from 0 to 100."),
    TEMPERATURE("temperature.mean", "Its mean temperature in degrees Celsius."),
    POND_SHARE("water.pondShare", "On land, the percentage under water too small to be a Location."),
    ISLET_SHARE("water.isletShare", "On water, the percentage taken by land too small to be a Location."),
    SHALLOW_SHARE("water.shallowShare", "On water, the percentage that is shallow."),
    RIVER_SIZE("river.size", "On land, the size of its greatest river, from 0 for none to 100."),
    RIVER_LENGTH("river.length", "On land, the length of its rivers, where 100 is once across it."),
    RIVER_MOUTH("river.mouth", "On water, the size of the greatest river that reaches it."),
    SEA_BORDER("border.sea", "The percentage of its border that it shares with the sea."),
    LAKE_BORDER("border.lake", "The percentage of its border that it shares with lakes."),
    LAND_BORDER("border.land", "The percentage of its border that it shares with land."),
    SEA_HOPS("graph.seaHops", "Hops to the nearest sea Location, at most 99."),
    LAND_HOPS("graph.landHops", "Hops to the nearest land Location, at most 99."),
    BODY_SIZE("graph.bodySize", "How many Locations its landmass or body of water has."),
    CHOKEPOINT("graph.chokepoint", "How much longer its neighbours' ways to each other get without it, from 0 to 100."),
    ROUTE_IMPORTANCE("route.importance", "How many of the cheapest ways between anchors cross it, from 0 to 100."),
    ROUTE_DISTANCE("route.distance", "The cost of reaching a main route, in hops over average ground; at most 99."),
    ZONE_COVER("zone.cover", "100 inside a Shielded Zone, else 0."),
    ZONE_HOPS("zone.hops", "Hops to the nearest Location of a Shielded Zone: 0 inside, at most 99."),
    ZONE_DEPTH("zone.depth", "Inside a Shielded Zone, hops to the nearest Location outside, so 1 at the rim; else 0."),
    ZONE_HEART_HOPS("zone.heartHops", "Hops to the heart of the nearest Shielded Zone, at most 99."),
    SOURCE_INFLUENCE("source.influence", "The reach of pressure sources: up to 100 on one, fading with each hop."),
    SOURCE_HOPS("source.hops", "Hops to the nearest pressure source, at most 99.");

    public static final String COVER = "cover.";
    public static final String LAYER = "layer.";
    public static final String ZONE = "zone.";
    public static final String SOURCE = "source.";

    /** Where the measures that count hops stop counting. */
    public static final int MOST_HOPS = 99;

    private final String id;
    private final String description;

    Measure(String id, String description) {
        this.id = id;
        this.description = description;
    }

    /** As catalogs write it. */
    public String id() {
        return id;
    }

    public String description() {
        return description;
    }

    /** Whether it is known only once routes have been found, so that no route may depend on it. */
    static boolean followsRoutes(String id) {
        return id.equals(CHOKEPOINT.id) || id.startsWith("route.") || id.startsWith(ZONE) || id.startsWith(SOURCE);
    }
}
