package dev.landwright.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.SourceFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackArchiveTest {
    private static final String MANIFEST = "pack: {id: salt, name: Salt, base: built-in}";

    @TempDir
    private Path folder;

    private Path zip(String name, Map<String, String> entries) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        try (ZipOutputStream out =
                new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)), ISO_8859_1)) {
            for (Map.Entry<String, String> entry : new TreeMap<>(entries).entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue().getBytes(ISO_8859_1));
            }
        }
        return file;
    }

    private Path mod(Map<String, String> more) throws IOException {
        Map<String, String> entries = new HashMap<>(more);
        entries.put("content/pack.yaml", MANIFEST);
        return zip("mod.zip", entries);
    }

    private static Path patched(Path file, UnaryOperator<String> change) throws IOException {
        return Files.writeString(file, change.apply(Files.readString(file, ISO_8859_1)), ISO_8859_1);
    }

    /** Writes over a field of the last entry of the zip's directory. */
    private static Path patched(Path file, int field, String bytes) throws IOException {
        return patched(file, text -> {
            int at = text.lastIndexOf("PK\1\2") + field;
            return text.substring(0, at) + bytes + text.substring(at + bytes.length());
        });
    }

    private static void assertRefused(Path file, String message) {
        assertThatThrownBy(() -> PackFiles.read(file))
                .isInstanceOf(ProblemException.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(message);
    }

    private static List<String> paths(PackFiles files) {
        return ((PackSources) files).all().stream().map(SourceFile::path).toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "./", "salt/", "salt-1.2/mods/Salz und S\u00e4ure/", "salt\\"})
    void aZipIsReadHoweverItWasMade(String top) throws IOException {
        String slash = top.endsWith("\\") ? "\\" : "/";
        Path file = zip(
                "Salt.ZIP",
                Map.of(
                        top + "content" + slash + "pack.yaml",
                        MANIFEST,
                        top + "rules" + slash,
                        "",
                        top + "rules" + slash + "a.drl",
                        "",
                        top + "rules" + slash + "._a.drl",
                        "\u00ff",
                        top + "content/worlds/w/world.yaml",
                        "\u00ff",
                        top + "old/content/pack.yaml",
                        "\u00ff",
                        "__MACOSX/content/pack.yaml",
                        "\u00ff",
                        "__MACOSX/" + top + "rules/._a.drl",
                        "\u00ff"));

        assertThat(paths(PackFiles.read(file))).containsExactly("content/pack.yaml", "rules/a.drl");
    }

    @ParameterizedTest
    @CsvSource({
        "../evil.drl, points outside", "rules/../../x, points outside", "rules\\..\\..\\x.drl, points outside",
        "/etc/x.yaml, points outside", "C:\\x.yaml, points outside", "Content/Pack.yaml, two files of this name",
        "content\\pack.yaml, two files of this name", "rules/a\bb.drl, control character", "rules/a.drl, not UTF-8"
    })
    void aBadEntryIsRefused(String name, String message) throws IOException {
        assertRefused(mod(Map.of(name, "\u00ff")), message);
    }

    @Test
    void oneNameTwiceIsRefused() throws IOException {
        Path file = mod(Map.of("rules/a.drl", "", "rules/b.drl", ""));

        assertRefused(patched(file, text -> text.replace("rules/b.drl", "rules/a.drl")), "two files of this name");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rules/a.drl", "rules"})
    void aLinkIsRefused(String name) throws IOException {
        assertRefused(patched(mod(Map.of(name, "../other")), 40, "\u00ff\u00a1"), "may not hold links");
    }

    @Test
    void sizesAreCountedWhileInflating() throws IOException {
        String full = " ".repeat(SourceFile.MAX_BYTES);

        assertRefused(patched(mod(Map.of("rules/a.drl", full + full)), 24, "\1\0\0\0"), "limit of 8 MB");
        assertRefused(
                mod(Map.of("rules/a.drl", full, "rules/b.drl", full, "rules/c.drl", full, "rules/d.drl", full)),
                "32 MB");
    }

    @ParameterizedTest
    @CsvSource({"5000, drl, 5000 files", "50000, png, 50000 entries"})
    void entriesAreCounted(int count, String extension, String message) throws IOException {
        Map<String, String> entries = new HashMap<>();
        for (int i = 0; i < count; i++) {
            entries.put("rules/" + i + "." + extension, "");
        }

        assertRefused(mod(entries), message);
    }

    @Test
    void whatIsNoWholeZipOfOnePackSaysSo() throws IOException {
        assertRefused(zip("a.zip", Map.of("rules/a.drl", "")), "has no content/pack.yaml");
        assertRefused(zip("a.zip", Map.of("a/content/pack.yaml", "", "b/content/pack.yaml", "")), "several packs");
        assertRefused(patched(mod(Map.of()), 16, "oops"), "damaged");
        assertRefused(patched(mod(Map.of()), 8, "\1"), "no password");
        Path whole = mod(Map.of());
        assertRefused(Files.write(whole, Arrays.copyOf(Files.readAllBytes(whole), 60)), "cannot be read as a zip");
    }

    @Test
    void aClassPathGivesFoldersAndZipsFromFoldersAndJars() throws IOException {
        Path inner = zip("classes/my mods/b.zip", Map.of("b/content/pack.yaml", MANIFEST, "b/rules/b.drl", ""));
        Files.writeString(
                Files.createDirectories(inner.resolveSibling("a/content")).resolve("pack.yaml"), MANIFEST, UTF_8);
        Path jar = zip(
                "host.jar",
                Map.of(
                        "mods/c/content/pack.yaml",
                        MANIFEST,
                        "mods/c/rules/c.drl",
                        "",
                        "mods/cc/rules/other.drl",
                        "",
                        "mods/d.zip",
                        Files.readString(inner, ISO_8859_1)));
        URL[] places = {folder.resolve("classes").toUri().toURL(), jar.toUri().toURL()};

        try (URLClassLoader host = new URLClassLoader(places, null)) {
            assertThat(paths(PackFiles.onClassPath(host, "my mods/a"))).containsExactly("content/pack.yaml");
            assertThat(paths(PackFiles.onClassPath(host, "my mods/b.zip"))).contains("rules/b.drl");
            assertThat(paths(PackFiles.onClassPath(host, "/mods/c/")))
                    .containsExactly("content/pack.yaml", "rules/c.drl");
            assertThat(paths(PackFiles.onClassPath(host, "mods/d.zip"))).contains("rules/b.drl");
            assertThatThrownBy(() -> PackFiles.onClassPath(host, "mods/e")).hasMessageContaining("no such folder");
        }
    }
}
