package dev.landwright.scaffold;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import dev.landwright.files.AtomicFiles;
import dev.landwright.files.Destination;
import dev.landwright.files.FileKind;
import dev.landwright.json.JsonFormat;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.load.Layer;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.schema.Schemas;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of a new pack, by their paths within it. */
public record Scaffold(SortedMap<String, String> files) {
    private static final String MANIFEST = "content/pack.yaml";
    private static final Pattern BLANK = Pattern.compile("<([A-Z]+)>");
    private static final int LONGEST_STEM = 40;
    private static final List<String> OF_A_MOD = List.of(
            "README.md", MANIFEST, "catalogs/hot-spring.yaml", "rules/hot-spring.drl", "rules/hot-spring.test.yaml");

    /** A small mod of the built-in pack, with one Feature, its rules and its tests. */
    public static Scaffold mod(String name) {
        SortedMap<String, String> files = forEditors(LoadedPack.builtIn());
        OF_A_MOD.forEach(path -> files.put(path, resource(path)));
        files.put(
                MANIFEST,
                resource(MANIFEST)
                        .replace("ID", JsonFormat.text(idOf(name)))
                        .replace("name: NAME", "name: " + JsonFormat.text(name)));
        return new Scaffold(files);
    }

    /** A small mod of any stack. Its one Feature is modelled on one of that stack's, and named after the mod. */
    public static Scaffold mod(String name, LoadedPack base) {
        Catalog catalog = base.catalog();
        Map<String, String> words = wordsFor(name, base);
        List<String> paths = new ArrayList<>(List.of("README.md", MANIFEST));
        for (FeatureTemplate model : catalog.templates()) {
            Optional<FactDefinition> fact = new TreeMap<>(model.weights())
                    .entrySet().stream()
                            .filter(weight -> weight.getValue() > 0)
                            .max(Map.Entry.comparingByValue())
                            .map(weight -> catalog.facts().get(weight.getKey()))
                            .filter(each -> each.min() == 0 && each.max() == 100);
            if (model.placedBy() == PlacedBy.SCORE
                    && model.kinds().contains(LocationKind.LAND_INLAND)
                    && fact.isPresent()) {
                words.putAll(Map.of(
                        "FAMILY",
                        model.family(),
                        "RARITY",
                        model.rarity(),
                        "FACT",
                        fact.get().id()));
                paths.addAll(List.of("catalogs/landmark.yaml", "rules/landmark.drl", "rules/landmark.test.yaml"));
                break;
            }
        }
        SortedMap<String, String> files = forEditors(base);
        paths.forEach(path -> files.put(path, filled(path, words)));
        return new Scaffold(files);
    }

    /** A mod of any stack, with a manifest and these files. */
    public static Scaffold mod(String name, LoadedPack base, Map<String, String> content) {
        SortedMap<String, String> files = new TreeMap<>(content);
        files.put(MANIFEST, filled(MANIFEST, wordsFor(name, base)).replaceFirst("# yaml-language-server.*\\R", ""));
        return new Scaffold(files);
    }

    private static Map<String, String> wordsFor(String name, LoadedPack base) {
        List<Layer> layers = base.stack().layers();
        String id = idOf(name);
        if (layers.stream().anyMatch(layer -> layer.id().equals(id))) {
            throw new ProblemException(
                    "The stack already has a pack \"" + id + "\". Give the mod's folder another name.");
        }
        return new HashMap<>(Map.of(
                "ID", JsonFormat.text(id),
                "NAME", JsonFormat.text(name),
                "BASE", JsonFormat.text(layers.get(0).id()),
                "REQUIRES",
                        layers.stream()
                                .skip(1)
                                .map(mod -> JsonFormat.text(mod.id()) + ": any")
                                .collect(joining(", ")),
                "TEMPLATE",
                        CaseFormat.LOWER_HYPHEN.to(
                                CaseFormat.UPPER_CAMEL, Ascii.truncate(id, LONGEST_STEM, "") + "-landmark")));
    }

    private static String filled(String path, Map<String, String> words) {
        return BLANK.matcher(resource("any/" + path))
                .replaceAll(blank -> Matcher.quoteReplacement(words.get(blank.group(1))));
    }

    /** The whole of the built-in pack under another name. */
    public static Scaffold copy(String name) {
        SortedMap<String, String> files = forEditors(LoadedPack.builtIn());
        // The sample maps are not in the jar, so the tests that need one stay behind too.
        PackSources.builtIn().all().stream()
                .filter(file -> !file.text().contains("map: content/worlds/"))
                .forEach(file -> files.put(file.path(), file.text()));
        files.put(
                MANIFEST,
                requireNonNull(files.get(MANIFEST))
                        .replaceFirst("(?m)^  id: .*", Matcher.quoteReplacement("  id: " + JsonFormat.text(idOf(name))))
                        .replaceFirst("(?m)^  name: .*", Matcher.quoteReplacement("  name: " + JsonFormat.text(name))));
        return new Scaffold(files);
    }

    /** Throws a {@link ProblemException}, and writes nothing, if the folder holds anything but hidden files. */
    public void writeTo(Path folder) {
        String[] present = folder.toAbsolutePath().toFile().list();
        Optional<String> inTheWay = Stream.concat(
                        Stream.of(present == null ? new String[0] : present)
                                .filter(name -> !name.startsWith("."))
                                .sorted(),
                        files.keySet().stream().filter(path -> Files.exists(folder.resolve(path))))
                .findFirst();
        if (inTheWay.isPresent()) {
            throw new ProblemException(Problem.in(
                    folder.toString(),
                    "This folder already holds " + inTheWay.get()
                            + ". Give a new or an empty folder, so that nothing is overwritten."));
        }
        Map<Destination, AtomicFiles.Content> contents = new LinkedHashMap<>();
        files.forEach(
                (path, text) -> contents.put(Destination.in(folder, path, FileKind.NEW), AtomicFiles.Content.of(text)));
        AtomicFiles.writeAll(contents);
    }

    private static SortedMap<String, String> forEditors(LoadedPack pack) {
        SortedMap<String, String> files = new TreeMap<>();
        Schemas.of(pack).forEach((name, text) -> files.put("schemas/" + name, text));
        files.put(".vscode/settings.json", resource("settings.json"));
        return files;
    }

    private static String idOf(String name) {
        String id = String.join(
                "-",
                Splitter.onPattern("[^\\p{L}\\p{M}\\p{N}]").omitEmptyStrings().split(name.toLowerCase(Locale.ROOT)));
        return id.isEmpty() ? "pack" : id;
    }

    private static String resource(String path) {
        try {
            return Resources.toString(Resources.getResource(Scaffold.class, path), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
