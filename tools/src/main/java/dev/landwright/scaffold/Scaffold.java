package dev.landwright.scaffold;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import dev.landwright.files.AtomicFiles;
import dev.landwright.files.Destination;
import dev.landwright.files.FileKind;
import dev.landwright.json.JsonFormat;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** The files of a new pack, by their paths within it. */
public record Scaffold(SortedMap<String, String> files) {
    private static final String MANIFEST = "content/pack.yaml";
    private static final List<String> OF_A_MOD = List.of(
            "README.md", MANIFEST, "catalogs/hot-spring.yaml", "rules/hot-spring.drl", "rules/hot-spring.test.yaml");

    /** A small mod of the built-in pack, with one Feature, its rules and its tests. */
    public static Scaffold mod(String name) {
        SortedMap<String, String> files = forEditors();
        OF_A_MOD.forEach(path -> files.put(path, resource(path)));
        files.put(
                MANIFEST,
                resource(MANIFEST)
                        .replace("ID", JsonFormat.text(idOf(name)))
                        .replace("name: NAME", "name: " + JsonFormat.text(name)));
        return new Scaffold(files);
    }

    /** The whole of the built-in pack under another name. */
    public static Scaffold copy(String name) {
        SortedMap<String, String> files = forEditors();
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

    private static SortedMap<String, String> forEditors() {
        SortedMap<String, String> files = new TreeMap<>();
        Schemas.of(LoadedPack.builtIn()).forEach((name, text) -> files.put("schemas/" + name, text));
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
