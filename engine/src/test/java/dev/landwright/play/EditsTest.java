package dev.landwright.play;

import static dev.landwright.play.Tale.activity;
import static dev.landwright.play.Tale.after;
import static dev.landwright.play.Tale.codes;
import static dev.landwright.play.Tale.held;
import static dev.landwright.play.Tale.made;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.dossier.FeatureDossier;
import dev.landwright.dossier.LocationChange;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.dossier.Overview;
import dev.landwright.location.Point;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.SiteState;
import dev.landwright.pack.play.Stage;
import dev.landwright.problem.ProblemException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditsTest {
    private static final Game GAME = new Tale(6)
            .feature(0, "Grove", Discovery.DISCOVERED)
            .feature(3, "Spring", Discovery.HIDDEN)
            .play();

    @Test
    void factsChangeWhereNobodyLooksAndNobodyIsTold() {
        Move move = GAME.edit(Edit.at("L4").set("wood", 0).shift("moisture", 10).reach(1));

        assertThat(Stream.of("wood", "open", "moisture")
                        .map(move.game().playthrough().facts("L5")::get))
                .containsExactly(0.0, 100.0, 55.0);
        assertThat(move.events()).isEmpty();
        assertThat(move.changes().get("player")).isEmpty();
    }

    @Test
    void aFactIsSetExactlyEvenIfItFollowsFromAnotherOrWasPastItsEnd() {
        Game game = made(
                GAME.edit(Edit.HERE.set("influence", 100), Edit.HERE.set("blight", 0), Edit.HERE.set("influence", 0)));

        assertThat(made(game.edit(Edit.HERE.set("blight", 7)))
                        .playthrough()
                        .facts("L0")
                        .get("blight"))
                .isEqualTo(7);
        assertThat(made(GAME.edit(Edit.HERE.set("blight", 7).set("influence", 50)))
                        .playthrough()
                        .facts("L0")
                        .get("blight"))
                .isEqualTo(7);
    }

    @Test
    void aMoveSaysWhatToDrawAgain() {
        Move move = after(GAME, "Scout").edit(Edit.HERE.set("wood", 0));

        assertThat(move.events()).containsExactly(new Event.FactChanged("L0", "wood", 80, 0));
        assertThat(move.changes().get("player"))
                .containsExactly(
                        new LocationChange("L0", List.of(LocationChange.Aspect.FACTS, LocationChange.Aspect.CLASSES)));
        assertThat(move.game().advance(750).changes().get("player"))
                .containsExactly(new LocationChange("L0", List.of(LocationChange.Aspect.CHANNELS)));
    }

    @Test
    void aFeatureIsSpawnedInAnyState() {
        Game hidden = made(GAME.edit(Edit.at("L1").spawn("Tannery", "den")));
        Game beaten = made(GAME.edit(Edit.at("L5")
                .spawn("Tannery", "den")
                .advance(Discovery.SURVEYED)
                .advance(Handling.HANDLED)));

        assertThat(hidden.playthrough().features("L1")).containsExactly(Map.entry("den", Stage.HIDDEN));
        assertThat(GAME.edit(Edit.at("L5").with("spawns", "Tannery"))
                        .game()
                        .playthrough()
                        .features("L5"))
                .containsExactly(Map.entry("Tannery@L5+", Stage.HIDDEN));
        assertThat(hidden.dossier("L1")).isEqualTo(GAME.dossier("L1"));
        assertThat(beaten.dossier("L5").features())
                .extracting(FeatureDossier::label, FeatureDossier::point)
                .containsExactly(tuple("empty vats", new Point(5, 0)));
    }

    @Test
    void aMovedFeatureKeepsItsStateAndItsOldHandleIsNeverGivenAgain() {
        Move move = after(GAME, "Measure")
                .edit(
                        Edit.on("Grove@L0").move("L1"),
                        Edit.at("L0").spawn("Road", "lane").advance(Discovery.DISCOVERED));

        assertThat(move.events()).contains(new Event.FeatureGone("L0", "f1", "grove"));
        assertThat(move.game().dossier("L1").features())
                .extracting(FeatureDossier::status)
                .containsExactly(Stage.SURVEYED);
        assertThat(move.game().dossier("L0").visibleFeatureIds()).containsExactly("f2");
        assertThat(move.game().playthrough().featureId("L0", "f2")).contains("lane");
    }

    @Test
    void aKeyedModifierIsReplacedAndLiftedAndItsBreakdownShowsTheCap() {
        Game blessed = made(after(GAME, "Scout")
                .edit(Edit.HERE.keep("luck", "Blight", "Crop", -1), Edit.HERE.keep("luck", "Blessing", "Crop", 4)));
        LocationDossier.Channel crop = blessed.dossier("L0").channels().get(0);

        assertThat(crop.modifiers())
                .extracting(Contribution::id, Contribution::source, Contribution::add)
                .containsExactly(tuple("shade", "grove", 6.0), tuple("luck", "Blessing", 4.0));
        assertThat(List.of(crop.uncapped(), crop.max(), crop.value())).containsExactly(15.0, 12.0, 12.0);
        assertThat(made(blessed.edit(Edit.HERE.lift("luck")))
                        .dossier("L0")
                        .channels()
                        .get(0)
                        .value())
                .isEqualTo(11);
    }

    @Test
    void anActivitySignalsAFightAndTheHostResolvesIt() {
        Game game = made(GAME.edit(
                Edit.HERE.spawn("Tannery", "den").advance(Discovery.DISCOVERED).assign("life", 5)));
        Signal signal =
                game.perform(activity(game, "Challenge")).andWait().signals().get(0);
        Game won = made(game.edit(Edit.on(signal.featureId())
                .by(signal.characterId())
                .finish("Fight")
                .give("life", -2)));

        assertThat(signal.values()).containsOnlyKeys("foe");
        assertThat(won.playthrough().features("L0")).containsEntry("den", Stage.HANDLED);
        assertThat(Stream.of("life", "bread", "fame").map(id -> held(won, id))).containsExactly(3.0, 15.0, 3.0);
        assertThat(codes(won.edit(Edit.on("den").finish("Fight")))).containsExactly("not-offered");
    }

    @Test
    void anOverdraftIsRefusedAndWhatACapCutsOffIsReported() {
        assertThat(GAME.grant("bread", -25).blockers())
                .containsExactly(new Blocker("lacks", "25", "10", "Bread", "Bread: 25 needed, 10 held."));
        assertThat(GAME.grant("bread", 35).events())
                .containsExactly(
                        new Event.HoldingChanged("bread", "Bread", 30, 40, ""),
                        new Event.CutOff("bread", "Bread", 5, ""));
        assertThat(held(made(GAME.grant("fame", -20)), "fame")).isEqualTo(-20);
        assertThat(GAME.grant("fame", -20.5).refused()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-7, 1e12, -0.0})
    void anyFiniteAmountMayBeGranted(double amount) {
        assertThat(held(made(GAME.grant("bread", amount)), "bread")).isEqualTo(amount > 1 ? 40 : 10);
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                Arguments.of(Edit.at("L1").spawn("Grove", "twin"), "Grove@L0 is 1 hop away, and its minSpacing is 2"),
                Arguments.of(Edit.at("L3").spawn("Tannery", "den"), "it conflicts with Spring@L3"),
                Arguments.of(Edit.at("L5").spawn("Road", "first"), "has the id first already"),
                Arguments.of(Edit.on("Grove@L0").advance(Handling.UNHANDLED), "cannot go back"),
                Arguments.of(Edit.on("Grove@L0").advance(SiteState.ACTIVE), "names no Site"),
                Arguments.of(Edit.HERE.give("bread", -12), "12 needed, 11 held"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void oneRefusedEditUndoesAllOfTheMove(Edit bad, String reason) {
        Move move = GAME.edit(
                Edit.at("L2").spawn("Inn", "first").give("bread", 1),
                Edit.on("Grove@L0").advance(Handling.HANDLED),
                bad);

        assertThat(move.blockers())
                .singleElement()
                .extracting(Blocker::text)
                .asString()
                .contains(reason);
        assertThat(move.game()).isSameAs(GAME);
        assertThat(move.events()).isEmpty();
    }

    @Test
    void aFactOfTheOtherSurfaceIsRefused() {
        Game game = Tale.edited(
                        "description: Rain., measure: moisture.mean",
                        "description: Rain., measure: moisture.mean, on: water")
                .resume(GAME);

        assertThat(game.edit(Edit.HERE.set("moisture", 5)).blockers())
                .extracting(Blocker::text)
                .containsExactly("L0 is land-inland, which has no moisture.");
    }

    @Test
    void aLocationHoldsNoMoreThanTheStoryAllows() {
        Game full = made(GAME.edit(Stream.of("Road", "Inn", "Ash")
                .map(id -> Edit.HERE.spawn(id, id))
                .toList()));

        assertThat(full.edit(Edit.HERE.spawn("Cairn", "more")).blockers().get(0).text())
                .contains("it is full, with 4 Features");
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                Arguments.of(Edit.HERE.set("wod", 1), "Did you mean \"wood\"?"),
                Arguments.of(Edit.HERE.with("shift", Map.of()), "Unknown key \"shift\""),
                Arguments.of(Edit.HERE.set("wood", Double.NaN), "NaN"),
                Arguments.of(Edit.on("f1").remove(), "not its handle"),
                Arguments.of(Edit.HERE.remove(), "give its featureId"),
                Arguments.of(Edit.at("L99").reveal("Sighted"), "L99"),
                Arguments.of(Edit.HERE.by("heor").move("L1"), "no character \"heor\""),
                Arguments.of(Edit.HERE.join("player", "L1"), "takes a new characterId"),
                Arguments.of(Edit.HERE.spawn("Road", "gone f1"), "cannot be an id"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void anEditThatNamesWhatDoesNotExistIsTheCallersFault(Edit edit, String message) {
        assertThatThrownBy(() -> GAME.edit(edit))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aHostsTextStaysText() {
        String name = "\"Æ\" #1: {a} \\ \t\n\u0085\u2028 \uD83D\uDD25";

        assertThat(made(after(GAME, "Scout").edit(Edit.HERE.keep("k", name, "Crop", 1)))
                        .dossier("L0")
                        .channels()
                        .get(0)
                        .modifiers())
                .extracting(Contribution::source)
                .contains(name);
    }

    @Test
    void aNewCharacterJoinsWhereTheyArePut() {
        Game game = made(GAME.edit(Edit.HERE.by("cy").join("player", "L4")));

        assertThat(game.overview().characters())
                .containsExactly(new Overview.Member("cy", "L4"), new Overview.Member("hero", "L0"));
        assertThat(game.dossier("L5").knowledgeState()).isEqualTo("Sighted");
    }
}
