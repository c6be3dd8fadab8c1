package dev.landwright.placement;

import static dev.landwright.Heath.featuresOf;
import static dev.landwright.SpannedHeath.WORLD;
import static dev.landwright.SpannedHeath.edited;
import static dev.landwright.SpannedHeath.worldOf;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.Heath;
import dev.landwright.SpannedHeath;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.location.Location;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.Discovery;
import dev.landwright.placement.select.Decision;
import dev.landwright.placement.select.Outcome;
import dev.landwright.problem.ProblemException;
import dev.landwright.world.World;
import java.util.Collection;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpansTest {
    private static final Topology TOPOLOGY = Topology.of(WORLD.locations());

    private static Collection<List<Feature>> wholes(World world, String template) {
        return featuresOf(world, template).stream()
                .collect(groupingBy(feature -> feature.origin().wholeId()))
                .values();
    }

    private static int hops(Feature one, Feature other) {
        int from = TOPOLOGY.indexOf(one.locationId());
        return TOPOLOGY.hopsFrom(index -> index == from)[TOPOLOGY.indexOf(other.locationId())];
    }

    private static List<Long> adjoining(List<Feature> parts) {
        return parts.stream()
                .map(part ->
                        parts.stream().filter(other -> hops(part, other) == 1).count())
                .toList();
    }

    @Test
    void aLineHasTwoEndsAndNoForkAndIsCountedOnce() {
        assertThat(wholes(WORLD, "Highway")).hasSize(2).allSatisfy(parts -> {
            assertThat(parts).hasSizeBetween(6, 9);
            assertThat(parts.get(0).origin().wholeId()).isEqualTo(parts.get(0).id());
            assertThat(adjoining(parts))
                    .containsOnly(1L, 2L)
                    .filteredOn(count -> count == 1)
                    .hasSize(2);
        });
    }

    @Test
    void spacingAndConflictsHoldBetweenWholesButNotWithinOne() {
        List<List<Feature>> ranges = List.copyOf(wholes(WORLD, "Range"));

        assertThat(ranges)
                .hasSize(2)
                .allSatisfy(parts -> assertThat(adjoining(parts)).hasSize(4).doesNotContain(0L));
        assertThat(ranges.get(0)).allMatch(one -> ranges.get(1).stream().allMatch(other -> hops(one, other) >= 4));
    }

    @Test
    void aPartCrossesLandWithNoCapacityButSharesNoFullLocation() {
        World world = worldOf(edited("capacityBands: [35, 60]", "capacityBands: [85]"));
        World bare = worldOf(Heath.edited("capacityBands: [35, 60]", "capacityBands: [85]"));
        List<Feature> parts = featuresOf(world, "Highway");

        assertThat(parts).anyMatch(part -> bare.location(part.locationId()).capacity() == 0);
        assertThat(world.features())
                .filteredOn(feature -> !feature.origin().reserved())
                .extracting(Feature::locationId)
                .doesNotHaveDuplicates();
    }

    @Test
    void aWholeThatCannotReachItsSizeLeavesNothingAndSaysWhy() {
        Engine pack = edited("Location(wood < 50)", "Location(wood < 50, traffic > 80)", "size: 4}", "size: 40}");
        World world = worldOf(pack);

        assertThat(featuresOf(world, "Range")).isEmpty();
        assertThat(world.shortfalls().toString()).contains("2 of Range", "no room for its parts or clues");
        assertThat(pack.replay(world).ledger().decisions("Range"))
                .filteredOn(decision -> decision.outcome() == Outcome.INCOMPLETE)
                .extracting(Decision::reason)
                .isNotEmpty()
                .allMatch(reason -> reason.startsWith("A cluster that begins here stops at"));
    }

    @Test
    void eachClueOfATrailIsOneHopFartherAndPointsToTheLast() {
        assertThat(featuresOf(WORLD, "Lair")).hasSize(2).allSatisfy(lair -> {
            List<Feature> trail = WORLD.features().stream()
                    .filter(feature -> feature.origin().wholeId().equals(lair.id()))
                    .toList();
            assertThat(trail).map(clue -> hops(lair, clue)).containsExactly(0, 1, 2, 3, 4);
            for (int i = 1; i < trail.size(); i++) {
                assertThat(trail.get(i).origin().anchorId())
                        .isEqualTo(trail.get(i - 1).id());
                assertThat(trail.get(i).discovery()).isEqualTo(Discovery.HINTED);
            }
        });
    }

    @Test
    void aFeatureWhoseCluesFindNoPlaceIsNotPlaced() {
        World world = worldOf(edited("placement.allow($l, \"Print\");", ""));

        assertThat(featuresOf(world, "Lair")).isEmpty();
    }

    @Test
    void theStartsFeaturesAndSourcesHavePartsAndTrailsToo() {
        World world = worldOf(edited(
                "name: altar,",
                "name: altar, span: {size: 2}, clues: {way: {anyOf: [Print], trail: 2, within: 2}},",
                "influence: {kind: holy",
                "span: {shape: line, size: 3}\n    influence: {kind: holy"));
        Feature altar = featuresOf(world, "Altar").get(0);

        assertThat(world.features())
                .filteredOn(feature -> feature.origin().wholeId().equals(altar.id()))
                .extracting(Feature::templateId)
                .containsExactly("Altar", "Altar", "Print", "Print");
        assertThat(featuresOf(world, "Vault"))
                .map(part -> world.location(part.locationId()).fact("aura"))
                .containsExactly(80.0, 80.0, 80.0);
    }

    @Test
    void aClueStandsAloneSoThatNoChainForms() {
        World world = worldOf(edited("anyOf: [Print]", "anyOf: [Lair, Highway]"));

        assertThat(world.features())
                .filteredOn(feature -> feature.origin().reservation().equals("prints"))
                .isNotEmpty()
                .hasSize(4
                        * (int) featuresOf(world, "Lair").stream()
                                .filter(lair -> !lair.origin().reserved())
                                .count());
    }

    @Test
    void eachKindOfSourceKeepsItsOwnInfluence() {
        Location vault = WORLD.location(featuresOf(WORLD, "Vault").get(0).locationId());

        assertThat(vault.fact("aura")).isEqualTo(80);
        assertThat(WORLD.locations())
                .allMatch(each -> each.fact("aura") == Math.max(0, 80 - 20 * each.fact("vaultHops")))
                .allMatch(each -> each.fact("influence")
                        == Heath.WORLD.location(each.id()).fact("influence"));
    }

    @Test
    void worldsOfManySeedsAreValidWithDrawsAndNoSpacing() {
        Engine pack = edited(
                "count: {number: 2}\n    span",
                "minSpacing: 0\n    budget: 40\n    span",
                "families:\n  Wide",
                "draws: {one: {per: province, from: {Highway: 1, Range: 1, Lair: 1}}}\nfamilies:\n  Wide",
                "capacityBands: [35, 60]",
                "capacityBands: [70, 75]");

        assertThat(LongStream.rangeClosed(1, 8))
                .allSatisfy(seed -> assertThat(pack.validate(pack.generate(
                                WorldRequest.defaults().withSeed(seed).withLocations(300))))
                        .isEmpty());
    }

    @Test
    void aStoredWorldKeepsItsWholesAndStaysValidWhenThePackIsRetuned() {
        assertThat(worldOf(SpannedHeath.ENGINE)).isEqualTo(WORLD);
        assertThat(edited(
                                "name: Heath}\n\nterrain",
                                "name: Heath, version: 2}\n\nterrain",
                                "6..9",
                                "2",
                                "trail: 4",
                                "trail: 5",
                                "wood: 100",
                                "wood: 5")
                        .validate(WORLD))
                .isEmpty();
    }

    @Test
    void aSizeThatFollowsFromAParameterIsRounded() {
        World world = worldOf(edited(
                "span: {size: 4}",
                "span: {size: 5 * k}",
                "families:\n  Wide",
                "parameters: {k: {description: k., min: 0.5, max: 1, default: 0.5}}\nfamilies:\n  Wide"));

        assertThat(featuresOf(world, "Range")).hasSize(2 * 3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            size: 6..9 | size: 2.5 | size counts Locations
            size: 6..9 | size: 6..41 | 40
            span: {size: 4} | span: {shape: ring, size: 4} | cluster
            name: highway | maxPerLocation: 2\\n    minSpacing: 0\\n    name: highway | its maxPerLocation must be 1
            trail: 4, within: 1 | trail: 4 | A trail needs the most hops
            trail: 4, within: 1 | trail: 4, within: 5 | over the limit of 16 hops
            anyOf: [Altar] | anyOf: [Altar], trail: 2 | Put it under the clues of a template
            kind: holy | kind: holey | Did you mean "holy"?
            from: 1, reach: 2 | from: 1 | begins beyond its reach
            {sets: {wood: 100, lushness: 7}} | {reach: 1} | changes nothing
            {sets: {wood: 100, | {shifts: {wood: 1}, sets: {wood: 100, | wood is both shifted and set
            steepness * 0 | stepness | Did you mean "steepness"?
            lushness: 7 | lushnes: 7 | Did you mean "lushness"?
            """)
    void aMistakeIsRefusedWithItsCause(String text, String replacement, String message) {
        assertThatThrownBy(() -> edited(text, replacement.translateEscapes()))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(message);
    }
}
