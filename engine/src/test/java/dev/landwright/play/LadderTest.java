package dev.landwright.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.Game;
import dev.landwright.Heath;
import dev.landwright.Vale;
import dev.landwright.engine.Engine;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.SourceFile;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The steps of knowledge are the pack's. */
class LadderTest {

    private static final String WITH_MAPPED = """
            play:
              knowledge: {ladder: {Mapped: 25}}
              blockers: {unmapped: "The land must be {needed}, and is {actual}."}
              activities:
                Sketch: {name: Sketch, family: Survey, on: location, effects: {knowledge: mapped}}
            """;
    private static final String NO_HUNT_UNMAPPED = """
            rule "Hunters need a map"
            when
                $o : Offer(activity == "Hunt")
                $s : Standing(knowledge < "Mapped")
            then
                activities.block($o, "unmapped", "Mapped", $s.knowledge);
            end
            """;

    @Test
    void aModsStepTakesItsPlaceInRulesAndDossiers() {
        Game scouted = new Vale(1).rich().known("Scouted", 0).play(Vale.modded(WITH_MAPPED, NO_HUNT_UNMAPPED));
        Game mapped = Vale.finish(scouted, "Sketch");

        assertThat(mapped.knowledgeLadder()).containsSequence("Scouted", "Mapped", "Surveyed");
        assertThat(Vale.find(scouted, "L0", "Hunt").orElseThrow().blockers())
                .extracting(Blocker::text)
                .contains("The land must be Mapped, and is Scouted.");
        assertThat(mapped.dossier("L0").knowledgeState()).isEqualTo("Mapped");
        assertThat(Vale.blockers(mapped, "L0", "Hunt")).doesNotContain("unmapped");
    }

    @Test
    void aSaveKeepsAStepThatThePackDropsOrRenames() {
        Engine mod = Vale.modded(WITH_MAPPED, "");
        Game without = Vale.VALENAR.resume(new Vale(1).known("Mapped", 0).play(mod));

        assertThat(without.notes()).anyMatch(note -> note.startsWith("The pack has no step of knowledge \"Mapped\"."));
        assertThat(without.dossier("L0").knowledgeState()).isEqualTo("Sighted");
        assertThat(mod.resume(without).dossier("L0").knowledgeState()).isEqualTo("Mapped");
        assertThat(Vale.modded("play: {renames: {knowledge: {Mapped: Surveyed}}}", "")
                        .resume(without)
                        .dossier("L0")
                        .knowledgeState())
                .isEqualTo("Surveyed");
    }

    @Test
    void anotherGameHasALadderOfItsOwn() {
        String play = """
                play:
                  knowledge: {ladder: {Charted: 9, Unknown: 0, Sighted: 1, Walked: 2}%s}
                  activityFamilies: {Work: {description: Work.}}
                  activities: {Walk: {name: Walk, family: Work, on: location, effects: {knowledge: Walked}}}
                  blockers: {not-offered: a, lacks: b, earlier-step: c, already-founded: d, no-route: e, route-barred: f, route-unsafe: g, needs-vessel: h}
                """;
        Function<String, Engine> load = roles -> Engine.load(PackSources.of(Stream.concat(
                        Heath.FILES.all().stream(),
                        Stream.of(new SourceFile("catalogs/play.yaml", play.formatted(roles))))
                .toList()));
        Engine own = load.apply(", signsAt: Walked, surveyedAt: Walked, securedAt: Walked, claimedAt: Charted");
        Game game = own.newGame(own.generate(Heath.REQUEST.withLocations(90)).world());

        assertThat(game.knowledgeLadder()).containsExactly("Unknown", "Sighted", "Walked", "Charted");
        assertThat(game.perform(game.here(), "Walk", "")
                        .game()
                        .dossier(game.here())
                        .surveyProgress())
                .isEqualTo(100);
        assertThatThrownBy(() -> load.apply(""))
                .hasMessageContaining("securedAt is Secured unless it is stated, and this ladder has no such step.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        play: {knowledge: {ladder: {Rumoured: 5}}}             | The ladder must begin with Unknown and Sighted
        play: {knowledge: {ladder: {Mapped: 20}}}              | give each step a number of its own
        override: {play: {knowledge: {signsAt: Scooted}}}      | Did you mean "Scouted"?
        remove: {play: {knowledge: {ladder: [Scouted]}}}       | conditions.drl
        """)
    void aFaultyLadderIsExplained(String yaml, String message) {
        assertThatThrownBy(() -> Vale.modded(yaml, ""))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(message);
    }
}
