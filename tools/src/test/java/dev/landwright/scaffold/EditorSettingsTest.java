package dev.landwright.scaffold;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditorSettingsTest {
    /** As the YAML language server matches: at any depth, and never where a pattern with "!" fits. */
    private static boolean covers(JsonNode patterns, String path) {
        List<String> fitting = patterns.valueStream()
                .map(JsonNode::asText)
                .filter(pattern -> fits(pattern, path))
                .toList();
        return !fitting.isEmpty() && fitting.stream().noneMatch(pattern -> pattern.startsWith("!"));
    }

    private static boolean fits(String pattern, String path) {
        String inJavasSyntax =
                pattern.replaceFirst("^!", "").replace("**/", "{**/,}").replace("!(worlds)", "[!w]*");
        return FileSystems.getDefault()
                .getPathMatcher("glob:**/" + inJavasSyntax)
                .matches(Path.of("/pack", path));
    }

    @ParameterizedTest
    @CsvSource({
        "catalogs/play/world.yaml, catalog",
        "catalogs/world.yaml, catalog",
        "content/lore/world.yaml, catalog",
        "rules/tags.yml, catalog",
        "content/worlds/isle/world.yaml, world",
        "maps/isle/world.yaml, world",
        "catalogs/world.test.yaml, test",
        "rules/a.test.yml, test"
    })
    void eachFileGetsTheOneSchemaOfItsKind(String path, String kind) throws IOException {
        JsonNode schemas = new ObjectMapper()
                .readTree(Scaffold.class.getResourceAsStream("settings.json"))
                .get("yaml.schemas");

        assertThat(schemas.propertyStream()
                        .filter(schema -> covers(schema.getValue(), path))
                        .map(Map.Entry::getKey))
                .containsExactly("./schemas/" + kind + ".schema.json");
    }
}
