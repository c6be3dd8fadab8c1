package dev.landwright.citadel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.problem.ProblemException;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CitadelDocumentTest {
    private static final CitadelWorks CITADELS = Sites.BUILT_IN;
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Written by the first release. Every later one must open it, so it is never edited. */
    private static ObjectNode formatOne() throws IOException {
        return (ObjectNode) JSON.readTree(CitadelDocumentTest.class.getResourceAsStream("/citadel/format-1.json"));
    }

    @Test
    void theFirstFormatOpensAndPlaysOnEvenWithoutItsTemplate() throws IOException {
        CitadelWorks citadels = CitadelWorks.of(Sites.mod("remove: {citadel: [templates]}"));
        Citadel citadel = citadels.open(formatOne());
        assertThat(citadel.document()).hasToString(formatOne().toString());
        assertThat(citadel.level()).isEqualTo(2);
        assertThat(citadel.view().unrevealed()).containsExactly(new Spot(0, 1), new Spot(0, 2));
        assertThat(Steward.develop(citadel.completeUpgrade(172), 4).level()).isEqualTo(4);
    }

    @Test
    void theDocumentHasItsFixedKeysAndNothingThatIsWorkedOut() {
        ObjectNode document = Sites.anySite(1).document();
        assertThat(document.get("site").fieldNames())
                .toIterable()
                .containsExactly(
                        "shape_class",
                        "template_id",
                        "usable_slots",
                        "c_slots",
                        "c_footprint",
                        "c_practical",
                        "c_hard",
                        "compression_gap",
                        "guaranteed_max_level",
                        "reveal_schedule",
                        "founded_at",
                        "sprawl_tax",
                        "h_table_version");
        assertThat(document.get("energy").fieldNames())
                .toIterable()
                .containsExactly("source", "native_supply_by_tier", "variance");
        assertThat(document.get("site_traits").isArray()).isTrue();
        assertThat(document.toString())
                .doesNotContainIgnoringCase(
                        "seed", "salt", "site_index", "effective_cells", "power_overhead", "candidate");
    }

    @Test
    void theHostsKeysSurviveAtEveryDepth() throws IOException {
        ObjectNode stored = formatOne();
        List<String> places = List.of(
                "",
                "/site",
                "/site/sprawl_tax",
                "/energy",
                "/plots/3",
                "/plots/3/hazard",
                "/links/0",
                "/links/0/from",
                "/buildings/0");
        places.forEach(place ->
                stored.withObject(place).putObject("host").putArray("notes").add(place));
        ObjectNode after = CITADELS.open(stored)
                .completeUpgrade(172)
                .clearHazard(new Spot(0, 1), Sites.RICH)
                .upgradeBuilding(new Spot(1, 0))
                .document();
        assertThat(places)
                .allSatisfy(
                        place -> assertThat(after.at(place + "/host/notes/0").textValue())
                                .isEqualTo(place));
    }

    @Test
    void aNewBuildingDoesNotInheritTheKeysOfTheOld() throws IOException {
        ObjectNode stored = formatOne();
        stored.withObject("/buildings/0").put("nickname", "Home");
        Spot spot = new Spot(1, 0);
        assertThat(CITADELS.open(stored)
                        .cancelUpgrade()
                        .remove(spot)
                        .place("FARM", spot)
                        .document()
                        .findValue("nickname"))
                .isNull();
    }

    @Test
    void settlingJoinsAHostsDocumentAndOverwritesNothing() {
        Expedition expedition = CITADELS.roll(Sites.PLAINS, new Random(1));
        ObjectNode host = JSON.createObjectNode().put("owner", "Kärla");
        ObjectNode settled = CITADELS.settle(expedition, 0, host).document();
        assertThat(settled.get("owner").asText()).isEqualTo("Kärla");
        assertThat(host).hasSize(1);
        assertThatThrownBy(() -> CITADELS.settle(expedition, 0, host.put("energy", 5)))
                .hasMessageStartingWith("Settling would overwrite energy in the host's document.");
    }

    @Test
    void aStoreThatDropsNullsLosesNothing() throws IOException {
        JsonNode stripped = JSON.readTree(formatOne().toString().replaceAll("\"\\w+\":null,", ""));
        assertThat(CITADELS.open(stripped)).isEqualTo(CITADELS.open(formatOne()));
    }

    @Test
    void aStoreWithOnlyDecimalNumbersLosesNothing() throws IOException {
        ObjectNode stored = formatOne();
        stored.withObject("/plots/1").put("note", "mine");
        JsonNode decimal = JSON.readTree(stored.toString().replaceAll("(?<=[:,\\[])(\\d+)(?=[,}\\]])", "$1.0"));
        assertThat(decimal.at("/plots/1/x").isDouble()).isTrue();
        assertThat(CITADELS.open(decimal)).isEqualTo(CITADELS.open(stored));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /formatVersion        | 2        | has format version 2, and this release reads version 1
            /formatVersion        |          | This is not a citadel document
            /plots                |          | damaged: /plots is missing
            /plots                | [null]   | damaged: /plots/0 cannot be null
            /plots/2/x            |          | damaged: /plots/2/x is missing
            /plots/2/x            | 1.5      | damaged: /plots/2/x cannot be 1.5
            /plots/2/x            | 3        | plot 3,0 is listed twice
            /plots/2/x            | 9        | plot 9,0 is not joined to the core
            /plots/2/x            | 99999999 | plot 99999999,0 is off the grid
            /plots/3/revealed     | true     | plot 0,1 of tranche 3 is revealed at level 2
            /plots/3/tranche      | 4        | but reveal_schedule is [4, 7, 9, 9]
            /plots/0/axes         | []       | damaged: /plots/0/axes has the wrong form
            /plots/0/cleared      | false    | HAB_DOME at 1,0 does not stand on free, revealed plots
            /site/c_hard          | "four"   | damaged: /site/c_hard cannot be "four"
            /site/c_hard          | 5        | does not follow from c_slots
            /site/usable_slots    | 10       | usable_slots is 10 but there are 9 plots
            /energy/variance      | 1e999    | /energy/variance cannot be
            /energy/variance      | -1       | a figure under energy or sprawl_tax is out of range
            /level_reached        | 7        | level_reached is 7
            /upgrade/to_level     | 4        | the upgrade is not to the next level
            /links/0/to/y         | 0        | does not cross a gap between two plots
            /buildings/0/level    | 0        | has a level, width or height that is out of range
            /buildings/0/width    | 99999999 | has a level, width or height that is out of range
            """)
    void damageIsNamed(String place, String value, String expected) throws IOException {
        ObjectNode document = formatOne();
        JsonPointer pointer = JsonPointer.compile(place);
        ObjectNode parent = document.withObject(pointer.head());
        parent.remove(pointer.last().getMatchingProperty());
        if (value != null) {
            parent.set(pointer.last().getMatchingProperty(), JSON.readTree(value));
        }
        assertThatThrownBy(() -> CITADELS.open(document))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(expected);
    }
}
