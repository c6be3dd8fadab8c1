package dev.landwright.save;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Lists;
import com.google.common.io.CharSource;
import dev.landwright.Game;
import dev.landwright.Vale;
import dev.landwright.citadel.Citadel;
import dev.landwright.citadel.CitadelView;
import dev.landwright.citadel.Citadels;
import dev.landwright.citadel.PlanetProfile;
import dev.landwright.citadel.Refusal;
import dev.landwright.citadel.Spot;
import dev.landwright.citadel.Steward;
import dev.landwright.engine.Engine;
import dev.landwright.facts.Facts;
import dev.landwright.files.AtomicFiles;
import dev.landwright.location.Location;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import dev.landwright.pack.load.PackSources;
import dev.landwright.play.moves.GameState;
import dev.landwright.world.WorldDocument;
import dev.landwright.world.stored.StoredWorld;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Games of a generated world, opened under packs that were edited since. */
class EditedPackTest {

    private static final Game BEGUN =
            Vale.VALENAR.newGame(Vale.SMALL).advance(400).game();
    private static final String SAVE = Vale.saved(BEGUN);
    private static final Game FOUNDED = Vale.afterFounding();

    private static List<Facts> factsOf(Game game) {
        return IntStream.range(0, Vale.SMALL.locations().size())
                .mapToObj(GameState.of(game.playthrough())::facts)
                .toList();
    }

    @Test
    void anEditedFormulaGivesItsOwnValueEverywhere() {
        Game game =
                Vale.open(Vale.modded("override: {facts: {nightDanger: {formula: 99 + 0 * corruption}}}", ""), SAVE);

        assertThat(factsOf(BEGUN)).isNotEqualTo(Lists.transform(Vale.SMALL.locations(), Location::facts));
        for (int index = 0; index < Vale.SMALL.locations().size(); index++) {
            if (Vale.SMALL.locations().get(index).kind().isLand()) {
                assertThat(GameState.of(game.playthrough()).facts(index).get("nightDanger"))
                        .isEqualTo(99);
            }
        }
    }

    @Test
    void anEditElsewhereMovesNoFact() {
        Game game = Vale.open(Vale.modded("override: {play: {activities: {Hunt: {name: Go hunting}}}}", ""), SAVE);

        assertThat(factsOf(game)).isEqualTo(factsOf(BEGUN));
    }

    @Test
    void aMeasuredFactKeepsWithinANarrowerRange() {
        Game game = Vale.open(Vale.modded("override: {facts: {elevationAvg: {max: 100}}}", ""), SAVE);

        assertThat(factsOf(game).stream()
                        .mapToDouble(facts -> facts.get("elevationAvg"))
                        .max())
                .hasValue(100);
    }

    @Test
    void aRenamedSlotIsFollowedOrItsLossIsReported() {
        String old = SAVE.replace("\"nexus\"", "\"heart\"");

        assertThat(Vale.open(Vale.VALENAR, old).notes())
                .satisfiesExactly(
                        note -> assertThat(note).startsWith("The pack has no slot \"heart\"."),
                        note -> assertThat(note)
                                .startsWith(
                                        "This game cannot be won under this pack: no Feature in the slot \"nexus\""));
        Game renamed = Vale.open(Vale.modded("play: {renames: {slots: {heart: nexus}}}", ""), old);
        assertThat(renamed.notes())
                .containsExactly(
                        "The pack has changed since this game was last played.",
                        "The slot \"heart\" is now \"nexus\".");
        assertThat(Vale.saved(Vale.VALENAR.resume(renamed))).isEqualTo(SAVE);
    }

    @Test
    void aDroppedBuildingStandsIdleAndComesBack() {
        CitadelView before = FOUNDED.citadel().orElseThrow().view();
        Game game = Vale.open(Vale.VALENAR, Vale.saved(FOUNDED).replace("\"MINE\"", "\"QUARRY\""));
        Citadel idle = game.citadel().orElseThrow();
        Spot corner = idle.view().buildings().stream()
                .filter(each -> each.kind().equals("QUARRY"))
                .findFirst()
                .orElseThrow()
                .corner();

        assertThat(game.notes()).singleElement().asString().startsWith("The pack has no citadel building \"QUARRY\".");
        assertThat(idle.level()).isZero();
        assertThat(idle.view().economy().upkeep()).isLessThan(before.economy().upkeep());
        assertThat(idle.view().freePlots()).isEqualTo(before.freePlots());
        assertThatThrownBy(() -> assertThat(idle.upgradeBuilding(corner)).isNull())
                .isInstanceOf(Refusal.class);
        assertThat(Steward.develop(idle, 2).level()).isEqualTo(2);
        assertThat(Vale.open(Vale.modded("citadel: {renames: {buildings: {QUARRY: MINE}}}", ""), Vale.saved(game))
                        .citadel()
                        .orElseThrow()
                        .view())
                .isEqualTo(before);
    }

    @Test
    void everyIdOfACitadelCanBeRenamed() {
        CitadelCatalog catalog = Vale.VALENAR.citadels().catalog();
        Map<String, Map<String, ?>> sections = Map.of(
                "buildings",
                catalog.buildings(),
                "shapes",
                catalog.shapes(),
                "terrains",
                catalog.terrains(),
                "deposits",
                catalog.deposits(),
                "hazards",
                catalog.hazards(),
                "features",
                catalog.features(),
                "axes",
                catalog.axes(),
                "energySources",
                catalog.energySources(),
                "siteTraits",
                catalog.siteTraits());
        StringBuilder yaml = new StringBuilder("citadel:\n  renames:\n");
        sections.forEach((key, ids) -> yaml.append("    " + key + ": {"
                + ids.keySet().stream().map(id -> "old" + id + ": " + id).collect(joining(", ")) + "}\n"));
        Citadels citadels = Vale.modded(yaml.toString(), "").citadels();

        for (int seed = 0; seed < 20; seed++) {
            ObjectNode document = citadels.settle(
                            citadels.roll(new PlanetProfile("TERRAN", 8, null, "PLAINS"), new Random(seed)), 0)
                    .document();
            String old = document.toString();
            for (Map<String, ?> ids : sections.values()) {
                for (String id : ids.keySet()) {
                    old = old.replace("\"" + id + "\"", "\"old" + id + "\"");
                }
            }
            assertThat(citadels.open(tree(old)).document()).isEqualTo(document);
        }
    }

    private static JsonNode tree(String json) {
        try {
            return new ObjectMapper().readTree(json);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Test
    void aCitadelOutlivesLowerLimitsAndThePacksWholeSection() {
        Game built = FOUNDED.withCitadel(Steward.develop(FOUNDED.citadel().orElseThrow(), 3));
        Game capped = Vale.modded(
                        "override: {citadel: {buildings: {POWER_PLANT: {maxLevel: 1}, MINE: {width: 2}}}}", "")
                .resume(built);
        Game without = Engine.load(PackSources.of(PackSources.builtIn().all().stream()
                        .filter(file -> !file.path().startsWith("catalogs/citadel/"))
                        .toList()))
                .resume(built);

        assertThat(capped.notes())
                .anyMatch(note -> note.contains("but works at 1"))
                .anyMatch(note -> note.contains("keeps its plots"));
        assertThat(Vale.VALENAR.resume(capped).citadel()).isEqualTo(built.citadel());
        assertThat(without.citadel()).isEmpty();
        assertThat(without.notes()).contains("The pack has no citadels. This game's is kept, and does nothing.");
        assertThat(Vale.VALENAR.resume(without).citadel()).isEqualTo(built.citadel());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        "fertility":[\\d.]+           | "fertility":"NaN"          | facts.fertility cannot be "NaN"
        "fertility":[\\d.]+           | "fertility":1e999          | facts.fertility cannot be "1e999"
        "polygon":[^"]+               | "polygon":[],              | the polygon of L001 is empty
        "polygon":[^"]+               | "polygon":[[[]]],          | has a piece that is no closed ring
        "handledState":"Unhandled"    | "handledState":"Developed" | is Developed, and in a world before play it is always Unhandled
        "progress":0.0                | "progress":250             | is 250.0, and in a world before play it is always 0.0
        "siteConversionState":"None"  | "siteConversionState":"x"  | siteConversionState cannot be "x"
        "designationType":null        | "designationType":"Moon"   | the designationType of L001 is Moon
        "controlState":"Unclaimed"    | "controlState":"Core"      | the controlState of L001 is Core
        """)
    void aWorldThatCannotBeIsRefusedAloneOrInASave(String good, String bad, String message) {
        String world = new String(
                AtomicFiles.Content.bytesOf(out -> WorldDocument.write(Vale.SMALL, out)), StandardCharsets.UTF_8);

        assertThatThrownBy(() -> Vale.open(Vale.VALENAR, SAVE.replaceFirst(good, bad)))
                .hasMessageContaining(message);
        assertThatThrownBy(() -> StoredWorld.read(
                        CharSource.wrap(world.replaceFirst(good, bad)).asByteSource(StandardCharsets.UTF_8), "w"))
                .hasMessageContaining(message);
    }

    @Test
    void aFileOverTheLimitIsRefusedUnread(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("huge.json");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength((4L << 30) + 1);
        }

        assertThatThrownBy(() -> Vale.VALENAR.openSave(file)).hasMessageContaining("over the limit of 4 GB");
    }
}
