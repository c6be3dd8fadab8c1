package dev.landwright.play;

import static dev.landwright.Vale.finish;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.TrialLocation;
import dev.landwright.Vale;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.engine.Engine;
import dev.landwright.facts.Facts;
import dev.landwright.location.Location;
import dev.landwright.location.Strips;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.location.derive.Labeller;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.play.SiteState;
import dev.landwright.play.moves.GameState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PressureTest {
    private static double fact(Game game, int index, String name) {
        return GameState.of(game.playthrough()).facts(index).get(name);
    }

    private static Vale fissured() {
        return new Vale(5).rich().known("Surveyed", 0, 1, 2, 3, 4).at(2).feature(2, "MinorFissure", Discovery.SURVEYED);
    }

    @Test
    void taintSpreadsFadingAndShieldsHoldItBack() {
        Game game =
                fissured().facts(3, "shieldSuppression=90").play().advance(100).game();

        assertThat(IntStream.range(0, 5).mapToObj(index -> fact(game, index, "corruption")))
                .containsExactly(0.0, 1.5, 3.0, 0.0, 0.0);
    }

    @Test
    void anIgnoredFissureLeavesCluesAndEscalatesToAGate() {
        Engine roomy = Vale.modded("""
        override:
          placement: {landBudget: 2000, regionBudget: 2000, areaBudget: 2000}
          families: {Corruption: {budget: 2000}}
          features: {LesserGate: {count: [{most: 1}]}}
        """, "");
        Move first = fissured().play(roomy).advance(300);
        Game later = first.game().advance(600).game();

        assertThat(first.events())
                .contains(
                        new Event.Escalated("L2", "f1", "widening crack, which will not stay small", "Demon Fissure"));
        assertThat(first.game().knownLocations().stream()
                        .flatMap(each -> first.game().dossier(each.locationId()).hints().stream()))
                .extracting(LocationDossier.Hint::label)
                .containsExactly("a dark stain on the land");
        assertThat(later.dossier("L2").features().get(0).templateId()).isEqualTo("LesserGate");
        assertThat(fact(later, 2, "gateInfluence")).isEqualTo(70);
        assertThat(later.dossier("L2").derivedClass().id()).isEqualTo("BlightedField");
        assertThat(later.dossier("L2").tags()).contains("Tainted");
    }

    @Test
    void aShieldedFissureNeverGrows() {
        Game game =
                fissured().facts(2, "shieldSuppression=90").play().advance(2000).game();

        assertThat(game.dossier("L2").features().get(0).templateId()).isEqualTo("MinorFissure");
    }

    @Test
    void aHiddenFissureWorksUnannounced() {
        Move move =
                new Vale(1).feature(0, "MinorFissure", Discovery.HIDDEN).play().advance(180);

        assertThat(move.events()).isEqualTo(new Vale(1).play().advance(180).events());
        assertThat(fact(move.game(), 0, "corruption")).isEqualTo(5.4);
    }

    @Test
    void sealingAndCleansingReverseIt() {
        Game blighted = Vale.go(fissured().at(4).play().advance(900).game(), "L2");

        Game sealed = finish(blighted, "SurveyFeature", "Seal");
        Game cleansed = finish(sealed, "CleanseLand");

        assertThat(sealed.dossier("L2").sites().get(0).state()).isEqualTo(SiteState.SEALED);
        assertThat(fact(sealed, 2, "gateInfluence")).isZero();
        assertThat(fact(sealed, 2, "corruption")).isLessThan(15).isGreaterThan(fact(cleansed, 2, "corruption"));
        assertThat(cleansed.dossier("L2").tags()).doesNotContain("Tainted");
        assertThat(cleansed.dossier("L2").derivedClass().id()).isNotEqualTo("BlightedField");
    }

    @Test
    void sealingOneGateLeavesTheInfluenceOfAnother() {
        Game game = new Vale(3)
                .rich()
                .known("Surveyed", 0)
                .feature(0, "LesserGate", Discovery.SURVEYED)
                .feature(2, "LesserGate", Discovery.HIDDEN)
                .facts(0, "gateInfluence=70")
                .facts(1, "gateInfluence=52.5")
                .facts(2, "gateInfluence=70")
                .play();

        Game sealed = finish(game, "Seal");

        assertThat(IntStream.range(0, 3).mapToObj(index -> fact(sealed, index, "gateInfluence")))
                .containsExactly(35.0, 52.5, 70.0);
    }

    @Test
    void sealingASourceTakesAwayOnlyItsOwnKindOfInfluence() {
        Game game = new Vale(2)
                .rich()
                .known("Surveyed", 0)
                .feature(0, "LesserGate", Discovery.SURVEYED)
                .feature(1, "DemonGate", Discovery.HIDDEN)
                .facts(0, "gateInfluence=70")
                .play(Vale.modded("""
                        facts: {chill: {group: pressure, description: d, measure: source.influence.cold, fallback: 70}}
                        override: {features: {LesserGate: {influence: {kind: cold}}}}
                        """, ""));

        Game sealed = finish(game, "Seal");

        assertThat(fact(sealed, 0, "chill")).isZero();
        assertThat(fact(sealed, 0, "gateInfluence")).isEqualTo(70);
    }

    @Test
    void howTimeIsSplitMakesNoDifference() {
        Game game = Vale.VALENAR.newGame(Vale.SMALL);

        assertThat(Vale.saved(
                        game.advance(7).game().advance(333).game().advance(60).game()))
                .isEqualTo(Vale.saved(game.advance(400).game()));
    }

    @Test
    void changedFactsAndLabelsAreThoseThatGenerationWouldGive() {
        GameState after = GameState.of(
                Vale.VALENAR.newGame(Vale.SMALL).advance(280).game().playthrough());
        Topology topology = Topology.of(Vale.SMALL.locations());
        List<Location> pinned = new ArrayList<>();
        for (int index = 0; index < topology.size(); index++) {
            Map<String, Double> pins = Maps.toMap(after.truth(index).shifts().keySet(), after.facts(index)::get);
            pinned.add(Strips.pinned(Vale.SMALL.locations().get(index), pins));
        }

        List<Facts> expected = FactDerivation.resume(
                        TrialLocation.CATALOG, new HashNoise(), Vale.SMALL.seed(), pinned, topology)
                .byItsOwnFormulas()
                .facts();

        assertThat(IntStream.range(0, topology.size()))
                .anyMatch(index -> !after.truth(index).shifts().isEmpty());
        assertThat(IntStream.range(0, topology.size()).mapToObj(after::place))
                .containsExactlyElementsOf(
                        new Labeller(TrialLocation.CATALOG, Vale.VALENAR.rules()).label(topology, expected));
    }
}
