package dev.landwright.valenar;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import dev.landwright.Game;
import dev.landwright.TrialLocation;
import dev.landwright.Vale;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.Overview;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.Reservation;
import dev.landwright.pack.catalog.play.ActivityDefinition;
import dev.landwright.pack.catalog.play.Chain;
import dev.landwright.pack.catalog.play.FeaturePlay;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.pack.play.Stage;
import dev.landwright.play.Edit;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.state.FeatureInPlay;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Plays every template from Hidden, through every order of its activities. */
@Tag("slow")
class TemplateLivesTest {
    private static final PlayCatalog PLAY = TrialLocation.CATALOG.play();
    private static final String HOME = "L1";
    private static final Set<String> QUEST_STEPS = PLAY.chains().values().stream()
            .flatMap(chain -> chain.steps().stream())
            .map(Chain.Step::activity)
            .collect(Collectors.toSet());

    @TestFactory
    Stream<DynamicTest> everyStageAndActivityOfEveryTemplateIsReached() {
        return TrialLocation.CATALOG.templates().stream()
                .map(template -> DynamicTest.dynamicTest(template.id(), () -> {
                    FeaturePlay play = PLAY.features().get(template.id());
                    Set<Stage> stages = EnumSet.noneOf(Stage.class);
                    Set<String> finished = new HashSet<>();

                    explore(discovered(template, stages), template.id(), stages, finished);

                    assertThat(stages)
                            .contains(Stage.HIDDEN, Stage.DISCOVERED)
                            .containsAll(play.labels().keySet().stream()
                                    .filter(stage -> stage != Stage.HINTED)
                                    .toList());
                    assertThat(finished)
                            .containsAll(Sets.difference(play.activities().keySet(), QUEST_STEPS));
                }));
    }

    /** A step waits for the Core or for another Feature, so each is played in its quest, on each template that can bear it. */
    @TestFactory
    Stream<DynamicTest> everyQuestIsFinishedOnEachOfItsTemplates() {
        return PLAY.chains().values().stream()
                .flatMap(chain -> IntStream.range(
                                0,
                                chain.steps().stream()
                                        .mapToInt(step -> step.anyOf().size())
                                        .max()
                                        .orElseThrow())
                        .mapToObj(choice ->
                                DynamicTest.dynamicTest(chain.id() + " " + choice, () -> playQuest(chain, choice))));
    }

    private static void playQuest(Chain chain, int choice) {
        Vale vale = new Vale(8).rich().founded();
        List.of("nexusClue", "forgeCoreClue", "gateWarning", "sealedGates").forEach(id -> vale.holding(id, 1));
        Set<String> placed = new HashSet<>();
        int at = 0;
        for (Chain.Step step : chain.steps()) {
            String template = step.anyOf().get(choice % step.anyOf().size());
            at += step.minHops();
            if (placed.add(template) || step.minHops() > 0) {
                vale.feature(at, template, Discovery.SURVEYED);
            }
        }
        Game game = vale.play();
        if (chain.id().equals("archive")) {
            game = Vale.finish(game, "Excavate");
        }
        for (Chain.Step step : chain.steps()) {
            String place =
                    questOf(game, chain).map(quest -> quest.next().locationId()).orElse("L0");
            game = Vale.finish(game.edit(Edit.HERE.move(place)).game(), step.activity());
        }

        assertThat(questOf(game, chain).orElseThrow().stepsDone())
                .isEqualTo(chain.steps().size());
    }

    private static Optional<Overview.Quest> questOf(Game game, Chain chain) {
        return game.overview().quests().stream()
                .filter(quest -> quest.id().equals(chain.id()))
                .findFirst();
    }

    @Test
    void everyTemplateHasContentOfItsOwn() {
        assertThat(PLAY.features()).containsKeys(ValenarTemplatesTest.REQUIRED.toArray(String[]::new));
        List<FeaturePlay> required =
                ValenarTemplatesTest.REQUIRED.stream().map(PLAY.features()::get).toList();

        assertThat(required.stream().map(play -> play.labels().get(Stage.HINTED)))
                .doesNotContainNull()
                .doesNotHaveDuplicates();
        assertThat(required).allSatisfy(play -> {
            assertThat(play.labels().keySet()).as(play.id()).anyMatch(stage -> stage.compareTo(Stage.HANDLED) >= 0);
            assertThat(play.modifiers()).as(play.id()).isNotEmpty();
            assertThat(PLAY.tasksOf(play.id()))
                    .as(play.id())
                    .anyMatch(task -> !task.rewards().isEmpty());
        });
    }

    @Test
    void eachOfTheTwentyFamiliesHasAnActivity() {
        assertThat(PLAY.activities().values().stream()
                        .map(ActivityDefinition::family)
                        .distinct())
                .hasSizeGreaterThanOrEqualTo(20);
    }

    private static Game discovered(FeatureTemplate template, Set<Stage> stages) {
        Map<String, Reservation> reserves =
                TrialLocation.CATALOG.story().start().reserves();
        Vale vale = new Vale(2).rich().kind(1, template.kinds().get(0));
        boolean nexus = reserves.get("nexus").anyOf().contains(template.id());
        if (nexus) {
            vale.feature(1, "OvergrownRuin", Discovery.DISCOVERED, "clue")
                    .feature(1, template.id(), Discovery.HIDDEN, "nexus");
        } else if (reserves.get("clue").anyOf().contains(template.id())) {
            vale.feature(1, template.id(), Discovery.HIDDEN, "clue")
                    .feature(0, "DormantNexus", Discovery.HIDDEN, "nexus");
        } else {
            vale.founded().feature(1, template.id(), Discovery.HIDDEN);
        }
        Game game = vale.play();
        stages.add(stateOf(game, template.id()).axes().stage());
        game = Vale.finish(Vale.go(game, HOME), "LookAround");
        game = nexus ? Vale.finish(game, "InvestigateRuin") : game;
        while (!stateOf(game, template.id()).known()) {
            game = Vale.finish(
                    game,
                    stateOf(game, template.id()).noticed()
                            ? "FollowClue"
                            : Vale.find(game, HOME, "SurveyLand").isPresent() ? "SurveyLand" : "SearchLand");
        }
        return game;
    }

    private static void explore(Game start, String template, Set<Stage> stages, Set<String> finished) {
        Set<String> seen = new HashSet<>();
        Deque<Game> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            Game game = settled(waiting.remove());
            FeatureInPlay feature = stateOf(game, template);
            stages.add(feature.axes().stage());
            List<Activity> own = game.activities(HOME).stream()
                    .filter(each -> each.handle().equals(feature.handle()))
                    .toList();
            if (seen.add(feature.axes() + " "
                    + own.stream().map(Activity::activityId).toList())) {
                for (Activity activity : own) {
                    designations(game, activity)
                            .map(each -> Vale.finish(each, activity))
                            .filter(move -> !move.refused())
                            .findFirst()
                            .ifPresent(move -> {
                                finished.add(activity.activityId());
                                waiting.add(move.game());
                            });
                }
            }
        }
    }

    /** With the land taken as far as the Feature lets it be. */
    private static Game settled(Game from) {
        Game game = from;
        for (String id : List.of("SurveyLand", "SecureLand", "Claim")) {
            Game now = game;
            game = Vale.find(game, HOME, id)
                    .map(activity -> Vale.finish(now, activity).game())
                    .orElse(game);
        }
        return game;
    }

    private static Stream<Game> designations(Game game, Activity aim) {
        return aim.blockers().stream().noneMatch(blocker -> blocker.code().equals("needs-designation"))
                ? Stream.of(game)
                : game.activities(HOME).stream()
                        .filter(each -> each.activityId().startsWith("Designate"))
                        .map(each -> game.perform(each).game());
    }

    private static FeatureInPlay stateOf(Game game, String template) {
        return GameState.of(game.playthrough()).features(1).stream()
                .filter(each -> each.id().equals(template + "@" + HOME))
                .findFirst()
                .orElseThrow();
    }
}
