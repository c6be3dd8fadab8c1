package dev.landwright.cli.world;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.landwright.TestFiles;
import dev.landwright.WorldRequest;
import dev.landwright.cli.Run;
import dev.landwright.engine.Engine;
import dev.landwright.location.Location;
import dev.landwright.placement.Feature;
import dev.landwright.world.World;
import dev.landwright.world.WorldDocument;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainCommandTest {
    @Test
    void explainsAStoredWorldAsTextAndAsJson(@TempDir Path folder) throws IOException {
        World world = Engine.builtIn()
                .generate(WorldRequest.defaults().withLocations(200))
                .world();
        Path file = folder.resolve("my world.json");
        TestFiles.write(file, stream -> WorldDocument.write(world, stream));
        Feature feature = world.features().get(world.features().size() - 1);
        Location location = world.location(feature.locationId());

        Run text = Run.of("explain", file, "--location", location.id(), "--feature", feature.templateId());
        assertThat(text.out())
                .startsWith(feature.templateId() + " is at " + location.name())
                .contains(
                        "hardGate",
                        "suitability",
                        "rarityModifier",
                        "seededNoise",
                        "spacingPenalty",
                        "storyBias",
                        "Rank ");
        assertThat(text.err()).isEqualTo("Using the built-in pack." + System.lineSeparator());

        JsonNode json = new ObjectMapper()
                .readTree(Run.of("explain", file, "--location", location.id(), "--json")
                        .out());
        assertThat(json.get("derivedClass").asText()).isEqualTo(location.derivedClass());
    }
}
