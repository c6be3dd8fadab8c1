package dev.landwright.valenar;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.landwright.Heath;
import dev.landwright.TrialLocation;
import dev.landwright.validation.Invariant;
import dev.landwright.validation.Violation;
import dev.landwright.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.UnaryOperator;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

/** A world that release 0.1.0 made, under version 1 of the built-in pack. */
class EarlierWorldsTest {

    private static World stored(UnaryOperator<String> edit) throws IOException {
        try (InputStream in = new GZIPInputStream(
                Resources.getResource("worlds/valenar-1.json.gz").openStream())) {
            return Heath.parse(edit.apply(new String(in.readAllBytes(), StandardCharsets.UTF_8)));
        }
    }

    @Test
    void itIsStillValidAndCanBePlayed() throws IOException {
        World world = stored(json -> json);

        assertThat(TrialLocation.VALENAR.validate(world)).isEmpty();
        assertThat(TrialLocation.VALENAR.newGame(world).notes()).isEmpty();
    }

    @Test
    void itIsStillHeldToItsOwnCapacitiesAndStory() throws IOException {
        World edited =
                stored(json -> json.replace("\"capacity\":1", "\"capacity\":0").replace("\"Hinted\"", "\"Hidden\""));

        assertThat(TrialLocation.VALENAR.validate(edited))
                .map(Violation::invariant)
                .contains(Invariant.CAPACITY, Invariant.START);
        assertThat(TrialLocation.VALENAR.validate(stored(json -> json.replace("\"gateHops\":2.0", "\"gateHops\":3.0"))))
                .map(Violation::invariant)
                .contains(Invariant.PRESSURE);
    }

    @Test
    void onlyAnotherVersionExcusesOtherFacts() throws IOException {
        String version = TrialLocation.CATALOG.pack().version();
        World claimed = stored(json -> json.replace("\"version\":\"1\"", "\"version\":\"" + version + "\""));

        assertThat(TrialLocation.VALENAR.validate(claimed))
                .map(Violation::message)
                .contains("Only the pack has the fact gateShadow.");
    }
}
