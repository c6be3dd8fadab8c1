package dev.landwright.placement;

import static dev.landwright.Heath.featuresOf;
import static dev.landwright.SpannedHeath.WORLD;
import static dev.landwright.SpannedHeath.edited;
import static dev.landwright.SpannedHeath.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Lists;
import dev.landwright.Game;
import dev.landwright.SpannedHeath;
import dev.landwright.Vale;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.location.Location;
import dev.landwright.location.graph.Topology;
import dev.landwright.placement.story.ChangedLand;
import dev.landwright.play.moves.GameState;
import dev.landwright.world.World;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LandChangesTest {
    private static final String SETS = "{sets: {wood: 100, lushness: 7}}";
    private static final String SHIFTS = "{shifts: {moisture: 10 + steepness * 0}, from: 1, reach: 2}";
    private static final World UNTOUCHED =
            worldOf(edited("effects:\n      - " + SETS + "\n      - " + SHIFTS, "effects: []"));

    private static List<Location> ranges(World world) {
        return Lists.transform(featuresOf(world, "Range"), part -> world.location(part.locationId()));
    }

    @Test
    void setFactsStandCoveragesGiveWayAndClassesFollow() {
        assertThat(ranges(WORLD)).hasSize(8).allSatisfy(ground -> {
            assertThat(ground.facts().asMap())
                    .containsAllEntriesOf(Map.of("wood", 100.0, "open", 0.0, "ponds", 0.0, "lushness", 7.0));
            assertThat(ground.derivedClass()).isEqualTo("Wood");
            assertThat(UNTOUCHED.location(ground.id()).derivedClass()).isEqualTo("Heath");
            assertThat(ground.cell().borders())
                    .allMatch(border -> WORLD.location(border.neighbourId()).fact("shade") == 100);
        });
    }

    @Test
    void aShiftFadesFromTheNearestPartAndActsOnceForTheWhole() {
        World world = worldOf(edited("span: {size: 4}", "span: {size: 4}\n    count: {number: 1}"));
        List<Location> ranges = List.copyOf(ranges(world));
        int[] hops = Topology.of(world.locations())
                .hopsFrom(index -> ranges.contains(world.locations().get(index)));

        assertThat(ranges).hasSize(4);
        for (int index = 0; index < hops.length; index++) {
            double was = UNTOUCHED.locations().get(index).fact("moisture");
            double shift = hops[index] == 1 ? 10 : hops[index] == 2 ? 5 : 0;
            assertThat(world.locations().get(index).fact("moisture"))
                    .isCloseTo(Math.min(100, was + shift), within(0.001));
        }
    }

    @Test
    void placementIsJudgedOnTheLandBeforeWhichTheWorldRecords() {
        assertThat(WORLD.features()).isEqualTo(UNTOUCHED.features());
        assertThat(Lists.transform(ChangedLand.undone(WORLD.locations()), Location::facts))
                .isEqualTo(Lists.transform(UNTOUCHED.locations(), Location::facts));
        assertThat(SpannedHeath.ENGINE.replay(WORLD).features()).isEqualTo(WORLD.features());
    }

    @Test
    void factsThatReadClassesAndScopesFollow() {
        World world = worldOf(edited("maxAround(wood)", "'mean(classes contains \"Wood\" per province) * 100'"));

        assertThat(ranges(world)).isNotEmpty().allSatisfy(ground -> {
            List<Location> province = world.locations().stream()
                    .filter(each ->
                            each.cell().provinceId().equals(ground.cell().provinceId()))
                    .toList();
            long wooded = province.stream()
                    .filter(each -> each.classes().contains("Wood"))
                    .count();
            assertThat(ground.fact("shade"))
                    .isCloseTo(100.0 * wooded / province.size(), within(0.002))
                    .isGreaterThan(ground.factsBefore().get("shade"));
        });
    }

    @Test
    void shiftsAddUpAndTheLaterSetWins() {
        World world = worldOf(edited(
                SETS, "{sets: {steepness: 1}}\n      - {sets: {steepness: 20}}\n      - {shifts: {steepness: 3}}"));

        assertThat(ranges(world)).isNotEmpty().allMatch(ground -> ground.fact("steepness") == 23);
    }

    @Test
    void playAndItsSavesKeepTheChangeEvenUnderAnotherPack() {
        String mod = "override: {features: {OreVein: {effects: {sets: {forestCoverage: 90}}}}}";
        Engine pack = Vale.modded(mod, "");
        World world = pack.generate(WorldRequest.defaults().withSeed(3).withLocations(150))
                .world();
        int mine = Topology.of(world.locations())
                .indexOf(featuresOf(world, "OreVein").get(0).locationId());

        for (Engine opener : List.of(pack, Vale.VALENAR)) {
            Game game = Vale.open(opener, Vale.saved(pack.newGame(world)));
            assertThat(GameState.of(game.playthrough()).facts(mine))
                    .isEqualTo(world.locations().get(mine).facts());
        }
        assertThat(world.locations().get(mine).fact("forestCoverage")).isEqualTo(90);
    }
}
