package dev.landwright.schema;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.landwright.check.Mods;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.yaml.Node;
import dev.landwright.yaml.YamlParser;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemasTest {
    private static final Map<String, String> TEXTS = Schemas.of(LoadedPack.builtIn());
    private static final Map<String, Schema> SCHEMAS = ImmutableMap.copyOf(Maps.transformValues(
            TEXTS,
            text -> SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                    .getSchema(text)));

    /** Aliases and merge keys are resolved, as an editor does, and "on" stays a word, as in YAML 1.2. */
    private static List<?> faults(String schema, SourceFile file) {
        Node root = YamlParser.parse(file, new Problems()).orElseThrow();
        return SCHEMAS.get(schema + ".schema.json").validate(new ObjectMapper().valueToTree(plain(root)));
    }

    private static Object plain(Node node) {
        if (node instanceof Node.Mapping mapping) {
            return Maps.transformValues(mapping.entries(), entry -> plain(entry.value()));
        }
        if (node instanceof Node.Sequence list) {
            return Lists.transform(list.items(), SchemasTest::plain);
        }
        Node.Scalar scalar = (Node.Scalar) node;
        String text = scalar.text();
        return scalar.absent()
                ? null
                : text.matches("-?\\d+(\\.\\d+)?")
                        ? new BigDecimal(text)
                        : text.matches("true|false") ? Boolean.valueOf(text) : text;
    }

    @Test
    void aNumberMayNameOneOfThePacksParameters() {
        String mod = """
                pack: {id: mod, name: Mod, base: built-in}
                parameters: {ore: {description: Ore., min: 1, max: 3, default: 2}}
                override: {features: {OreVein: {budget: 2 * ore, count: {number: ore..9}}}}
                """;
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(
                        Schemas.of(LoadedPack.load(PackSources.of(List.of(new SourceFile("content/pack.yaml", mod)))))
                                .get("catalog.schema.json"));
        Function<String, List<?>> faults = text -> schema.validate(new ObjectMapper()
                .valueToTree(plain(YamlParser.parse(new SourceFile("a.yaml", text), new Problems())
                        .orElseThrow())));

        assertThat(faults.apply(mod)).isEmpty();
        assertThat(faults.apply(mod.replace("2 * ore", "2 * ores"))).isNotEmpty();
        assertThat(faults.apply(mod.replace(", default: 2", ""))).isNotEmpty();
    }

    @Test
    void everyShippedFileMeetsItsSchema() throws IOException {
        for (PackSources pack : List.of(PackSources.builtIn(), PackSources.read(Path.of("../examples/ironway")))) {
            assertThat(pack.catalogs())
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(faults("catalog", file)).isEmpty());
            assertThat(pack.suites())
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(faults("test", file)).isEmpty());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            true  | classes: {Bog: {name: Bog, priority: 7}}
            false | classes: {Bog: {name: Bog}}
            false | classes: {Bog: {name: Bog, priority: 7.5}}
            false | classes: {Bog: {name: Bog, priority: high}}
            false | classes: {Bog: {name: Bog, priority: 7, color: red}}
            false | classes: {Bog: null}
            false | clases: {}
            true  | classes: null
            true  | override: {features: {OreVein: {budget: 3, kinds: Land_Inland, weights: {moisture: 1}}}}
            false | override: {features: {OreVein: {budget: -3}}}
            false | override: {features: {OreVein: {weights: {moisture: lots}}}}
            false | override: {features: {OreVein: {kinds: [land]}}}
            false | override: {features: {OreVein: {name: [a, b]}}}
            true  | override: {facts: {moisture: {coverage: No}}}
            false | override: {facts: {moisture: {coverage: maybe}}}
            true  | override: {story: {zones: {budget: 1}}}
            false | override: {names: {locations: {ocean: [a]}}}
            true  | story: {start: {reserves: {ore: {anyOf: OreVein}}}}
            true  | remove: {features: [OreVein], rules: Downs are rolling hills}
            false | remove: [OreVein]
            """)
    void theSchemaAndTheLoaderAgree(boolean sound, String yaml) {
        Problems problems = new Problems();
        LoadedPack.read(Mods.of(yaml, ""), problems);

        assertThat(problems.isEmpty()).as("the loader accepts it").isEqualTo(sound);
        assertThat(faults("catalog", new SourceFile("", yaml)).isEmpty())
                .as("the schema accepts it")
                .isEqualTo(sound);
    }

    @Test
    void aWorldFileMayNameAFileBare() {
        assertThat(faults(
                        "world",
                        new SourceFile("", "layers: {elevation: height.png, moisture: {file: wet.png, scale: 2}}")))
                .isEmpty();
        assertThat(faults("world", new SourceFile("", "layers: {elevation: {scale: 2}}")))
                .isNotEmpty();
    }

    @Test
    void thePacksOwnIdsAreOffered() throws IOException {
        var template = new ObjectMapper()
                .readTree(TEXTS.get("catalog.schema.json"))
                .at("/definitions/pack.catalog.FeatureTemplate/properties");

        assertThat(template.at("/family/examples").toString()).contains("\"Mineral\"");
        assertThat(template.at("/weights/properties").has("fertility")).isTrue();
    }

    @Test
    void theReferencePageIsWhatTheTypesGive() throws IOException {
        assertThat(Files.readString(Path.of("../docs/catalogs.md")).strip())
                .as("To renew the page, run: ./landwright schema --reference > docs/catalogs.md")
                .isEqualToNormalizingNewlines(Reference.markdown().strip());
    }
}
