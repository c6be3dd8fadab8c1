package dev.landwright.play;

import static dev.landwright.play.Tale.activity;
import static dev.landwright.play.Tale.after;
import static dev.landwright.play.Tale.codes;
import static dev.landwright.play.Tale.held;
import static dev.landwright.play.Tale.made;
import static dev.landwright.play.Tale.put;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.LocationChange;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.dossier.Overview;
import dev.landwright.engine.Engine;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.SourceFile;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TriggersTest {
    private static Tale lair(Discovery discovery) {
        return new Tale(3).feature(1, "Tannery", discovery);
    }

    @ParameterizedTest
    @CsvSource({"HIDDEN, 40", "HINTED, 45", "DISCOVERED, 50"})
    void anUnseenThreatStrikesOnEntryAndIsRevealed(Discovery discovery, double life) {
        Game game = made(lair(discovery).play().travel("L1", Route.Preference.QUICKEST));

        assertThat(held(game, "life")).isEqualTo(life);
        assertThat(game.dossier("L1").threatIds()).containsExactly("f1");
    }

    @Test
    void aStrikeEndsTheJourneyAndComesOnlyOnce() {
        Game sighted = made(lair(Discovery.HIDDEN).play().edit(Edit.at("L2").reveal("Sighted")));
        Move struck = sighted.travel("L2", Route.Preference.QUICKEST);

        assertThat(struck.game().here()).isEqualTo("L1");
        assertThat(struck.events())
                .containsSubsequence(
                        new Event.Triggered("ambush", "Ambush", "hero", "L1", "f1", "tannery", true),
                        new Event.HoldingChanged("life", "Life", -10, 40, "hero"));
        assertThat(held(after(struck.game(), "Sleep"), "life")).isEqualTo(50);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Sleep", "Fence"})
    void aSpoiltAttemptTakesItsTimeAndDoesNoWork(String id) {
        Game beside = put(lair(Discovery.HIDDEN).play(), 1);
        Move move = beside.perform(activity(beside, id));

        assertThat(activity(beside, id).risks()).isEmpty();
        assertThat(move.ticks()).isEqualTo(activity(beside, id).ticks());
        assertThat(move.events()).noneMatch(Event.Completed.class::isInstance);
        assertThat(held(move.game(), "life")).isEqualTo(40);
    }

    @Test
    void aRiskIsShownOnceItIsKnownAndComesAboutAsOftenAsItSays() {
        Game game = new Tale(1)
                .feature(0, "Ash", Discovery.DISCOVERED)
                .feature(0, "Tannery", Discovery.DISCOVERED)
                .fact(0, "haven", 100)
                .play();
        assertThat(activity(game, "Challenge").risks())
                .extracting(Activity.Risk::name, Activity.Risk::chance)
                .containsExactly(tuple("Fumes", null));
        Game known = made(game.edit(Edit.on("Ash@L0").advance(Discovery.SURVEYED)));
        assertThat(activity(known, "Challenge").risks().get(0).chance()).isEqualTo(0.5);

        long harmed = IntStream.range(0, 99)
                .filter(tick -> held(after(known.advance(tick).game(), "Challenge"), "life") < 50)
                .count();

        assertThat(harmed).isBetween(35L, 65L);
    }

    @Test
    void upkeepRunsOutAndThenHarmsUntilTheGameIsLost() {
        Move idle = new Tale(1).play().advance(10_000);

        assertThat(idle.events())
                .contains(new Event.CutOff("bread", "Bread", -1, ""))
                .containsOnlyOnce(new Event.Ended("fallen", "Fallen", false));
        assertThat(idle.game().overview().ending().won()).isFalse();
        assertThat(codes(idle.game().perform("L0", "Sleep", ""))).containsExactly("game-over");
        assertThat(activity(idle.game(), "Sleep").available()).isFalse();
    }

    @Test
    void heldLandYieldsOnlyWhereARouteReachesIt() {
        Opening.OfLocation claimed = new Opening.OfLocation("Claimed", true, false, null);
        Game game = Tale.PACK.newGame(
                new Tale(5).world(Tale.PACK),
                Opening.USUAL.withCore("L0").withLocation("L1", claimed).withLocation("L4", claimed));

        assertThat(game.advance(50).events())
                .containsExactly(
                        new Event.Triggered("harvest", "Harvest", "", "", "", "", false),
                        new Event.HoldingChanged("bread", "Bread", 2, 12, ""));
    }

    @Test
    void aSecretChangesWithNoEventAndIsInNoOverview() {
        Move move = new Tale(1).play().advance(70);

        assertThat(held(move.game(), "doom")).isEqualTo(1);
        assertThat(move.events()).isEmpty();
        assertThat(move.game().overview().holdings())
                .extracting(Overview.Holding::id)
                .contains("season")
                .doesNotContain("doom");
    }

    @Test
    void theWorldsHoldingIsReadByChannelsAndTravelAndToldToAll() {
        Game spring = after(new Tale(3).rivals(2), "Scout");
        Move move = spring.advance(750);

        assertThat(move.eventsByFaction().get("blue")).contains(new Event.HoldingChanged("season", "Season", 1, 3, ""));
        assertThat(Stream.of(spring, move.game())
                        .map(game -> game.dossier("L0").channels().get(0).value()))
                .containsExactly(5.0, 0.0);
        assertThat(Stream.of(spring, move.game())
                        .map(game -> game.route("L1", Route.Preference.QUICKEST).ticks()))
                .containsExactly(2, 4);
    }

    @Test
    void factsClassesAndTagsFollowTheWorldsHoldingsAndComeBack() {
        Engine pack = Tale.edited(
                "  signals: {battle: {values",
                "  shifts: {moisture: 10 * (season == 3), trees: -50 * (season == 3)}\n  signals: {battle: {values");
        Tale tale = new Tale(2);
        Move winter = after(tale.play(pack), "Scout").advance(750);
        Game opened = Tale.open(pack, tale.world(pack), Tale.state(winter.game()));

        assertThat(Stream.of(winter.game(), opened).map(game -> game.dossier("L0")))
                .extracting(each -> each.derivedClass().id(), LocationDossier::tags)
                .containsOnly(tuple("Heath", List.of("Boggy", "Wet")));
        assertThat(winter.changes().get("player").get(0).aspects())
                .contains(LocationChange.Aspect.CLASSES, LocationChange.Aspect.TAGS);
        assertThat(opened.advance(250).game().playthrough().facts("L0"))
                .isEqualTo(tale.play(pack).playthrough().facts("L0"));
    }

    @Test
    void whatHasNoLocationCanStillReadAParameter() {
        Engine pack = Tale.edited(
                "play:\n  holdings:",
                "parameters: {dread: {description: Fear., min: 0, max: 9, default: 4}}\n"
                        + "play:\n  shifts: {moisture: dread * doom}\n  holdings:");
        Engine reading = pack.reload(PackSources.of(pack.pack().files().all().stream()
                .map(file ->
                        new SourceFile(file.path(), file.text().replace("gives: {doom: 1}", "gives: {doom: dread}")))
                .toList()));
        Game game = new Tale(1).fact(0, "dread", 4).play(reading).advance(70).game();

        assertThat(held(game, "doom")).isEqualTo(4);
        assertThat(game.playthrough().facts("L0").get("moisture")).isEqualTo(66);
    }

    @Test
    void aFactionLosesOnlyWhenAllItsCharactersDo() {
        Game oneDown = made(new Tale(3).rivals(2).edit(Edit.HERE.assign("life", 0)));
        Game bothDown = made(oneDown.edit(Edit.HERE.by("al").assign("life", 0)));

        assertThat(oneDown.overview().ending()).isNull();
        assertThat(bothDown.overview().ending().id()).isEqualTo("fallen");
        assertThat(bothDown.as("bo").overview().ending()).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name: Meals, every: 100,   | name: Meals,                            | meals never fires
            name: Meals, every: 100,   | name: Meals, every: 1, unseen: true,    | say which under "from:"
            name: Meals, every: 100,   | name: Meals, every: 1, per: world,      | cannot tell whose bread to change
            gives: {doom: 1}           | gives: {doom: moisture}                 | the world's holdings but not moisture
            gives: {doom: 1}           | shifts: {blight: 1}                     | has no Location
            when: crown >= 1           | when: Crop >= 1                         | it can read holdings but not Crop
            {foe: strength}            | {enemy: strength}                       | carries the values: foe. This gives: enemy
            costs: {life: 45}          | costs: {doom: 45}                       | would give away the secret doom
            progress: 2 * craft        | progress: from.craft                    | no formula of travel
            edgeSlope / 10             | from.km                                 | a number of the border
            `AskAtInn, anyOf: [Inn]`   | AskAtInn                                | either "slot:" or "anyOf:"
            `AskAtInn, anyOf: [Inn]`   | `AskAtInn, anyOf: [Road]`               | so list AskAtInn among its activities
            """)
    void aMistakeIsNamedWhenThePackLoads(String good, String bad, String message) {
        assertThatThrownBy(() -> Tale.edited(good, bad))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(message)
                .hasMessageContaining("catalogs/play.yaml:");
    }
}
