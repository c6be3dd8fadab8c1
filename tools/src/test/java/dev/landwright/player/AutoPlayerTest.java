package dev.landwright.player;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import com.google.common.reflect.Reflection;
import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.WorldRequest;
import dev.landwright.dossier.Overview;
import dev.landwright.engine.Engine;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AutoPlayerTest {
    private static final Engine VALENAR = Engine.builtIn();

    private static Game gameOf(Engine pack, long seed) {
        return pack.newGame(pack.generate(WorldRequest.defaults().withSeed(seed).withLocations(150))
                .world());
    }

    private static Game gameUnder(String yaml) {
        return gameOf(
                Engine.load(PackSources.of(List.of(
                        new SourceFile("content/pack.yaml", "pack: {id: mod, name: Mod, base: built-in}"),
                        new SourceFile("catalogs/mod.yaml", yaml)))),
                1);
    }

    private static AutoPlayer.Result toTheEnd(Game game, Policy policy) {
        return AutoPlayer.play(blindfolded(game), policy, AutoPlayer.Until.ENDING);
    }

    /** The same game, but that it and every game that follows from it refuse all that a player may not see or do. */
    private static Game blindfolded(Game game) {
        Set<String> allowed = Set.of(
                "language",
                "overview",
                "here",
                "founded",
                "knowledgeLadder",
                "knownLocations",
                "seam",
                "dossier",
                "activities",
                "route",
                "perform",
                "travel",
                "advance");
        return Reflection.newProxy(Game.class, (proxy, method, arguments) -> {
            assertThat(method.getName()).isIn(allowed);
            Object result = method.invoke(game, arguments);
            return result instanceof Move move
                    ? new Move(
                            blindfolded(move.game()),
                            move.ticks(),
                            move.events(),
                            move.blockers(),
                            List.of(),
                            Map.of(),
                            (Game) proxy)
                    : result;
        });
    }

    private static String endingOf(AutoPlayer.Result result) {
        return requireNonNull(result.game().overview().ending()).id();
    }

    @Test
    @Tag("slow")
    void careWinsWhereRecklessnessAndIdlenessLose() {
        List<Game> games = LongStream.rangeClosed(1, 5)
                .mapToObj(seed -> gameOf(VALENAR, seed))
                .toList();

        assertThat(games.stream().filter(game -> toTheEnd(game, Policy.CAREFUL).won()))
                .hasSizeGreaterThanOrEqualTo(4);
        assertThat(games.stream().map(game -> toTheEnd(game, Policy.RECKLESS)))
                .allMatch(result -> result.game().founded())
                .filteredOn(result -> endingOf(result).equals("Fallen"))
                .hasSizeGreaterThanOrEqualTo(3);
        assertThat(games.stream().map(game -> endingOf(toTheEnd(game, Policy.IDLE))))
                .containsOnly("Fallen");
    }

    @Test
    void itPlaysAnotherGameThatHasNoFounding() {
        Game game = gameOf(Prospecting.PACK, 1);

        assertThat(Stream.of(Policy.values()).map(policy -> endingOf(toTheEnd(game, policy))))
                .containsExactly("Rich", "Rich", "Dead", "Dead");
    }

    @Test
    void anEndingsTermsLeaveOutWhatIsSecret() {
        assertThat(gameOf(Prospecting.PACK, 1).overview().goals())
                .flatMap(Overview.Ending::terms)
                .containsExactly(
                        new Overview.Term("fever", "Fever", ">=", 10, false),
                        new Overview.Term("deeds", "Deeds", ">=", 2, false));
    }

    @Test
    @Tag("slow")
    void itClaimsLandAndDevelopsASiteIfThatIsWhatWins() {
        Game game = gameUnder("""
                play:
                  holdings: {acres: {name: Acres}, works: {name: Works}}
                  endings: {Realm: {name: Realm, won: true, when: acres >= 9 && works >= 1}}
                override:
                  play:
                    activities: {Claim: {effects: {gives: {acres: 1}}}, DevelopSite: {effects: {gives: {works: 1}}}}
                remove: {play: {endings: [ShieldRaised]}}
                """);

        assertThat(endingOf(toTheEnd(game, Policy.CAREFUL))).isEqualTo("Realm");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fresh", "midway", "founded", "idle", "gateless"})
    void aSaveOfTheFirstReleaseCanBeWon(String name) throws IOException {
        try (InputStream in = new GZIPInputStream(
                Resources.getResource("saves-0.1.0/" + name + ".json.gz").openStream())) {
            Game game = VALENAR.openSave(in, name);

            assertThat(game.founded()).isEqualTo(name.equals("founded") || name.equals("idle"));
            assertThat(game.overview().tick() >= 2000).isEqualTo(name.equals("idle"));
            assertThat(endingOf(toTheEnd(game, Policy.CAREFUL))).isEqualTo("ShieldRaised");
        }
    }

    @Test
    void itGivesUpASearchThatLeadsNowhere() {
        Game game = gameOf(
                Prospecting.edited(
                        pack -> pack.replace("2 <= deeds", "gold > 0").replace("every: 4,", "every: 90000,")),
                1);

        AutoPlayer.Result result = toTheEnd(game, Policy.CAREFUL);

        assertThat(result.game().overview().ending()).isNull();
        assertThat(result.steps().size()).isBetween(400, 450);
    }

    @Test
    void itGivesUpWhenItsMovesHaveTakenAges() {
        Game game = gameOf(
                Prospecting.edited(pack ->
                        pack.replace("progress: 50", "progress: 1, ticks: 1000").replace("every: 4,", "every: 90000,")),
                1);

        assertThat(toTheEnd(game, Policy.CAREFUL).game().overview().tick()).isBetween(100_000L, 101_000L);
    }
}
