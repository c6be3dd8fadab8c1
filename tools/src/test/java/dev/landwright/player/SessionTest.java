package dev.landwright.player;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.Game;
import dev.landwright.WorldRequest;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.engine.Engine;
import dev.landwright.location.Border;
import dev.landwright.location.Location;
import dev.landwright.location.Point;
import dev.landwright.play.Blocker;
import dev.landwright.play.Opening;
import dev.landwright.play.Side;
import dev.landwright.wording.Numbers;
import dev.landwright.world.World;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SessionTest {
    private static final Engine VALENAR = Engine.builtIn();
    private static final World WORLD = world(3);
    private static final Game START = VALENAR.newGame(WORLD);

    private static World world(long seed) {
        return VALENAR.generate(WorldRequest.defaults().withSeed(seed).withLocations(150))
                .world();
    }

    private static Session session() {
        return new Session(START, () -> VALENAR, new SaveKeeper(Path.of("world.json"), null));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void theAutoPlayerFoundsTheCoreOnce(long seed) {
        World world = world(seed);
        Game game = AutoPlayer.play(VALENAR.newGame(world)).game();

        assertThat(game.overview().coreLocationId()).isEqualTo(world.startLocationId());
        assertThat(game.dossier(game.here()).visibleFeatureIds())
                .isNotEmpty()
                .allSatisfy(handle -> assertThat(game.perform(game.here(), "EstablishCore", handle)
                                .blockers())
                        .extracting(Blocker::code)
                        .containsExactly("already-founded"));
    }

    @Test
    void theAutoPlayerFindsItsWayToTheStart() {
        String beside = WORLD.location(WORLD.startLocationId()).cell().borders().stream()
                .map(Border::neighbourId)
                .filter(id -> WORLD.location(id).kind().isLand())
                .findFirst()
                .orElseThrow();

        assertThat(AutoPlayer.play(VALENAR.newGame(WORLD, new Opening(beside, null, Map.of(), Map.of(), Map.of())))
                        .game()
                        .founded())
                .isTrue();
    }

    @Test
    void anActivityGoesByNumberIdOrName() {
        assertThat(Stream.of("1", "do lookaround", "DO Look around")
                        .map(line -> session().answer(line))
                        .distinct())
                .singleElement()
                .asString()
                .startsWith("Look around: done.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"17.98", "17.9996", "18", "18.0004", "0.349", "-0.04"})
    void aNumberIsNotRoundedOntoAThreshold(String number) {
        assertThat(PromptText.number(Double.parseDouble(number))).isEqualTo(number);
    }

    @Test
    void factsAndChannelsAreShownAsTheRulesReadThem() {
        Session session = session();
        session.answer("do LookAround");
        LocationDossier dossier = session.game().dossier(START.here());

        assertThat(session.answer("facts"))
                .contains(Numbers.exact(dossier.facts().get("fertility")));
        assertThat(dossier.channels())
                .isNotEmpty()
                .allSatisfy(each ->
                        assertThat(session.answer("look")).contains(each.name() + " " + Numbers.exact(each.value())));
    }

    @Test
    void aMistakeIsAnsweredAndChangesNothing() {
        Session session = session();

        assertThat(session.answer("lok"))
                .isEqualTo("There is no command \"lok\". Did you mean \"look\"? \"help\" lists them.\n");
        assertThat(session.answer("lookaround")).isEqualTo("LookAround is an activity. Write it as: do LookAround\n");
        assertThat(session.answer("do MakeCamp")).isEqualTo("x The land must be Scouted, and is only Sighted.\n");
        assertThat(session.answer("99")).startsWith("There is no activity \"99\" here.");
        assertThat(session.answer("go")).isEqualTo("Write it as: go PLACE\n");
        assertThat(session.answer("wait -3")).startsWith("Time cannot advance by -3 ticks.");
        assertThat(session.answer("give gold 3")).startsWith("There is no holding \"gold\".");
        assertThat(session.game()).isSameAs(START);
    }

    @Test
    void anUnsightedPlaceIsNeitherCompletedNorFound() {
        Session session = session();
        Location far = WORLD.locations().stream()
                .filter(each -> START.dossier(each.id()).name() == null)
                .findFirst()
                .orElseThrow();

        assertThat(session.lookup().completions("go"))
                .contains(WORLD.location(START.here()).name())
                .doesNotContain(far.name());
        assertThat(session.answer("look " + far.name())).startsWith("You know no place");
    }

    @Test
    void undoTakesBackEvenTheFounding() {
        Session session = session();

        assertThat(session.answer("auto")).startsWith("Founded after");
        assertThat(Stream.of("citadel", "channels", "facts", "me", "map", "why", "why 1", "look f1", "help", "reload")
                        .map(session::answer))
                .allMatch(answer -> answer.lines().count() > 1);
        assertThat(session.answer("do EstablishCore"))
                .isEqualTo("The Core has been founded, and there can be no second.\n");
        session.answer("undo");
        session.answer("undo");

        assertThat(session.game()).isSameAs(START);
    }

    @Test
    void aFarQuestHasABearingAndTheEndIsTold() {
        Session session = session();
        assertThat(session.greeting()).contains("Victory    The shield is raised (Shield raised >= 1)");
        assertThat(session.prompt()).startsWith("[Health 100, Shield strength 100] ");

        Stream.of("auto", "give vigour 50", "do ScryTheGate").forEach(session::answer);
        assertThat(session.answer("me"))
                .containsPattern("Next: Cut a way to the gate \\[f\\d+] in [^(]+ \\(\\d+ km [NESW]+\\)");

        assertThat(session.answer("wait 5000")).contains("You have lost: ").endsWith("takes a move back.\n");
        assertThat(session.answer("undo")).doesNotContain("is over");
    }

    @Test
    void bearingsTakeTheShortWayRoundAPlanet() {
        World planet = VALENAR.generate(
                        WorldRequest.defaults().withSeed(2).withLocations(300).withWrap(true))
                .world();
        Location westernmost = planet.locations().stream()
                .filter(each -> each.kind().isLand())
                .min(Comparator.comparingDouble(each -> each.cell().centroid().x()))
                .orElseThrow();
        Game game = VALENAR.newGame(planet, Opening.USUAL.withCharacterAt(westernmost.id()));

        assertThat(game.knownLocations())
                .filteredOn(each -> each.centre().x() > planet.widthMetres() / 2
                        && westernmost.cell().borders().stream()
                                .anyMatch(border -> border.neighbourId().equals(each.locationId())))
                .isNotEmpty()
                .allSatisfy(each ->
                        assertThat(new Bearings(game).of(each.locationId())).matches("\\d\\d km [NS]?W?"));
    }

    @Test
    void bearingsFollowTheMap() {
        Point here = WORLD.location(START.here()).cell().centroid();
        assertThat(START.knownLocations())
                .filteredOn(each -> !each.locationId().equals(START.here()))
                .isNotEmpty()
                .allSatisfy(each -> assertThat(new Bearings(START).of(each.locationId()))
                        .doesNotContain(
                                each.centre().y() < here.y() ? "S" : "N",
                                each.centre().x() < here.x() ? "E" : "W"));
    }

    @Test
    void anotherCharacterIsPlayedWithAs() {
        Game party = VALENAR.newGame(WORLD, List.of(Side.of("red", Opening.USUAL, "ann", "bo")));
        Session session = new Session(party, () -> VALENAR, new SaveKeeper(Path.of("world.json"), null));

        assertThat(session.answer("as cy")).endsWith("This game has: ann, bo.\n");
        session.answer("as Bo");
        assertThat(session.prompt()).contains("] bo in ");
        assertThat(session.answer("me")).contains("bo (you)");
        assertThat(session.answer("quit")).isEmpty();
    }

    @Test
    void unsavedPlayIsNotLeftWithoutAWord() {
        Session session = session();
        session.answer("1");

        assertThat(session.answer("quit")).startsWith("The game is not saved.");
        assertThat(session.isOver()).isFalse();
        session.answer("quit");
        assertThat(session.isOver()).isTrue();
    }
}
