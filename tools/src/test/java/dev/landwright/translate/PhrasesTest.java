package dev.landwright.translate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** After a change to a phrase, run this, then copy target/phrases.txt over the list. */
class PhrasesTest {
    private static final Path LIST = Path.of("src/main/resources/dev/landwright/translate/phrases.txt");
    private static final Pattern PHRASE =
            Pattern.compile("(?:\\bsay\\(\\s*\"|\"(?=\\{count} ))((?:[^\"\\\\]|\\\\.)*)\"");
    private static final Map<String, String> PARTS = Map.of(
            "../engine/src/main/java/dev/landwright/citadel",
            "citadel",
            "src/main/java/dev/landwright/gridart",
            "citadel",
            "src/main/java/dev/landwright/map",
            "map",
            "../engine/src/main/java/dev/landwright/language",
            "play",
            "src/main/java/dev/landwright/player",
            "play");

    @Test
    void translatorsGetEveryPhraseInTheSource() throws IOException {
        Set<String> lines = new TreeSet<>();
        for (Map.Entry<String, String> part : PARTS.entrySet()) {
            try (Stream<Path> files = Files.walk(Path.of(part.getKey()))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    PHRASE.matcher(Files.readString(file))
                            .results()
                            .forEach(found -> lines.add(
                                    part.getValue() + "\t" + found.group(1).translateEscapes()));
                }
            }
        }
        Files.write(Files.createDirectories(Path.of("target")).resolve("phrases.txt"), lines);
        assertThat(Files.readAllLines(LIST)).containsExactlyElementsOf(lines);
    }
}
