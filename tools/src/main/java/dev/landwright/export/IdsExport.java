package dev.landwright.export;

import com.google.common.collect.ImmutableMap;
import dev.landwright.expression.MathFunction;
import dev.landwright.location.Division;
import dev.landwright.location.Point;
import dev.landwright.pack.Tiles;
import dev.landwright.pack.catalog.Scale;
import dev.landwright.table.Cells;
import dev.landwright.terrain.derive.Resolution;
import dev.landwright.terrain.files.WorldExport;
import dev.landwright.yaml.YamlWriter;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** An id texture and its tables, with the world.yaml that has {@code --world} read them back. */
final class IdsExport {

    static final List<String> OPTIONAL = List.of("provinces.csv", "areas.csv", "regions.csv", "void.png", "links.csv");

    private static final int PIXELS_EACH = 800;
    /** A map's reader keeps a texture pixel for pixel only between these, or near the grid that it would choose. */
    private static final int FEWEST_PIXELS = 320_000;

    private static final int MOST_PIXELS = 4_000_000;
    private static final int MOST_PIXELS_OF_ALL = 11_000_000;

    private final Chart chart;
    private final Map<String, byte[]> files = new LinkedHashMap<>();

    IdsExport(Chart chart) {
        this.chart = chart;
    }

    Map<String, byte[]> files() {
        IdRaster raster = raster();
        List<Contacts.Pair> links = new Contacts(chart, raster).apart();
        files.put("locations.png", raster.png(WorldExport::colour));
        String table = add(
                "locations.csv",
                new LocationTable(chart.places())
                        .csv(index -> String.format(Locale.ROOT, "#%06x", WorldExport.colour(index))));
        Map<String, Object> ids = new LinkedHashMap<>();
        ids.put(
                "location",
                ImmutableMap.of(
                        "file",
                        "locations.png",
                        "table",
                        table,
                        "columns",
                        chart.divisions().isEmpty() ? Map.of() : Map.of("parent", "province")));
        chart.divisions()
                .forEach((level, all) -> ids.put(level.toString(), Map.of("table", add(level + "s.csv", table(all)))));

        Map<String, Object> yaml = new LinkedHashMap<>();
        yaml.put(
                "size",
                ImmutableMap.of(
                        "width",
                        Cells.number(chart.widthMetres()),
                        "height",
                        Cells.number(chart.heightMetres()),
                        "unit",
                        "m"));
        yaml.put("tiles", Objects.toString(chart.layout().tiles(), ""));
        if (chart.layout().wraps()) {
            yaml.put("wrap", true);
        }
        int starts = chart.marksByLayer().getOrDefault("Starts", List.of()).size();
        if (starts > 1) {
            yaml.put("starts", starts);
        }
        yaml.put("ids", ids);
        if (Arrays.stream(raster.pixels).anyMatch(place -> place == IdRaster.NONE)) {
            files.put("void.png", raster.png(place -> place == IdRaster.NONE ? 0xffffff : 0));
            yaml.put("layers", Map.of("void", "void.png"));
        }
        if (!links.isEmpty()) {
            yaml.put("graphs", Map.of("link", add("links.csv", table(links, raster))));
        }
        add("world.yaml", "# Give this folder to --world to have the same Locations again.\n" + YamlWriter.text(yaml));
        return files;
    }

    private IdRaster raster() {
        int count = (int) Math.min(chart.fineness(), Scale.MOST_LOCATIONS);
        double usual = Resolution.suiting(chart.widthMetres(), chart.heightMetres(), count, null, false)
                .size();
        double most = MathFunction.clamp(1.8 * usual, MOST_PIXELS, MOST_PIXELS_OF_ALL);
        double pixels = MathFunction.clamp(PIXELS_EACH * chart.fineness(), FEWEST_PIXELS, most);
        double aspect = chart.widthMetres() / chart.heightMetres();
        // Each tile has as many pixels across as any other, and the corners of squares are those of pixels.
        Tiles tiles = chart.layout().tiles();
        int step = tiles == null ? 1 : tiles.columns();
        int width = step * (int) Math.max(1, Math.rint(Math.sqrt(pixels * aspect) / step));
        return new IdRaster(chart, width, (int) Math.max(1, Math.rint(width / aspect)));
    }

    private String add(String name, String text) {
        files.put(name, text.getBytes(StandardCharsets.UTF_8));
        return name;
    }

    private static String table(List<Division> divisions) {
        return divisions.stream()
                .map(each -> Cells.line(List.of(each.id(), each.name(), each.parentId())))
                .collect(Collectors.joining("", Cells.line(List.of("id", "name", "parent")), ""));
    }

    private String table(List<Contacts.Pair> links, IdRaster raster) {
        int[] pixelOf = new int[chart.locations()];
        for (int pixel = 0; pixel < raster.pixels.length; pixel++) {
            if (raster.pixels[pixel] != IdRaster.NONE) {
                pixelOf[raster.pixels[pixel]] = pixel;
            }
        }
        Map<Integer, StringJoiner> ends = new TreeMap<>();
        for (Contacts.Pair link : links) {
            ends.computeIfAbsent(link.first(), place -> new StringJoiner("|")).add(Integer.toString(link.second()));
            ends.putIfAbsent(link.second(), new StringJoiner("|"));
        }
        StringBuilder text = new StringBuilder(Cells.line(List.of("id", "x", "y", "to")));
        ends.forEach((place, to) -> {
            Point at = raster.middleOf(pixelOf[place]).moved(0, 0);
            text.append(Cells.line(List.of(place, Cells.number(at.x()), Cells.number(at.y()), to)));
        });
        return text.toString();
    }
}
