package dev.landwright.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Maps;
import dev.landwright.Game;
import dev.landwright.Heath;
import dev.landwright.Move;
import dev.landwright.WorldRequest;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.dossier.LocationChange;
import dev.landwright.dossier.writing.Dossiers;
import dev.landwright.dossier.writing.Overviews;
import dev.landwright.facts.Facts;
import dev.landwright.location.Location;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.Handling;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.state.Actor;
import dev.landwright.play.state.FeatureTruth;
import dev.landwright.play.state.FeatureView;
import dev.landwright.play.state.LocationView;
import dev.landwright.play.state.Snapshot;
import dev.landwright.play.state.Story;
import dev.landwright.play.state.Work;
import dev.landwright.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold however three factions play and the host edits. Each seed plays one game, which all of the properties look at. */
class FactionPlayTest {
    private static final int MOVES = 400;
    private static final List<String> CHARACTERS = List.of("ada", "al", "bo", "bea", "cy", "cat");
    private static final List<Run> RUNS =
            LongStream.rangeClosed(1, 3).mapToObj(FactionPlayTest::run).toList();

    /** {@code touched} are the ids of the Features that the host spawned or moved. */
    record Run(World world, List<Function<Game, Move>> moves, List<Move> made, Set<String> touched) {
        Game end() {
            return made.get(MOVES - 1).game();
        }

        @Override
        public String toString() {
            return "seed " + world.seed();
        }
    }

    static List<Run> runs() {
        return RUNS;
    }

    /** Two begin together and one beside a rift, so that they meet each other and trouble. */
    private static Run run(long seed) {
        Random random = new Random(seed);
        World world = Tale.PACK
                .generate(WorldRequest.defaults().withSeed(seed).withLocations(150))
                .world();
        String rift = Heath.featuresOf(world, "Rift").get(0).locationId();
        Game game = Tale.PACK.newGame(
                world,
                List.of(
                        Side.of("red", Opening.USUAL.withCore(world.startLocationId()), "ada", "al"),
                        Side.of("blue", Opening.USUAL, "bo", "bea"),
                        Side.of("gold", Opening.USUAL.withCharacterAt(rift).withCore(rift), "cy", "cat")));
        Run run = new Run(world, new ArrayList<>(), new ArrayList<>(), new HashSet<>());
        for (int i = 0; i < MOVES; i++) {
            String character = pick(CHARACTERS, random);
            Function<Game, Move> move = choose(game.as(character), random, "new" + i, run.touched());
            run.moves().add(each -> move.apply(each.as(character)));
            run.made().add(run.moves().get(i).apply(game));
            game = run.made().get(i).game();
        }
        return run;
    }

    private static Function<Game, Move> choose(Game game, Random random, String newId, Set<String> touched) {
        int roll = random.nextInt(100);
        if (roll < 25) {
            List<Edit> edits = Stream.generate(() -> edit(game, random, newId))
                    .limit(1 + random.nextInt(2))
                    .filter(new HashSet<Edit>()::add)
                    .toList();
            // A second edit may not name a Feature that the first has removed.
            List<Edit> sound = edits.get(0).effects().containsKey("removes") ? edits.subList(0, 1) : edits;
            sound.stream()
                    .filter(edit -> edit.moveTo() != null || edit.effects().containsKey("spawns"))
                    .map(Edit::featureId)
                    .forEach(touched::add);
            return each -> each.edit(sound);
        }
        if (roll < 35) {
            String to = pick(game.knownLocations(), random).locationId();
            return each -> each.travel(to, Route.Preference.QUICKEST).andWait();
        }
        Activity activity = pick(game.activities(game.here()), random);
        return each -> each.perform(activity).andWait();
    }

    private static Edit edit(Game game, Random random, String newId) {
        Playthrough truth = game.playthrough();
        String near = random.nextBoolean()
                ? pick(game.knownLocations(), random).locationId()
                : pick(truth.world().locations(), random).id();
        List<String> features = truth.world().locations().stream()
                .flatMap(each -> truth.features(each.id()).keySet().stream())
                .toList();
        List<String> there = List.copyOf(truth.features(near).keySet());
        Edit feature = Edit.on(pick(there.isEmpty() ? features : there, random));
        return pick(
                List.of(
                        Edit.at(near)
                                .set("wood", random.nextInt(100))
                                .shift("moisture", random.nextInt(60) - 30)
                                .reach(random.nextInt(3)),
                        Edit.at(near)
                                .spawn(pick(List.of("Grove", "Tannery", "Spring", "Ash", "Inn"), random), newId)
                                .advance(pick(List.of(Discovery.values()), random)),
                        feature.move(near),
                        feature.remove(),
                        feature.advance(pick(List.of(Handling.values()), random)),
                        Edit.at(near).keep("k" + random.nextInt(2), "Weather", "Crop", random.nextInt(9) - 4),
                        Edit.at(near).lift("k0"),
                        Edit.at(near)
                                .control(pick(
                                        List.of(ControlState.UNCLAIMED, ControlState.OUTPOST, ControlState.CLAIMED),
                                        random)),
                        Edit.at(near).reveal("Surveyed"),
                        Edit.HERE.move(near),
                        Edit.HERE
                                .give("bread", random.nextInt(60) - 20)
                                .give("fame", random.nextInt(20) - 10)
                                .assign("life", 50)),
                random);
    }

    private static <T> T pick(List<T> all, Random random) {
        return all.get(random.nextInt(all.size()));
    }

    @Test
    void theGamesGetSomewhere() {
        assertThat(RUNS.stream()
                        .flatMap(run -> run.made().stream())
                        .flatMap(move -> move.eventsByFaction().values().stream())
                        .flatMap(List::stream)
                        .map(Event::type)
                        .distinct())
                .contains("Triggered", "ControlLost", "FeatureGone", "ChainAdvanced", "CutOff", "FactChanged");
        assertThat(RUNS.stream()
                        .flatMap(run -> run.made().stream())
                        .flatMap(move -> move.blockers().stream())
                        .map(Blocker::code)
                        .distinct())
                .contains("breaks-invariant", "lacks", "foreign-land");
    }

    @ParameterizedTest
    @MethodSource("runs")
    void theInvariantsHoldThroughoutAndAfterTenThousandTicks(Run run) {
        Stream.concat(
                        IntStream.range(0, MOVES / 20)
                                .mapToObj(i -> run.made().get(20 * i).game()),
                        Stream.of(run.end().advance(10_000).game()))
                .forEach(game -> {
                    PlacementInvariants.assertHold(
                            Tale.PACK,
                            game,
                            feature -> run.touched().contains(feature.id())
                                    || feature.id().startsWith("Spring"));
                    for (Location location : run.world().locations()) {
                        Facts facts = game.playthrough().facts(location.id());
                        assertThat(facts.get("wood") + facts.get("open") + facts.get("ponds"))
                                .isCloseTo(location.kind().isLand() ? 100 : 0, within(0.02));
                    }
                    for (String character : CHARACTERS) {
                        Game own = game.as(character);
                        assertThat(own.overview().holdings())
                                .allMatch(each -> each.amount() >= each.min() && each.amount() <= each.max());
                        assertThat(own.knownLocations())
                                .allMatch(each -> (each.controlState() != ControlState.UNCLAIMED)
                                        == own.overview().factionId().equals(each.ownerId()));
                    }
                });
    }

    /** A faction's view is the same in a game from which all that it should not know has been wiped. */
    @ParameterizedTest
    @MethodSource("runs")
    void nothingThatAFactionSeesFollowsFromAnothersHiddenDoings(Run run) {
        for (int i = 19; i < MOVES; i += 20) {
            GameState game = GameState.of(
                    run.made().get(i).game().as(CHARACTERS.get(i / 20 % 6)).playthrough());
            Snapshot wiped = wiped(game);
            Dossiers dossiers = new Dossiers(game.book(), Tale.PACK.rules());

            assertThat(wiped).isNotEqualTo(game.snapshot());
            assertThat(view(GameState.resume(game.indexed(), wiped), dossiers)).isEqualTo(view(game, dossiers));
        }
    }

    private static Snapshot wiped(GameState game) {
        Snapshot all = game.snapshot();
        String own = game.actor().factionId();
        Map<String, LocationView> views = all.factions().get(own).locations();
        Predicate<String> seen =
                id -> views.getOrDefault(id, LocationView.UNSEEN).seen();
        Map<String, List<FeatureTruth>> features = new HashMap<>();
        for (int index = 0; index < game.indexed().topology().size(); index++) {
            features.put(
                    game.cell(index).id(),
                    game.noticed(index).stream()
                            .map(each ->
                                    each.known() ? each.truth() : each.truth().with(Axes.untouched(Discovery.HINTED)))
                            .toList());
        }
        return new Snapshot(
                all.tick(),
                all.characterId(),
                Maps.filterKeys(all.holdings(), id -> !id.equals("doom")),
                Maps.transformValues(
                        all.characters(),
                        each -> each.factionId().equals(own)
                                ? each
                                : new Actor(each.factionId(), game.cell(0).id(), "", Map.of())),
                Maps.transformEntries(
                        all.factions(),
                        (id, each) -> id.equals(own)
                                ? each
                                : new Snapshot.OfFaction(Map.of(), Story.unbegun(""), takings(each))),
                Maps.filterKeys(all.holds(), seen::test),
                Maps.filterKeys(all.shifts(), seen::test),
                Maps.filterKeys(all.modifiers(), seen::test),
                features);
    }

    /** That a grove has been picked bare shows to whoever has found it. */
    private static Map<String, LocationView> takings(Snapshot.OfFaction other) {
        return Maps.transformValues(
                other.locations(),
                view -> new LocationView(
                        "Unknown",
                        -1,
                        List.of(),
                        Work.NONE,
                        Maps.transformValues(
                                view.features(),
                                each -> new FeatureView(
                                        Discovery.HIDDEN,
                                        "",
                                        new Work(
                                                Map.of(),
                                                Maps.filterKeys(
                                                        each.work().doneAt(),
                                                        Set.of("Pick", "Fight", "Fell")::contains))))));
    }

    private static List<?> view(GameState game, Dossiers dossiers) {
        return List.of(
                Overviews.of(game),
                IntStream.range(0, game.indexed().topology().size())
                        .mapToObj(index -> List.of(
                                dossiers.location(game, index),
                                index % 10 == 0 ? game.route(index, Route.Preference.SAFEST) : ""))
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("runs")
    void aFactionIsToldOfAnothersMoveOnlyWhatItsDossiersShow(Run run) {
        for (Move move : run.made().stream()
                .filter(each -> each.game().overview().tick()
                        == each.before().overview().tick())
                .toList()) {
            for (String character : List.of("ada", "bo", "cy")) {
                Game before = move.before().as(character);
                Game after = move.game().as(character);
                String faction = after.overview().factionId();
                if (!faction.equals(move.before().overview().factionId())) {
                    List<String> changed = after.changedSince(before).stream()
                            .map(LocationChange::locationId)
                            .toList();
                    assertThat(move.eventsByFaction().get(faction))
                            .allMatch(event -> event instanceof Event.KnowledgeRaised
                                    || event instanceof Event.FeatureChanged
                                    || event instanceof Event.FeatureGone
                                    || event instanceof Event.FactChanged
                                    || event instanceof Event.ControlLost);
                    assertThat(move.eventsByFaction().get(faction))
                            .allMatch(event -> changed.stream()
                                    .anyMatch(id -> event.toString().contains("locationId=" + id + ",")));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("runs")
    void theChangesOfAMoveAreTheDossiersThatDiffer(Run run) {
        ObjectMapper json = new ObjectMapper();
        BiFunction<Game, String, JsonNode> drawn = (game, id) -> {
            ObjectNode dossier = json.<ObjectNode>valueToTree(game.dossier(id))
                    .remove(List.of("activities", "lastVisitedTick", "approaches", "actorPresent"));
            dossier.get("features")
                    .forEach(feature ->
                            ((ObjectNode) feature).remove(List.of("activities", "blockers", "outcomes", "progress")));
            return dossier;
        };
        for (int i = 0; i < MOVES; i += 16) {
            Move move = run.made().get(i);
            Game after = move.game().as("bo");

            assertThat(move.changes().get("blue").stream()
                            .filter(change -> !change.aspects().equals(List.of(LocationChange.Aspect.CHARACTERS)))
                            .map(LocationChange::locationId))
                    .containsExactlyElementsOf(after.knownLocations().stream()
                            .map(KnownLocation::locationId)
                            .filter(id -> !drawn.apply(after, id)
                                    .equals(drawn.apply(move.before().as("bo"), id)))
                            .toList());
        }
    }

    @ParameterizedTest
    @MethodSource("runs")
    void aStateSavedMidwayChangesNothingLater(Run run) {
        int midway = new Random(run.world().seed()).nextInt(MOVES / 2, MOVES - 50);
        Game game = Tale.open(
                Tale.PACK,
                Heath.parse(Heath.json(run.world())),
                Tale.state(run.made().get(midway).before()));
        for (int i = midway; i < MOVES; i++) {
            Move move = run.moves().get(i).apply(game);
            assertThat(move.eventsByFaction()).isEqualTo(run.made().get(i).eventsByFaction());
            game = move.game();
        }

        assertThat(Tale.state(game)).isEqualTo(Tale.state(run.end()));
    }

    @ParameterizedTest
    @MethodSource("runs")
    void howTimeIsSplitMakesNoDifference(Run run) {
        Random random = new Random(run.world().seed());
        Game game = run.end();
        int passed = 0;
        while (passed < 600) {
            int ticks = random.nextInt(45);
            game = game.advance(ticks).game();
            passed += ticks;
        }

        assertThat(Tale.state(game))
                .isEqualTo(Tale.state(run.end().advance(passed).game()));
    }
}
