package dev.landwright.pack.load;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import dev.landwright.files.FileFaults;
import dev.landwright.pack.PackFiles;
import dev.landwright.pack.table.Tables;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The text of one pack's own files, each list sorted by path. After the catalogs and the rules come those that its tables
 * stand for.
 *
 * @param folder or the zip that they were read from; null for the built-in pack, a jar and files held in memory
 * @param mods those that the user put on it, in the user's order
 */
public record PackSources(
        @Nullable Path folder,
        List<SourceFile> catalogs,
        List<SourceFile> rules,
        List<SourceFile> suites,
        List<SourceFile> translations,
        List<PackSources> mods)
        implements PackFiles {
    /** The folders of a pack that are read. */
    public static final List<String> FOLDERS = List.of("rules", "catalogs", "content");

    private static final Supplier<PackSources> BUILT_IN = Suppliers.memoize(
            () -> unzipped(PackSources.class.getResourceAsStream("/dev/landwright/pack/built-in.zip")));
    private static final int MOST_FILES = 5_000;
    private static final int MOST_BYTES = 32 << 20;

    static final String NO_LINKS = "A pack may not hold links. Copy the target into the pack.";

    /** Gives a file's bytes, of which it need read only one past the limit for text. */
    interface Reader {
        byte[] bytes() throws IOException;
    }

    private enum Role {
        CATALOG,
        RULES,
        SUITE,
        TABLE,
        TRANSLATION,
        NONE
    }

    /** Sorts files by what their paths say that they are. Paths are relative to the pack and use "/". */
    public static PackSources of(Collection<SourceFile> files) {
        return of(null, files);
    }

    private static PackSources of(@Nullable Path folder, Collection<SourceFile> files) {
        Function<Role, List<SourceFile>> having = role -> files.stream()
                .filter(file -> roleOf(file.path()) == role)
                .sorted(Comparator.comparing(SourceFile::path))
                .toList();
        List<SourceFile> catalogs = new ArrayList<>(having.apply(Role.CATALOG));
        List<SourceFile> rules = new ArrayList<>(having.apply(Role.RULES));
        List<SourceFile> tables = having.apply(Role.TABLE);
        if (!tables.isEmpty()) {
            tables.forEach(new Tables(catalogs, rules)::read);
        }
        return new PackSources(
                folder,
                List.copyOf(catalogs),
                List.copyOf(rules),
                having.apply(Role.SUITE),
                having.apply(Role.TRANSLATION),
                List.of());
    }

    @Override
    public PackSources withMods(List<? extends PackFiles> more) {
        List<PackSources> all = new ArrayList<>(mods);
        for (PackFiles each : more) {
            PackSources mod = (PackSources) each;
            all.add(mod.having(List.of()));
            all.addAll(mod.mods);
        }
        return having(all);
    }

    /** With these mods in place of its own. */
    public PackSources having(List<PackSources> others) {
        return new PackSources(folder, catalogs, rules, suites, translations, List.copyOf(others));
    }

    /** Its own files, under paths that set them apart from those of the other packs of a stack. */
    PackSources prefixed(String prefix) {
        UnaryOperator<List<SourceFile>> renamed = files -> prefix.isEmpty()
                ? files
                : files.stream().map(file -> file.renamed(prefix + file.path())).toList();
        return new PackSources(
                folder,
                renamed.apply(catalogs),
                renamed.apply(rules),
                renamed.apply(suites),
                renamed.apply(translations),
                List.of());
    }

    /** Its own files, without those of its mods. */
    public List<SourceFile> all() {
        return Stream.of(catalogs, rules, suites, translations)
                .flatMap(List::stream)
                .toList();
    }

    /** Whether the folder has a pack's manifest. */
    public static boolean isPack(Path folder) {
        return entries(folder, "content"::equalsIgnoreCase)
                .flatMap(content -> entries(content, name -> name.matches("(?i)pack\\.ya?ml")))
                .anyMatch(Files::isRegularFile);
    }

    /** Letter case is ignored, so that a pack made on Windows or macOS means the same on Linux. */
    public static boolean isPackFolder(String name) {
        return FOLDERS.contains(name.toLowerCase(Locale.ROOT));
    }

    /** Those of the pack's three folders that exist. */
    public static List<Path> foldersIn(Path pack) {
        return entries(pack, PackSources::isPackFolder).toList();
    }

    private static Stream<Path> entries(Path folder, Predicate<String> named) {
        String[] names = folder.toAbsolutePath().toFile().list();
        return names == null ? Stream.empty() : Stream.of(names).filter(named).map(folder::resolve);
    }

    /** Throws a {@link ProblemException} if the folder or zip is no pack, or a file in it cannot be read. */
    public static PackSources read(Path folder) {
        if (PackArchive.isZip(folder.toString()) && Files.isRegularFile(folder)) {
            return PackArchive.read(folder, folder, folder.toString());
        }
        if (!isPack(folder)) {
            throw new ProblemException(Problem.in(
                    folder.toString(),
                    Files.isDirectory(folder)
                            ? "This folder is not a pack: it has no content/pack.yaml."
                            : Files.exists(folder)
                                    ? "This is a file. Give the pack's folder, which holds content/pack.yaml, or a .zip of it."
                                    : PackArchive.isZip(folder.toString())
                                            ? "There is no such file."
                                            : "There is no such folder."));
        }
        Problems problems = new Problems();
        return read(folder, list(folder, problems), "", problems);
    }

    /** Holds a folder and a zip to the same limits. Problems put {@code where} before each path. */
    static PackSources read(@Nullable Path folder, Map<String, Reader> readers, String where, Problems problems) {
        List<SourceFile> files = new ArrayList<>();
        int count = 0;
        long size = 0;
        for (Map.Entry<String, Reader> file : readers.entrySet()) {
            String path = where + file.getKey();
            try {
                if (file.getKey().chars().anyMatch(Character::isISOControl)) {
                    throw new ProblemException(
                            Problem.in(path, "The name of this file holds a control character. Rename it."));
                }
                byte[] bytes = file.getValue().bytes();
                size += bytes.length;
                files.add(SourceFile.of(path, bytes).renamed(file.getKey()));
            } catch (IOException failure) {
                problems.addAll(FileFaults.reading(path, failure).problems());
            } catch (ProblemException unreadable) {
                problems.addAll(unreadable.problems());
            }
            if (++count > MOST_FILES || size > MOST_BYTES) {
                throw new ProblemException(Problem.in(
                        path,
                        "With this file the pack is past the limit of " + MOST_FILES + " files and "
                                + (MOST_BYTES >> 20) + " MB of text."));
            }
        }
        problems.throwIfAny();
        return of(folder, files);
    }

    private static Map<String, Reader> list(Path folder, Problems problems) {
        Map<String, Reader> found = new TreeMap<>();
        try {
            Path root = folder.toRealPath();
            for (Path top : foldersIn(root)) {
                try (Stream<Path> tree = Files.walk(top)) {
                    for (Path file : tree.toList()) {
                        String path = root.relativize(file).toString().replace(File.separatorChar, '/');
                        boolean wanted = isRead(path);
                        if (Files.isSymbolicLink(file)
                                && (wanted || (Files.isDirectory(file) && !isIgnored(path + "/")))) {
                            problems.add(Problem.in(path, NO_LINKS));
                        } else if (wanted && Files.isRegularFile(file)) {
                            found.put(path, () -> SourceFile.bytesOf(file));
                        }
                    }
                }
            }
        } catch (IOException failure) {
            throw FileFaults.reading(folder.toString(), failure);
        } catch (UncheckedIOException failure) {
            throw FileFaults.reading(folder.toString(), requireNonNull(failure.getCause()));
        }
        return found;
    }

    public static PackSources builtIn() {
        return BUILT_IN.get();
    }

    /** For an archive that can be trusted, since no limit applies. Closes the stream. */
    public static PackSources unzipped(InputStream archive) {
        List<SourceFile> files = new ArrayList<>();
        try (ZipInputStream zip = new ZipInputStream(archive)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (isRead(entry.getName())) {
                    String text = new String(zip.readAllBytes(), StandardCharsets.UTF_8);
                    files.add(new SourceFile(entry.getName(), text));
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return of(files);
    }

    /** Whether a file at this path within one of the pack's folders is read. */
    public static boolean isRead(String path) {
        return roleOf(path) != Role.NONE;
    }

    private static Role roleOf(String path) {
        String name = path.toLowerCase(Locale.ROOT);
        if (isIgnored(name)) {
            return Role.NONE;
        }
        if (name.endsWith(".xlf") || name.endsWith(".xliff")) {
            return Role.TRANSLATION;
        }
        if (name.endsWith(".table.csv")) {
            return Role.TABLE;
        }
        if (name.endsWith(".drl")) {
            return Role.RULES;
        }
        if (name.endsWith(".test.yaml") || name.endsWith(".test.yml")) {
            return Role.SUITE;
        }
        return name.endsWith(".yaml") || name.endsWith(".yml") ? Role.CATALOG : Role.NONE;
    }

    /** Sample worlds are not definitions, and editors keep their locks and backups under these prefixes. */
    public static boolean isIgnored(String path) {
        return path.toLowerCase(Locale.ROOT).startsWith("content/worlds/")
                || Stream.of("/.", "/#", "/~").anyMatch(path::contains);
    }
}
