package dev.landwright.terrain.files;

import com.google.common.collect.ImmutableMap;
import dev.landwright.files.ExportFolder;
import dev.landwright.problem.ProblemException;
import dev.landwright.table.Cells;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Georeference;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.earth.Footprint;
import dev.landwright.yaml.YamlWriter;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Writes a map as rasters, tables and a world.yaml, from which {@link WorldFiles} reads the very same data. */
public final class WorldExport {

    /** Odd, so that every index gets a colour of its own, and large, so that neighbours differ to the eye. */
    private static final int COLOUR_STEP = 0x9e3779;

    private final WorldData data;

    private final Map<String, byte[]> files = new TreeMap<>();

    private WorldExport(WorldData data) {
        this.data = data;
    }

    /** Throws a {@link ProblemException}, and writes nothing, if that would replace a file that a person made or edited. */
    public static void write(WorldData data, Path folder, Collection<Path> inputs) {
        new ExportFolder(folder, ".exported").write(new WorldExport(data).render(), List.of(), inputs);
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private Map<String, byte[]> render() {
        Map<String, Object> yaml = new LinkedHashMap<>(Map.of("formatVersion", 1));
        data.seed().ifPresent(seed -> yaml.put("seed", seed));
        data.locations().ifPresent(count -> yaml.put("locations", count));
        data.tiles().ifPresent(grid -> yaml.put("tiles", grid.toString()));
        data.starts().ifPresent(count -> yaml.put("starts", count));
        yaml.put("size", new Size(Cells.number(data.widthMetres()), Cells.number(data.heightMetres()), "m"));
        data.georeference().ifPresent(place -> yaml.put("bounds", bounds(place)));
        if (data.wraps()
                || data.georeference()
                        .filter(place -> new Footprint(place).spansGlobe())
                        .isPresent()) {
            yaml.put("wrap", data.wraps());
        }
        if (data.layers().containsKey(Field.ELEVATION)) {
            yaml.put("noDataIs", WorldFile.Gap.VOID.toString());
        }
        data.latitudes()
                .ifPresent(span -> yaml.put(
                        "latitudes",
                        ImmutableMap.of("north", Cells.number(span.north()), "south", Cells.number(span.south()))));
        yaml.put("layers", section(data.layers(), (field, layer) -> layer(field.toString(), layer, field.isMask())));
        yaml.put("customLayers", section(data.customLayers(), (name, layer) -> {
            String file = "custom-" + name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
            return layer(files.containsKey(file + ".tif") ? file + "-" + files.size() : file, layer, false);
        }));
        data.biomes().ifPresent(texture -> yaml.put("biomes", texture("biomes", texture)));
        Map<String, Named> ids = section(data.ids(), (level, texture) -> texture(level + "s", texture));
        data.definitions()
                .forEach((level, rows) -> ids.computeIfAbsent(
                        level.toString(), key -> new Named(null, table(key + "s", rows, false), null)));
        yaml.put("ids", ids);
        yaml.put(
                "graphs",
                section(data.graphs(), (kind, graph) -> add(kind + "-graph.csv", utf8(GraphTable.write(graph)))));
        yaml.put("notes", data.notes());
        add(
                "world.yaml",
                utf8("# A map as its source supplied it. Every layer that is not named here is derived.\n"
                        + YamlWriter.text(yaml)));
        return files;
    }

    private static Map<String, Object> bounds(Georeference place) {
        return ImmutableMap.of(
                "crs", place.crs(),
                "west", Cells.number(place.west()),
                "east", Cells.number(place.east()),
                "south", Cells.number(place.south()),
                "north", Cells.number(place.north()));
    }

    private record Size(BigDecimal width, BigDecimal height, String unit) {}

    private record Named(
            @Nullable String file,
            @Nullable String table,
            @Nullable Boolean stretch) {}

    private static <K, V, R> Map<String, R> section(Map<K, V> items, BiFunction<K, V, R> write) {
        Map<String, R> section = new LinkedHashMap<>();
        items.forEach((key, item) -> section.put(key.toString(), write.apply(key, item)));
        return section;
    }

    private String add(String name, byte[] bytes) {
        files.put(name, bytes);
        return name;
    }

    private Named layer(String name, Layer layer, boolean mask) {
        String file = mask
                ? add(
                        name + ".png",
                        Images.png(layer.width(), layer.height(), pixel -> layer.at(pixel) >= 0.5f ? Shade.MOST : 0))
                : add(name + ".tif", Images.tiff(layer));
        return new Named(file, null, stretch(layer.width(), layer.height()));
    }

    private Named texture(String name, IdTexture texture) {
        String file =
                add(name + ".png", Images.png(texture.width(), texture.height(), pixel -> colour(texture.at(pixel))));
        return new Named(file, table(name, texture.definitions(), true), stretch(texture.width(), texture.height()));
    }

    /** The 0xRRGGBB of a definition in an id texture; black for {@link IdTexture#NONE}. */
    public static int colour(int index) {
        return ((index + 1) * COLOUR_STEP) & Shade.MOST;
    }

    private @Nullable Boolean stretch(int width, int height) {
        return Math.abs(data.heightMetres() * width / data.widthMetres() - height) > 0.5 ? true : null;
    }

    private String table(String name, List<Definition> definitions, boolean coloured) {
        StringBuilder text = new StringBuilder(Cells.line(List.of("id", "name", "kind", "parent", "colour")));
        for (int index = 0; index < definitions.size(); index++) {
            Definition each = definitions.get(index);
            text.append(Cells.line(List.of(
                    each.id(),
                    each.name(),
                    Objects.toString(each.locationKind() == null ? each.kind() : each.locationKind(), ""),
                    Objects.toString(each.parent(), ""),
                    coloured ? String.format(Locale.ROOT, "#%06x", colour(index)) : "")));
        }
        return add(name + ".csv", utf8(text.toString()));
    }
}
