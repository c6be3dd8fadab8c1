package dev.landwright.translate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.citadel.Refusal;
import dev.landwright.citadel.Spot;
import dev.landwright.engine.Engine;
import dev.landwright.files.AtomicFiles;
import dev.landwright.language.TextKind;
import dev.landwright.pack.PackFiles;
import dev.landwright.play.Blocker;
import dev.landwright.play.Edit;
import dev.landwright.play.Event;
import dev.landwright.play.Opening;
import dev.landwright.play.Side;
import dev.landwright.player.AutoPlayer;
import dev.landwright.problem.ProblemException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ViewLanguageTest {
    private static final Game GAME = Pseudo.ENGINE.newGame(Pseudo.WORLD);

    private static Stream<Blocker> blockers(Game game) {
        return game.knownLocations().stream()
                .flatMap(place -> game.activities(place.locationId()).stream())
                .flatMap(activity -> activity.blockers().stream());
    }

    @Test
    void aBlockerComesOutWholeAndKeepsItsValuesForPrograms() {
        assertThat(blockers(GAME.in("de")))
                .contains(new Blocker(
                        "needs-knowledge",
                        "Scouted",
                        "Sighted",
                        "",
                        "Das Land muss erkundet sein und ist erst gesichtet."))
                .as("what has no translation")
                .anyMatch(blocker -> blocker.text().equals("You must travel here first."));
    }

    @Test
    void aRulesOwnTextsAreTranslatedAndRulesStillReadThePacksWords() {
        Map<String, String> files = new HashMap<>(Map.of(
                "content/pack.yaml",
                        "pack: {id: m, name: M, base: built-in}\nplay: {blockers: {omen: '{needed} {actual} {subject}'}}",
                "rules/omen.drl", """
                        rule "omen" when $o : Offer() $n : Need(offer == $o, name == "Vigour")
                        then activities.block($o, "omen", "fair", $n.holding, "the sky"); end
                        """));
        files.put("content/qps.xlf", Pseudo.of(Engine.load(PackFiles.of(files))));
        assertThat(blockers(Engine.load(PackFiles.of(files))
                                .newGame(Pseudo.WORLD)
                                .in("qps"))
                        .map(Blocker::text))
                .contains("««ƒáíŕ» «Ṽíĝóúŕ» «ţĥé šķý»»");
    }

    @Test
    void eachFactionReadsItsOwnLanguage() {
        Game game = Pseudo.ENGINE
                .newGame(
                        Pseudo.WORLD,
                        List.of(Side.of("red", Opening.USUAL, "ada"), Side.of("blue", Opening.USUAL, "bo")))
                .in("qps", "blue");
        Move move = game.edit(
                Edit.HERE.by("ada").give("timber", 1), Edit.HERE.by("bo").give("timber", 1));

        assertThat(Stream.of("red", "blue")
                        .flatMap(faction -> move.eventsByFaction().getOrDefault(faction, List.of()).stream()))
                .map(event -> ((Event.HoldingChanged) event).name())
                .containsExactly("Timber", "«Ţíɱƀéŕ»");
        assertThat(Stream.of("ada", "bo")
                        .map(who -> Pseudo.ENGINE
                                .resume(move.game())
                                .as(who)
                                .language()
                                .tag()))
                .containsExactly("", "qps");
        assertThat(Pseudo.PLAIN.resume(move.game()).as("bo").language().tag()).isEmpty();
    }

    @Test
    void theAutoPlayerMakesTheSameSaveInAnyLanguageAndTheCitadelSpeaksIt() {
        AutoPlayer.Result translated = AutoPlayer.play(GAME.in("qps"));

        assertThat(AtomicFiles.Content.bytesOf(translated.game()::save))
                .isEqualTo(AtomicFiles.Content.bytesOf(
                        AutoPlayer.play(Pseudo.PLAIN.newGame(Pseudo.WORLD)).game()::save));
        assertThat(translated.steps()).anyMatch(step -> step.name().startsWith("«"));
        assertThatThrownBy(() -> translated
                        .game()
                        .citadel()
                        .orElseThrow()
                        .remove(new Spot(40, 40))
                        .view())
                .isInstanceOf(Refusal.class)
                .hasMessage("«Ţĥéŕé íš ñó þĺóţ áţ " + new Spot(40, 40) + ".»");
    }

    @Test
    void idsHaveNamesInEveryLanguage() {
        assertThat(GAME.language().name(TextKind.TAG, "ForestEdge")).isEqualTo("Forest edge");
        assertThat(GAME.in("DE_at").language().name(TextKind.STATE, "Scouted")).isEqualTo("erkundet");
        assertThat(GAME.in("qps").language().place("Lake Ard")).isEqualTo("«Ĺáķé Ard»");
        assertThat(GAME.in("en-GB").language().name(TextKind.TAG, "NoSuch")).isEqualTo("NoSuch");
        assertThatThrownBy(() -> GAME.in("fr"))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("It has: de, qps.");
    }
}
