package dev.landwright.terrain.files;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.landwright.problem.AtomicFiles;
import dev.landwright.problem.Destination;
import dev.landwright.problem.FileKind;
import dev.landwright.problem.ProblemException;
import dev.landwright.problem.SourceFile;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.table.Cells;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes a map as rasters, tables and a world.yaml, from which {@link WorldFiles} reads the very same data. */
public final class WorldExport {
    /** Lists the hashes of what was written, so that a later export replaces only files that nobody has edited. */
    private static final String RECEIPT = ".exported";

    /** Odd, so that every index gets a colour of its own, and large, so that neighbours differ to the eye. */
    private static final int COLOUR_STEP = 0x9e3779;

    private final WorldData data;
    private final StringBuilder yaml = new StringBuilder();
    private final Map<String, byte[]> files = new TreeMap<>();

    private WorldExport(WorldData data) {
        this.data = data;
    }

    /** Throws a {@link ProblemException}, and writes nothing, if that would replace a file that a person made or edited. */
    public static void write(WorldData data, Path folder, Collection<Path> inputs) {
        Map<String, byte[]> files = new WorldExport(data).render();
        Destination receipt =
                Destination.in(folder, RECEIPT, FileKind.beginning("a list of exported files", "\\p{XDigit}{64}\\s"));
        List<String> earlier = Files.exists(receipt.path())
                ? SourceFile.read(receipt.path(), receipt.path().toString())
                        .text()
                        .lines()
                        .toList()
                : List.of();
        Map<Destination, AtomicFiles.Content> contents = new LinkedHashMap<>();
        StringBuilder digests = new StringBuilder();
        files.forEach((name, bytes) -> {
            String digest = FileKind.digest(bytes);
            FileKind exported = FileKind.unchanged(
                    Stream.concat(earlier.stream(), Stream.of(digest)).toList(),
                    "This file was made or edited by hand");
            contents.put(Destination.in(folder, name, exported.sparing(inputs)), out -> out.write(bytes));
            digests.append(digest).append('\n');
        });
        contents.put(receipt, AtomicFiles.Content.of(digests.toString()));
        AtomicFiles.writeAll(contents);
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private Map<String, byte[]> render() {
        yaml.append(
                "# A map as its source supplied it. Every layer that is not named here is derived.\nformatVersion: 1\n");
        data.seed().ifPresent(seed -> yaml.append("seed: " + seed + "\n"));
        data.locations().ifPresent(count -> yaml.append("locations: " + count + "\n"));
        yaml.append("size: {width: " + unambiguous(data.widthMetres()) + ", height: " + unambiguous(data.heightMetres())
                + ", unit: m}\n");
        data.latitudes()
                .ifPresent(span -> yaml.append("latitudes: {north: " + unambiguous(span.north()) + ", south: "
                        + unambiguous(span.south()) + "}\n"));
        section(
                "layers",
                data.layers().keySet(),
                field -> field + ": "
                        + layer(field.toString(), requireNonNull(data.layers().get(field)), field.isMask()));
        section("customLayers", data.customLayers().keySet(), name -> {
            String file = "custom-" + name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
            return quoted(name) + ": "
                    + layer(
                            files.containsKey(file + ".tif") ? file + "-" + files.size() : file,
                            requireNonNull(data.customLayers().get(name)),
                            false);
        });
        data.biomes().ifPresent(texture -> yaml.append("biomes: " + texture("biomes", texture) + "\n"));
        List<Level> levels = Stream.of(Level.values())
                .filter(level ->
                        data.ids().containsKey(level) || data.definitions().containsKey(level))
                .toList();
        section(
                "ids",
                levels,
                level -> level + ": "
                        + (data.ids().containsKey(level)
                                ? texture(level + "s", data.ids().get(level))
                                : "{table: "
                                        + table(
                                                level + "s",
                                                requireNonNull(
                                                        data.definitions().get(level)),
                                                false) + "}"));
        section(
                "graphs",
                data.graphs().keySet(),
                kind -> kind + ": "
                        + add(
                                kind + "-graph.csv",
                                utf8(GraphTable.write(
                                        requireNonNull(data.graphs().get(kind))))));
        section("notes", data.notes(), note -> "- " + quoted(note));
        add("world.yaml", utf8(yaml.toString()));
        return files;
    }

    private <T> void section(String key, Collection<T> items, Function<T, String> line) {
        if (!items.isEmpty()) {
            yaml.append(key).append(":\n");
            items.forEach(item -> yaml.append("  ").append(line.apply(item)).append('\n'));
        }
    }

    private String add(String name, byte[] bytes) {
        files.put(name, bytes);
        return name;
    }

    private String layer(String name, Layer layer, boolean mask) {
        String file = mask
                ? add(
                        name + ".png",
                        Images.png(layer.width(), layer.height(), pixel -> layer.at(pixel) >= 0.5f ? Shade.MOST : 0))
                : add(name + ".tif", Images.tiff(layer));
        return "{file: " + file + stretch(layer.width(), layer.height()) + "}";
    }

    private String texture(String name, IdTexture texture) {
        String file =
                add(name + ".png", Images.png(texture.width(), texture.height(), pixel -> colour(texture.at(pixel))));
        return "{file: " + file + ", table: " + table(name, texture.definitions(), true)
                + stretch(texture.width(), texture.height()) + "}";
    }

    private static int colour(int index) {
        return ((index + 1) * COLOUR_STEP) & Shade.MOST;
    }

    private String stretch(int width, int height) {
        return Math.abs(data.heightMetres() * width / data.widthMetres() - height) > 0.5 ? ", stretch: true" : "";
    }

    private String table(String name, List<Definition> definitions, boolean coloured) {
        StringBuilder text = new StringBuilder(Cells.line(List.of("id", "name", "kind", "parent", "colour")));
        for (int index = 0; index < definitions.size(); index++) {
            Definition each = definitions.get(index);
            text.append(Cells.line(List.of(
                    each.id(),
                    each.name(),
                    Objects.toString(each.kind(), ""),
                    Objects.toString(each.parent(), ""),
                    coloured ? String.format(Locale.ROOT, "#%06x", colour(index)) : "")));
        }
        return add(name + ".csv", utf8(text.toString()));
    }

    /** A number that reads back as the same double, and never with three decimals, which could pass for thousands. */
    static String unambiguous(double value) {
        BigDecimal number = BigDecimal.valueOf(value).stripTrailingZeros();
        return number.toPlainString() + (number.scale() == 3 ? "0" : "");
    }

    /** Text as a YAML scalar. */
    static String quoted(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }
}
