package dev.landwright.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.common.io.Resources;
import dev.landwright.Game;
import dev.landwright.Vale;
import dev.landwright.citadel.Citadel;
import dev.landwright.citadel.Citadels;
import dev.landwright.dossier.FeatureDossier;
import dev.landwright.engine.Engine;
import dev.landwright.pack.play.Stage;
import dev.landwright.play.moves.GameState;
import dev.landwright.problem.ProblemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavesTest {
    private static final Game GAME = Vale.afterFounding().advance(9).game();
    private static final String SAVE = Vale.saved(GAME);

    /** The sample was written by the first release. Never rewrite it: a later format adds a sample of its own. */
    @Test
    void theFirstFormatStillOpens() {
        Game game = Vale.VALENAR.openSave(
                Resources.asByteSource(Resources.getResource("saves/format-1.json")), "format-1.json");

        assertThat(game.overview().tick()).isEqualTo(9);
        assertThat(game.overview().coreLocationId()).isEqualTo("L0");
        assertThat(game.dossier("L0").features())
                .extracting(FeatureDossier::status)
                .containsExactly(Stage.SURVEYED, Stage.DEVELOPED);
        assertThat(game.citadel()).isPresent();
        assertThat(game.notes()).noneMatch(note -> note.startsWith("The pack has no"));
    }

    @Test
    void aSaveIsWrittenAndOpenedByPath(@TempDir Path folder) {
        Path file = folder.resolve("my saves/é.json");

        GAME.save(file);

        assertThat(Vale.saved(Vale.VALENAR.openSave(file))).isEqualTo(SAVE);
        assertThat(Vale.VALENAR.openSave(file).notes()).isEmpty();
    }

    @Test
    void aCitadelThatWasBuiltOnIsKept() {
        Citadel first = GAME.citadel().orElseThrow();
        Citadel other = Citadels.of(Vale.VALENAR.pack())
                .settle(GameState.of(GAME.playthrough()).facts(0), 99, "elsewhere", 5);

        assertThat(Vale.open(Vale.VALENAR, Vale.saved(GAME.withCitadel(other))).citadel())
                .contains(other);
        assertThat(other).isNotEqualTo(first);
    }

    @Test
    void declaredRenamesApply() {
        Engine renamed = Vale.modded(
                "play: {renames: {features: {IronSeam: OreVein}, holdings: {planks: timber}, activities: {Peer: LookAround}, sites: {Capital: CoreSite}, facts: {loam: soilQuality}}}",
                "");
        String old = SAVE.replace("\"OreVein\"", "\"IronSeam\"")
                .replace("\"timber\"", "\"planks\"")
                .replace("LookAround", "Peer")
                .replace("CoreSite", "Capital")
                .replace("soilQuality", "loam");

        Game game = Vale.open(renamed, old);

        assertThat(game.notes())
                .contains("The template \"IronSeam\" is now \"OreVein\".")
                .hasSize(6);
        assertThat(Vale.saved(Vale.VALENAR.resume(game))).isEqualTo(SAVE);
    }

    @Test
    void aFeatureWhoseTemplateIsGoneIsKeptAndReported() {
        String lost = SAVE.replace("\"OreVein\"", "\"MoonSilver\"");

        Game game = Vale.open(Vale.VALENAR, lost);
        Game playedOn =
                Vale.finish(Vale.go(game, "L1"), "LookAround").advance(50).game();

        assertThat(game.notes())
                .containsExactly(
                        "The pack has no template \"MoonSilver\". What this game has of it is kept, and does nothing. If it has a new id, list that under play.renames.");
        assertThat(playedOn.dossier("L1").features()).isEmpty();
        assertThat(Vale.open(Vale.VALENAR, Vale.saved(playedOn).replace("MoonSilver", "OreVein"))
                        .dossier("L1")
                        .features())
                .hasSize(1);
    }

    @Test
    void aReloadedPackTakesOverBetweenMoves() {
        Game game = Vale.modded("override: {play: {activities: {Hunt: {name: Go hunting}}}}", "")
                .resume(GAME);

        assertThat(Vale.find(game, "L0", "Hunt").orElseThrow().name()).isEqualTo("Go hunting");
        assertThat(game.notes()).containsExactly("The pack has changed since this game was last played.");
        assertThat(game.overview()).isEqualTo(GAME.overview());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "formatVersion":3   | "formatVersion":4    | This file has format version 4, and this Landwright reads up to 3. Use a newer release.
            landwright-save     | landwright-world     | This is not a landwright-save file, but a landwright-world file.
            "tick":9            | "tick":-9            | This file is damaged: its tick is -9.
            "tick":9            | "tock":9             | This file is damaged: play.tick is missing.
            "locationId":"L0"   | "locationId":"L9"    | This file is damaged: it names the Location "L9", which its world lacks.
            "handle":"f2"       | "handle":"f1"        | This file is damaged: two Features in L0 have one id or handle.
        "handling":"Developed" | "handling":"Mine" | .handling cannot be "Mine".
            "ownerId":"player"  | "ownerId":"nobody"   | This file is damaged: the hold on L0 has the wrong owner.
            "site":{            | "sight":{            | This is not a citadel document
            """)
    void aNewerOrDamagedSaveIsRefused(String good, String bad, String message) {
        String save = SAVE.replaceFirst(Pattern.quote(good), bad);

        assertThatThrownBy(() -> Vale.open(Vale.VALENAR, save))
                .isInstanceOf(ProblemException.class)
                .hasMessageStartingWith("game.json")
                .hasMessageContaining(message);
    }

    @Test
    void noCutOrSwappedValueGetsPastAsAnythingButAProblem() {
        Random random = new Random(1);
        List<MatchResult> values = Pattern.compile("(?<=:)(\"[^\"]*\"|[-\\d.]+|true|false|\\{}|\\[])")
                .matcher(SAVE.substring(0, SAVE.indexOf("\"world\":")))
                .results()
                .toList();
        List<String> wrong =
                List.of("null", "\"\"", "\"x\"", "-1", "1e999", "{}", "[]", "[null]", "{\"x\":null}", "true");

        assertThatThrownBy(() -> Vale.open(Vale.VALENAR, SAVE.substring(0, SAVE.length() / 2)))
                .hasMessageEndingWith("This file is damaged: it ends too soon.");
        for (int i = 0; i < 300; i++) {
            MatchResult value = values.get(random.nextInt(values.size()));
            String save = SAVE.substring(0, value.start())
                    + wrong.get(random.nextInt(wrong.size()))
                    + SAVE.substring(value.end());
            Throwable thrown = catchThrowable(
                    () -> Vale.open(Vale.VALENAR, save).advance(20).game().dossier("L0"));
            assertThat(thrown == null || thrown instanceof ProblemException)
                    .as("%s at %d", thrown, value.start())
                    .isTrue();
        }
    }
}
