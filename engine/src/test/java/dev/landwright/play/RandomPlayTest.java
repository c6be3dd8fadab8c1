package dev.landwright.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Maps;
import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.TrialLocation;
import dev.landwright.Vale;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.engine.Engine;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.play.ControlRoute;
import dev.landwright.placement.Feature;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.play.state.LocationView;
import dev.landwright.world.World;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold however a game is played. Each seed plays one long game, which all of the properties look at. */
@Tag("slow")
class RandomPlayTest {
    private static final int MOVES = 300;
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Engine CALM = Vale.modded("override: {play: {pressure: {pulseTicks: 10000}}}", "");
    private static final List<Run> RUNS =
            LongStream.rangeClosed(1, 4).mapToObj(RandomPlayTest::run).toList();

    /** {@code games} has the game before each move, and then the last. */
    record Run(long seed, Opening opening, List<Function<Game, Move>> moves, List<Move> made, List<Game> games) {
        Game end() {
            return games.get(MOVES);
        }

        @Override
        public String toString() {
            return "seed " + seed;
        }
    }

    static List<Run> runs() {
        return RUNS;
    }

    /** Odd seeds begin poor at the start, and even ones rich beside a gate. */
    private static Run run(long seed) {
        Random random = new Random(seed);
        String gate = Vale.SMALL.features().stream()
                .filter(each -> each.templateId().endsWith("Gate"))
                .findFirst()
                .orElseThrow()
                .locationId();
        Opening opening = seed % 2 == 1
                ? Opening.USUAL
                : new Opening(
                        seed == 2
                                ? Vale.SMALL
                                        .location(gate)
                                        .cell()
                                        .borders()
                                        .get(0)
                                        .neighbourId()
                                : null,
                        Vale.SMALL.startLocationId(),
                        Maps.transformValues(
                                TrialLocation.CATALOG.play().holdings(),
                                holding -> holding.id().equals("shieldRaised")
                                        ? 0
                                        : Math.min(
                                                holding.max(), holding.group().equals("skill") ? 30 : 200)),
                        Map.of(),
                        Map.of());
        List<Function<Game, Move>> moves = new ArrayList<>();
        List<Move> made = new ArrayList<>();
        List<Game> games = new ArrayList<>(List.of(Vale.VALENAR.newGame(Vale.SMALL, opening)));
        for (int i = 0; i < MOVES; i++) {
            moves.add(choose(games.get(i), random));
            made.add(moves.get(i).apply(games.get(i)));
            games.add(made.get(i).game());
        }
        return new Run(seed, opening, moves, made, games);
    }

    private static Function<Game, Move> choose(Game game, Random random) {
        int roll = random.nextInt(100);
        String anywhere = pick(game.knownLocations(), random).locationId();
        if (roll < 8) {
            Route.Preference preference = pick(List.of(Route.Preference.values()), random);
            return each -> each.travel(anywhere, preference).andWait();
        }
        if (roll < 20) {
            return each ->
                    each.edit(Edit.HERE.give("vigour", 60).give("health", 60).give("food", 2));
        }
        List<Activity> listed = game.activities(roll < 28 ? anywhere : game.here());
        List<Activity> fresh = listed.stream()
                .filter(each -> each.available() && !each.repeatable())
                .toList();
        Activity activity = pick(roll < 50 || fresh.isEmpty() ? listed : fresh, random);
        return each -> each.perform(activity).andWait();
    }

    private static <T> T pick(List<T> all, Random random) {
        return all.get(random.nextInt(all.size()));
    }

    @Test
    void theGamesGetSomewhere() {
        List<Event> events = RUNS.stream()
                .flatMap(run -> run.made().stream())
                .flatMap(move -> move.events().stream())
                .toList();

        assertThat(events.stream()
                        .map(event -> event.getClass().getSimpleName())
                        .distinct())
                .contains("SiteChanged", "ControlGained", "FactChanged", "Arrived");
    }

    @ParameterizedTest
    @MethodSource("runs")
    void invariantsHoldAfterEveryMove(Run run) {
        for (int i = 1; i <= MOVES; i++) {
            Game game = run.games().get(i);
            GameState before = GameState.of(run.games().get(i - 1).playthrough());
            GameState now = GameState.of(game.playthrough());
            assertThat(game.overview().holdings()).allMatch(each -> each.amount() >= 0 && each.amount() <= each.max());
            assertThat(before.core().isEmpty() || before.core().equals(now.core()))
                    .isTrue();
            now.sighted().forEach(index -> assertSound(before, now, index));
            LocationDossier here = game.dossier(game.here());
            assertThat(here.allActivities())
                    .allMatch(each -> each.handle().isEmpty()
                            || here.visibleFeatureIds().contains(each.handle())
                            || here.hintedFeatureIds().contains(each.handle()));
            Activity sample = here.allActivities().get(i % here.allActivities().size());
            assertThat(game.perform(sample).blockers()).isEqualTo(sample.blockers());
        }
    }

    private static void assertSound(GameState before, GameState now, int index) {
        LocationView state = now.view(index);
        if (state.equals(before.view(index)) && now.truth(index).equals(before.truth(index))) {
            return;
        }
        assertThat(now.knowledge(index).ordinal())
                .isGreaterThanOrEqualTo(before.knowledge(index).ordinal());
        assertThat(now.hold(index).claimed()).isEqualTo(now.knowledge(index).atLeast("Claimed"));
        assertThat(!now.hold(index).claimed()
                        || before.hold(index).claimed()
                        || now.realm().route(index) == ControlRoute.CONNECTED)
                .isTrue();
        assertThat(TrialLocation.CATALOG.facts().values())
                .allMatch(fact -> fact.clamp(now.facts(index).get(fact.id()))
                        == now.facts(index).get(fact.id()));
        assertThat(now.noticed(index))
                .noneMatch(each -> each.axes().discovery() == Discovery.HIDDEN)
                .extracting(FeatureInPlay::handle)
                .doesNotHaveDuplicates();
        for (FeatureInPlay old : before.features(index)) {
            FeatureInPlay feature = now.features(index).stream()
                    .filter(each -> each.id().equals(old.id()))
                    .findFirst()
                    .orElseThrow();
            assertThat(feature.handle()).startsWith(old.handle());
            if (feature.templateId().equals(old.templateId())) {
                assertThat(feature.axes().stage())
                        .isGreaterThanOrEqualTo(old.axes().stage());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("runs")
    void aRefusedMoveChangesNothing(Run run) {
        int refusals = 0;
        for (int i = 0; i < MOVES; i++) {
            Game game = run.games().get(i);
            if (run.made().get(i).refused()) {
                String before = GameState.of(game.playthrough()).snapshot().toString();
                Move move = run.moves().get(i).apply(game);
                refusals++;
                assertThat(move.events()).isEmpty();
                assertThat(move.ticks()).isZero();
                assertThat(GameState.of(move.game().playthrough()).snapshot()).hasToString(before);
            }
        }
        assertThat(refusals).isPositive();
    }

    @ParameterizedTest
    @MethodSource("runs")
    void savingAndOpeningMidwayChangesNothingLater(Run run) {
        int midway = new Random(run.seed()).nextInt(MOVES);

        Game game = Vale.open(Vale.VALENAR, Vale.saved(run.games().get(midway)));
        for (int i = midway; i < MOVES; i++) {
            game = run.moves().get(i).apply(game).game();
        }

        assertThat(Vale.saved(game)).isEqualTo(Vale.saved(run.end()));
        assertThat(everyDossier(game)).isEqualTo(everyDossier(run.end()));
    }

    /** Pressure is stilled: it shows by design, and what it brings must find room among Hidden Features too. */
    @ParameterizedTest
    @MethodSource("runs")
    void hiddenFeaturesLeaveNoTraceUntilTheyAct(Run run) {
        List<Move> made =
                new ArrayList<>(List.of(CALM.newGame(Vale.SMALL, run.opening()).advance(0)));
        run.moves()
                .forEach(move -> made.add(move.apply(made.get(made.size() - 1).game())));
        for (int moves : List.of(0, 20, MOVES)) {
            GameState then = GameState.of(made.get(moves).game().playthrough());
            Set<String> noticed = then.sighted().stream()
                    .flatMap(index -> then.noticed(index).stream())
                    .map(FeatureInPlay::id)
                    .collect(Collectors.toSet());
            World full = Vale.SMALL;
            List<Feature> kept = full.features().stream()
                    .filter(each -> noticed.contains(each.id()) || each.origin().step() == PlacedBy.SOURCE)
                    .toList();
            World bare = new World(
                    full.seed(),
                    full.pack(),
                    full.terrain(),
                    full.widthMetres(),
                    full.heightMetres(),
                    full.locations(),
                    full.provinces(),
                    full.areas(),
                    full.regions(),
                    full.zones(),
                    kept,
                    full.startLocationId(),
                    full.shortfalls(),
                    full.notes());

            Game game = CALM.newGame(bare, run.opening());
            for (int i = 0; i < moves; i++) {
                Move move = run.moves().get(i).apply(game);
                assertThat(move.events()).isEqualTo(made.get(i + 1).events());
                game = move.game();
            }

            assertThat(kept).hasSizeLessThan(full.features().size());
            assertThat(everyDossier(game))
                    .isEqualTo(everyDossier(made.get(moves).game()));
        }
    }

    @ParameterizedTest
    @MethodSource("runs")
    void thePlacementInvariantsHoldAfterTenThousandTicks(Run run) {
        PlacementInvariants.assertHold(
                Vale.VALENAR,
                run.end().advance(10_000).game(),
                feature -> feature.id().endsWith("+") && feature.shows() == Discovery.HIDDEN);
    }

    @ParameterizedTest
    @MethodSource("runs")
    void noDossierNamesTheTemplateOfAHiddenOrHintedFeature(Run run) {
        int concealed = 0;
        for (int i = 0; i <= MOVES; i += 25) {
            Game game = run.games().get(i);
            GameState truth = GameState.of(game.playthrough());
            Set<String> discovered = truth.sighted().stream()
                    .flatMap(index -> truth.features(index).stream())
                    .filter(FeatureInPlay::known)
                    .map(FeatureInPlay::templateId)
                    .collect(Collectors.toSet());
            for (int index : truth.sighted()) {
                // A class may share its name with a template.
                String text = json(game.dossier(truth.cell(index).id())).replaceAll("\"derivedClass\".*?\"tags\"", "");
                for (FeatureInPlay feature : truth.features(index)) {
                    if (!discovered.contains(feature.templateId())) {
                        concealed++;
                        assertThat(text)
                                .doesNotContain(
                                        feature.templateId(),
                                        TrialLocation.CATALOG
                                                .template(feature.templateId())
                                                .name());
                    }
                }
            }
        }
        assertThat(concealed).isPositive();
    }

    @Test
    void onePackServesGamesOnManyThreads() throws InterruptedException, ExecutionException {
        Engine cold = Engine.builtIn();
        ExecutorService threads = Executors.newFixedThreadPool(RUNS.size());
        try {
            List<Future<String>> ends = RUNS.stream()
                    .map(run -> threads.submit(() -> {
                        Game game = cold.newGame(Vale.SMALL, run.opening());
                        for (Function<Game, Move> move : run.moves()) {
                            game = move.apply(game).game();
                        }
                        return everyDossier(game);
                    }))
                    .toList();

            for (int i = 0; i < RUNS.size(); i++) {
                assertThat(ends.get(i).get()).isEqualTo(everyDossier(RUNS.get(i).end()));
            }
        } finally {
            threads.shutdown();
        }
    }

    private static String everyDossier(Game game) {
        return json(List.of(
                game.overview(),
                game.knownLocations(),
                Vale.SMALL.locations().stream()
                        .map(each -> game.dossier(each.id()))
                        .toList()));
    }

    private static String json(Object value) {
        try {
            return JSON.writeValueAsString(value);
        } catch (JsonProcessingException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
