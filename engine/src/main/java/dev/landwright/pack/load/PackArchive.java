package dev.landwright.pack.load;

import com.google.common.base.Splitter;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import dev.landwright.files.FileFaults;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Reads a pack from a zip or a class path. Nothing is unpacked, and only the files that a folder would give are inflated. */
public final class PackArchive {
    private static final int MOST_ENTRIES = 50_000;
    private static final String MANIFEST = "content/pack.yaml";
    private static final Pattern TOP = Pattern.compile("(?is)(|.*/)content/pack\\.ya?ml");

    /** For names that are not marked as UTF-8, as the format says. Every byte is a letter in it. */
    private static final Charset UNMARKED = Charset.forName("IBM437");

    private static final int DIRECTORY_ENTRY = 0x02014b50;
    private static final int DIRECTORY_ENTRY_BYTES = 46;
    private static final int MOST_DIRECTORY_BYTES = 16 << 20;

    private PackArchive() {}

    public static boolean isZip(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    /** {@code origin} is null if the file is a copy, and {@code name} is what problems call it. */
    static PackSources read(Path file, @Nullable Path origin, String name) {
        try (ZipFile zip = new ZipFile(file.toFile(), UNMARKED)) {
            if (zip.size() > MOST_ENTRIES) {
                throw fault(name, "This zip is past the limit of " + MOST_ENTRIES + " entries.");
            }
            return read(zip, origin, topOf(zip, name), name, linksIn(file));
        } catch (ZipException | EOFException | IllegalArgumentException damage) {
            throw fault(
                    name,
                    "This cannot be read as a zip (" + damage.getMessage()
                            + "). Fetch it again, or zip the pack's folder afresh, with no password.");
        } catch (IOException failure) {
            throw FileFaults.reading(name, failure);
        }
    }

    /** The resource is a pack's folder or a zip. */
    public static PackSources onClassPath(ClassLoader loader, String resource) {
        String name = resource.replaceAll("^/|/$", "");
        URL url = loader.getResource(isZip(name) ? name : name + "/" + MANIFEST);
        if (url == null) {
            throw fault(name, "The class path has no such " + (isZip(name) ? "zip." : "folder with " + MANIFEST + "."));
        }
        try {
            if (url.getProtocol().equals("file")) {
                Path file = Path.of(URI.create(url.toString()));
                return PackSources.read(
                        isZip(name) ? file : file.resolve("../..").normalize());
            }
            if (isZip(name)) {
                return copied(url, name);
            }
            if (!(url.openConnection() instanceof JarURLConnection connection)) {
                throw fault(name, "This class loader cannot list a folder. Put the pack there as a zip.");
            }
            // A cached jar is shared with the class loader, and must not be closed.
            connection.setUseCaches(false);
            String manifest = connection.getEntryName();
            try (JarFile jar = connection.getJarFile()) {
                return read(jar, null, manifest.substring(0, manifest.length() - MANIFEST.length()), name, Set.of());
            }
        } catch (IOException failure) {
            throw FileFaults.reading(name, failure);
        }
    }

    /** A zip's directory is at its end, so it is read from a file. */
    private static PackSources copied(URL url, String name) throws IOException {
        Path copy = Files.createTempFile("landwright", ".zip");
        try (InputStream bytes = url.openStream()) {
            Files.copy(bytes, copy, StandardCopyOption.REPLACE_EXISTING);
            return read(copy, null, name);
        } finally {
            Files.delete(copy);
        }
    }

    private static String pathOf(ZipEntry entry) {
        return entry.getName().replace('\\', '/').replaceFirst("^\\./", "");
    }

    /** People zip the pack's folder as often as its contents. */
    private static String topOf(ZipFile zip, String name) {
        TreeMap<Long, Set<String>> byDepth = new TreeMap<>();
        zip.stream().map(PackArchive::pathOf).forEach(path -> {
            if (path.matches("(?s)(/|[A-Za-z]:).*")
                    || Splitter.on('/').splitToList(path).contains("..")) {
                throw fault(name, "The entry \"" + path + "\" points outside the zip. Zip the pack's folder afresh.");
            }
            Matcher manifest = TOP.matcher(path);
            if (manifest.matches() && !path.contains("__MACOSX/")) {
                byDepth.computeIfAbsent(path.chars().filter(each -> each == '/').count(), first -> new HashSet<>())
                        .add(manifest.group(1));
            }
        });
        if (byDepth.isEmpty()) {
            throw fault(name, "This zip is not a pack: it has no " + MANIFEST + ".");
        }
        List<String> tops = byDepth.firstEntry().getValue().stream().sorted().toList();
        if (tops.size() > 1) {
            throw fault(
                    name,
                    "This zip holds several packs, such as " + tops.get(0) + " and " + tops.get(1)
                            + ". Unpack it, and give each folder.");
        }
        return tops.get(0);
    }

    private static PackSources read(ZipFile zip, @Nullable Path origin, String top, String name, Set<String> links)
            throws IOException {
        Problems problems = new Problems();
        Map<String, PackSources.Reader> files = new TreeMap<>();
        Set<String> seen = new HashSet<>();
        for (ZipEntry entry : zip.stream().toList()) {
            String whole = pathOf(entry);
            String path = whole.regionMatches(true, 0, top, 0, top.length()) ? whole.substring(top.length()) : "";
            if (!PackSources.isPackFolder(path.replaceFirst("(?s)/.*", ""))) {
                continue;
            }
            boolean wanted = PackSources.isRead(path);
            // A link without an extension may stand for a folder.
            if (links.contains(entry.getName())
                    && (wanted || !(path.contains(".") || PackSources.isIgnored(path + "/")))) {
                problems.add(Problem.in(name + ":" + path, PackSources.NO_LINKS));
            } else if (wanted && !seen.add(path.toLowerCase(Locale.ROOT))) {
                problems.add(Problem.in(
                        name + ":" + path, "The zip holds two files of this name, letter case aside. Keep one."));
            } else if (wanted) {
                files.put(path, () -> inflated(zip, entry));
            }
        }
        return PackSources.read(origin, files, name + ":", problems);
    }

    /** The size that an entry states may be a lie, so this stops one byte past the limit. */
    private static byte[] inflated(ZipFile zip, ZipEntry entry) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = in.readNBytes(SourceFile.MAX_BYTES + 1);
            CRC32 sum = new CRC32();
            sum.update(bytes);
            if (bytes.length <= SourceFile.MAX_BYTES && sum.getValue() != entry.getCrc()) {
                throw new ZipException("it is damaged in the zip");
            }
            return bytes;
        }
    }

    /** The JDK does not give an entry's Unix mode, so this looks it up in the zip's directory. */
    private static Set<String> linksIn(Path file) throws IOException {
        ByteSource tail = MoreFiles.asByteSource(file)
                .slice(Math.max(0, Files.size(file) - MOST_DIRECTORY_BYTES), MOST_DIRECTORY_BYTES);
        ByteBuffer bytes = ByteBuffer.wrap(tail.read()).order(ByteOrder.LITTLE_ENDIAN);
        Set<String> links = new HashSet<>();
        for (int at = 0; at + DIRECTORY_ENTRY_BYTES <= bytes.limit(); at++) {
            if (bytes.getInt(at) == DIRECTORY_ENTRY) {
                int name = at + DIRECTORY_ENTRY_BYTES;
                int length = Math.min(bytes.getChar(at + 28), bytes.limit() - name);
                boolean isLink = (bytes.getChar(at + 40) & 0xF000) == 0xA000;
                boolean isUtf8 = (bytes.getChar(at + 8) & 0x800) != 0;
                if (isLink) {
                    links.add(new String(bytes.array(), name, length, isUtf8 ? StandardCharsets.UTF_8 : UNMARKED));
                }
                at = name + length - 1;
            }
        }
        return links;
    }

    private static ProblemException fault(String name, String message) {
        return new ProblemException(Problem.in(name, message));
    }
}
