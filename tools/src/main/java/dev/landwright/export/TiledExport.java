package dev.landwright.export;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import dev.landwright.location.Point;
import dev.landwright.location.Tile;
import dev.landwright.wording.Numbers;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A map for the Tiled editor, with its tilesets and the table of its Locations. */
final class TiledExport {

    static final String VERSION = "1.8";
    static final List<String> OPTIONAL = List.of("ground.png");

    private static final String TABLE = "locations.json";
    private static final int BLANK = 0xe4d9bd;
    private static final List<Chart.Swatch> UNCLASSED =
            List.of(new Chart.Swatch("", "", 0xc9c39a), new Chart.Swatch("", "", 0xb4d8dc));

    private final Chart chart;
    private final Paper paper;
    private final List<Chart.Swatch> swatches;
    private final Map<String, Integer> tileOfClass = new HashMap<>();
    private final Map<String, Chart.Place> places;
    private final Xml map = new Xml("map");
    private int layers;
    private int objects;

    TiledExport(Chart chart) {
        this.chart = chart;
        paper = new Paper(chart);
        swatches = ImmutableList.copyOf(Iterables.concat(UNCLASSED, chart.classes()));
        chart.classes().forEach(each -> tileOfClass.put(each.id(), UNCLASSED.size() + tileOfClass.size()));
        places = Maps.uniqueIndex(chart.places(), Chart.Place::id);
    }

    Map<String, byte[]> files() {
        Tileset classes = Tileset.ofClasses(swatches, paper);
        Map<String, byte[]> files = new LinkedHashMap<>();
        head();
        map.child("tileset").with("firstgid", 1).with("source", "classes.tsx");
        map.child("tileset").with("firstgid", 1 + classes.span()).with("source", "markers.tsx");
        if (chart.layout().tiles() == null) {
            files.put("ground.png", ground());
            polygons();
        } else {
            tiles();
        }
        lines("Rivers", "River", "#1f6fd0", chart.rivers());
        lines("Roads", "Road", "#8a4a1c", chart.roads());
        chart.marksByLayer().forEach((name, marks) -> marks(name, marks, 1 + classes.span()));
        map.with("nextlayerid", layers + 1).with("nextobjectid", objects + 1);
        return ImmutableMap.<String, byte[]>builder()
                .put("world.tmx", map.document())
                .put(
                        TABLE,
                        new LocationTable(chart.places())
                                .json(chart.divisions())
                                .getBytes(StandardCharsets.UTF_8))
                .putAll(classes.files(false))
                .putAll(Tileset.ofMarkers(chart.families()).files(true))
                .putAll(files)
                .buildOrThrow();
    }

    private void head() {
        map.with("version", VERSION)
                .with("orientation", paper.hexes ? "hexagonal" : "orthogonal")
                .with("renderorder", "right-down")
                .with("width", paper.columns)
                .with("height", paper.rows)
                .with("tilewidth", paper.tileWidth)
                .with("tileheight", paper.tileHeight)
                .with("infinite", 0)
                .with("backgroundcolor", String.format(Locale.ROOT, "#%06x", BLANK));
        if (paper.hexes) {
            map.with("hexsidelength", paper.tileHeight / 2)
                    .with("staggeraxis", "y")
                    .with("staggerindex", "odd");
        }
        Map<String, Object> properties = new LinkedHashMap<>(chart.about());
        properties.put("wraps", chart.layout().wraps());
        properties.put("widthMetres", chart.widthMetres());
        properties.put("heightMetres", chart.heightMetres());
        properties.put("locations", TABLE);
        map.properties(properties);
    }

    private Xml layer(String element, String name) {
        return map.child(element).with("id", ++layers).with("name", name);
    }

    private Xml object(Xml layer, String name, String type, Point at) {
        return layer.child("object")
                .with("id", ++objects)
                .with("name", name)
                .with("type", type)
                .with("x", rounded(at.x()))
                .with("y", rounded(at.y()));
    }

    private static double rounded(double pixels) {
        return Math.rint(pixels * 100) / 100;
    }

    private void shape(
            Xml layer, String name, String type, Map<String, Object> properties, String form, List<Point> points) {
        Point first = points.get(0);
        object(layer, name, type, first)
                .properties(properties)
                .child(form)
                .with(
                        "points",
                        points.stream()
                                .map(point -> Numbers.text(rounded(point.x()) - rounded(first.x())) + ","
                                        + Numbers.text(rounded(point.y()) - rounded(first.y())))
                                .collect(Collectors.joining(" ")));
    }

    private int tileOf(Chart.Place place) {
        return tileOfClass.getOrDefault(place.classId(), place.kind().isLand() ? 0 : 1);
    }

    private void tiles() {
        int[][] numbers = new int[paper.rows][paper.columns];
        for (Chart.Place place : chart.places()) {
            Tile tile = Objects.requireNonNull(place.tile());
            numbers[tile.row()][tile.column()] = 1 + tileOf(place);
        }
        layer("layer", "Classes")
                .with("width", paper.columns)
                .with("height", paper.rows)
                .child("data")
                .with("encoding", "csv")
                .text(Stream.of(numbers)
                        .map(row -> Ints.join(",", row))
                        .collect(Collectors.joining(",\n", "\n", "\n")));
    }

    /** Tiled gives a polygon no colour of its own, so a picture of the classes lies under them. */
    private byte[] ground() {
        layer("imagelayer", "Ground")
                .child("image")
                .with("source", "ground.png")
                .with("width", paper.width)
                .with("height", paper.height);
        int[] colours = chart.places().stream()
                .mapToInt(place -> swatches.get(tileOf(place)).colour())
                .toArray();
        return new IdRaster(chart, paper.width, paper.height)
                .png(place -> place == IdRaster.NONE ? BLANK : colours[place]);
    }

    private void polygons() {
        Xml layer = layer("objectgroup", "Locations").with("color", "#f3ead3").with("opacity", 0.25);
        for (Chart.Place place : chart.places()) {
            Map<String, Object> properties =
                    ImmutableMap.of("locationId", place.id(), "classId", place.classId(), "kind", place.kind());
            paper.rings(place.polygon())
                    .forEach(ring -> shape(layer, place.name(), "Location", properties, "polygon", ring));
        }
    }

    private void lines(String name, String type, String colour, List<Chart.Line> lines) {
        Xml layer = layer("objectgroup", name).with("color", colour);
        lines.forEach(line -> paper.stretches(line.points())
                .forEach(stretch -> shape(layer, "", type, line.properties(), "polyline", stretch)));
    }

    private void marks(String name, List<Chart.Mark> marks, int firstNumber) {
        Xml layer = layer("objectgroup", name);
        for (Chart.Mark mark : marks) {
            Chart.Place place = Objects.requireNonNull(places.get(mark.locationId()));
            Map<String, Object> properties = new LinkedHashMap<>(Map.of("locationId", place.id()));
            if (place.tile() != null) {
                properties.put("column", place.tile().column());
                properties.put("row", place.tile().row());
            }
            properties.putAll(mark.properties());
            double size = Math.ceil(paper.across * (mark.seat() ? 1.25 : 0.5));
            object(layer, mark.name(), mark.type(), paper.at(mark.point(), place))
                    .with(
                            "gid",
                            firstNumber
                                    + (mark.family() == null
                                            ? 0
                                            : 1 + chart.families().indexOf(mark.family())))
                    .with("width", size)
                    .with("height", size)
                    .properties(properties);
        }
    }
}
