package dev.landwright.placement;

import static dev.landwright.Heath.WORLD;
import static dev.landwright.Heath.featuresOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.landwright.Heath;
import dev.landwright.engine.Engine;
import dev.landwright.location.Location;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.PlacedBy;
import dev.landwright.placement.select.Ledger;
import dev.landwright.placement.select.Outcome;
import dev.landwright.placement.select.Placement;
import dev.landwright.problem.ProblemException;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlacerTest {
    private static final Topology TOPOLOGY = Topology.of(WORLD.locations());
    private static final Ledger LEDGER = Heath.GENERATION.ledger();

    private static int hops(String from, String to) {
        return TOPOLOGY.hopsFrom(index -> index == TOPOLOGY.indexOf(from))[TOPOLOGY.indexOf(to)];
    }

    private static World worldWith(String text, String replacement) {
        Engine engine = Heath.edited(text, replacement);
        GeneratedWorld generation = engine.generate(Heath.REQUEST);
        assertThat(engine.validate(generation)).isEmpty();
        return generation.world();
    }

    @Test
    void theStoryComesFirst() {
        assertThat(WORLD.features().stream()
                        .map(feature -> feature.origin().reserved())
                        .distinct())
                .containsExactly(true, false);
        assertThat(WORLD.features().get(0).templateId()).isEqualTo("Rift");
        assertThat(featuresOf(WORLD, "Altar")).extracting(Feature::locationId).containsExactly(WORLD.startLocationId());
        assertThat(WORLD.location(WORLD.startLocationId()).fact("haven")).isEqualTo(100);
    }

    @Test
    void influenceFallsEvenlyWithEachHop() {
        List<Feature> rifts = featuresOf(WORLD, "Rift");
        for (Location location : WORLD.locations()) {
            int nearest = rifts.stream()
                    .mapToInt(rift -> hops(rift.locationId(), location.id()))
                    .min()
                    .orElseThrow();
            assertThat(location.fact("influence")).isEqualTo(Math.max(0, 100 - 25 * nearest));
        }
    }

    @Test
    void theQueueTakesTheBestScoreFirst() {
        List<Double> totals = worldWith("placement.favour($c, 1.6)", "placement.favour($c, 1)").features().stream()
                .filter(feature -> !feature.origin().reserved())
                .map(feature -> feature.origin().score().total())
                .toList();

        assertThat(totals).hasSizeGreaterThan(40);
        for (int i = 1; i < totals.size(); i++) {
            assertThat(totals.get(i)).isLessThanOrEqualTo(totals.get(i - 1) + 0.003);
        }
    }

    @Test
    void suitabilityIsTheWeightedSumOverThePositiveWeights() {
        for (Feature spring : featuresOf(WORLD, "Spring")) {
            Location location = WORLD.location(spring.locationId());
            Score score = spring.origin().score();
            assertThat(score.suitability())
                    .isCloseTo((3 * location.fact("moisture") - location.fact("blight")) / 300, within(0.001));
            assertThat(score.seededNoise()).isBetween(0.9, 1.1);
        }
    }

    @Test
    void theSpacingPenaltyIsTheDistanceOverThePreferredOne() {
        List<Feature> groves = featuresOf(WORLD, "Grove");
        for (int i = 1; i < groves.size(); i++) {
            String here = groves.get(i).locationId();
            int nearest = groves.subList(0, i).stream()
                    .mapToInt(earlier -> hops(earlier.locationId(), here))
                    .min()
                    .orElseThrow();
            assertThat(groves.get(i).origin().score().spacingPenalty())
                    .isEqualTo(Math.min(1, nearest / 4.0))
                    .isGreaterThanOrEqualTo(0.5);
        }
        assertThat(groves).anyMatch(grove -> grove.origin().score().spacingPenalty() < 1);
    }

    @Test
    void synergyIsCappedAndMakesNoChains() {
        List<Feature> inns = featuresOf(WORLD, "Inn");

        assertThat(inns)
                .extracting(inn -> inn.origin().score().synergy())
                .contains(2.0)
                .isSubsetOf(1.6, 2.0);
        assertThat(inns)
                .allMatch(inn -> inn.origin().step() == PlacedBy.SYNERGY
                        && inn.reasonTags().contains("synergy:Inns follow roads and inns")
                        && featuresOf(WORLD, "Road").stream()
                                .anyMatch(road -> hops(road.locationId(), inn.locationId()) <= 2));
    }

    @Test
    void biasFollowsTheStart() {
        for (Feature grove : featuresOf(WORLD, "Grove")) {
            assertThat(grove.origin().score().storyBias())
                    .isEqualTo(hops(WORLD.startLocationId(), grove.locationId()) <= 3 ? 1.5 : 1);
        }
    }

    @Test
    void aConflictHoldsWhicheverCameFirst() {
        for (String template : List.of("Spring", "Tannery")) {
            assertThat(LEDGER.decisions(template))
                    .filteredOn(decision -> decision.outcome() == Outcome.CONFLICT)
                    .isNotEmpty()
                    .allMatch(decision -> decision.rules().get(0).name().equals("Foul things spoil springs")
                            && !decision.rivalIds().get(0).startsWith(template));
        }
    }

    @Test
    void aForbidBeatsAnAllow() {
        assertThat(WORLD.locations())
                .filteredOn(location -> location.tags().contains("Wet") && location.fact("blight") > 50)
                .isNotEmpty()
                .allMatch(location -> LEDGER.decision("Spring", location.id()).outcome() == Outcome.GATE_CLOSED);
    }

    @Test
    void aReplayGivesTheSameFeaturesAndReasons() {
        Placement replay = Heath.ENGINE.replay(Heath.parse(Heath.json(WORLD)));

        assertThat(replay.features()).isEqualTo(WORLD.features());
        assertThat(replay.ledger().decisions("Spring")).isEqualTo(LEDGER.decisions("Spring"));
    }

    @Test
    void aBudgetOfZeroDisablesATemplate() {
        assertThat(featuresOf(worldWith("name: grove,", "name: grove, budget: 0,"), "Grove"))
                .isEmpty();
    }

    @Test
    void aTemplateMayShareALocationWithItself() {
        World world = worldWith("name: grove,", "name: grove, minSpacing: 0, maxPerLocation: 2,");

        assertThat(featuresOf(world, "Grove")).anyMatch(grove -> grove.id().endsWith("#2"));
    }

    @Test
    void aMinCountThatCannotBeMetIsReportedWithItsCause() {
        assertThat(worldWith("name: cairn,", "name: cairn, minCount: 50, budget: 10,")
                        .shortfalls())
                .singleElement()
                .asString()
                .matches(
                        "A count asks for 50 of Cairn, but (\\d) could be placed: .*the budget of \\1 for Cairn\\)\\.");
        assertThat(worldWith("name: grove,", "name: grove, minCount: 300, budget: 2000,")
                        .shortfalls())
                .singleElement()
                .asString()
                .contains("gate closed at ", "too near another at ");
    }

    @Test
    void aWorldWithNoFitStartNamesTheRulesThatFailed() {
        long land = WORLD.locations().stream()
                .filter(location -> location.kind().isLand())
                .count();

        assertThatThrownBy(() -> Heath.edited("haven > 0", "haven > 100").generate(Heath.REQUEST))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("No Location can be the start.")
                .hasMessageContaining("rules/start.drl:1:1: The start condition \"sheltered\" failed at " + land
                        + " of " + land + " land Locations.");
    }

    @Test
    void aSlotThatCannotBeFilledIsNamed() {
        assertThatThrownBy(() ->
                        Heath.edited("name: altar,", "name: altar, budget: 0,").generate(Heath.REQUEST))
                .hasMessageContaining("None of Altar could fill \"altar\"");
        assertThatThrownBy(() -> Heath.edited("blight >= 20", "blight > 100").generate(Heath.REQUEST))
                .hasMessageContaining("None of Ash can stand within 2 hops of Rift@");
    }

    @Test
    void aWorldTooSmallForAZoneSaysSo() {
        assertThatThrownBy(() -> Heath.ENGINE.generate(Heath.REQUEST.withLocations(5)))
                .hasMessageContaining("No Haven fits: it needs 3 land Provinces");
    }
}
