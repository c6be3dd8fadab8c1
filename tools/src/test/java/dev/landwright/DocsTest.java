package dev.landwright;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The manual names only what is there. */
class DocsTest {
    private static final Path ROOT = Path.of("..");
    private static final List<String> MODULES = List.of("engine", "tools");

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(ROOT.resolve("README.md")),
                            docs.filter(file -> file.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyRelativeLinkResolves(Path page) throws IOException {
        for (String link : found("]\\((?!\\w+:)([^)\\s]+)\\)", prose(page))) {
            List<String> parts = Splitter.on('#').splitToList(link);
            Path target = parts.get(0).isEmpty() ? page : page.resolveSibling(parts.get(0));

            assertThat(target).as(link).exists();
            if (parts.size() > 1) {
                assertThat(anchorsIn(target)).as(link).contains(parts.get(1));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"architecture.md", "behaviour.md"})
    void everyTestClassThatIsNamedExists(String page) throws IOException {
        List<String> files = new ArrayList<>();
        for (String module : MODULES) {
            try (Stream<Path> tests = Files.walk(ROOT.resolve(module + "/src/test/java"))) {
                tests.forEach(file -> files.add(file.getFileName().toString()));
            }
        }

        assertThat(found("\\b([A-Z]\\w+Test)\\b", prose(ROOT.resolve("docs/" + page))))
                .isNotEmpty()
                .allMatch(name -> files.contains(name + ".java"));
    }

    @Test
    void everyPackageThatIsNamedExists() throws IOException {
        String index = prose(ROOT.resolve("docs/behaviour.md")).replace("`dev.landwright`", "");
        String packages = found("(?s)\n## Packages(.*?)\n## ", prose(ROOT.resolve("docs/architecture.md")))
                .get(0);

        for (String text : List.of(index, packages)) {
            assertThat(found("`([a-z.]+)`", text)).isNotEmpty().allMatch(DocsTest::isPackage);
        }
    }

    private static boolean isPackage(String name) {
        return Stream.of("engine", "tools", "tools/bench")
                .anyMatch(module -> Files.isDirectory(
                        ROOT.resolve(module + "/src/main/java/dev/landwright/" + name.replace('.', '/'))));
    }

    /** Without its blocks of code. */
    private static String prose(Path page) throws IOException {
        return Files.readString(page).replace("\r\n", "\n").replaceAll("(?s)```.*?```", "");
    }

    private static List<String> anchorsIn(Path page) throws IOException {
        return found("(?m)^#+ (.*)", prose(page)).stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
