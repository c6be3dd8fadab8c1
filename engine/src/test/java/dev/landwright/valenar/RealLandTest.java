package dev.landwright.valenar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.math.PairedStatsAccumulator;
import com.google.common.math.Quantiles;
import dev.landwright.TrialLocation;
import dev.landwright.location.Location;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.placement.Feature;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** The built-in pack on other people's maps. As {@code SharedWorldsTest}, it runs only where those are named. */
class RealLandTest {
    private static final String SHARED = System.getProperty("landwright.shared", System.getenv("LANDWRIGHT_SHARED"));
    private static final List<String> MAPS = List.of(
            "baltic",
            "estonia",
            "west-mediterranean",
            "olympic",
            "azgaar/coarse.json",
            "azgaar/default.json",
            "azgaar/rouvraines.json",
            "azgaar/tiny-1.97.json",
            "azgaar/beisfia.json",
            "azgaar/large.json.gz");

    /** On less land, nearly every count is 0 or 1. */
    private static final int FEWEST_TO_COMPARE = 100;

    @Test
    void mostLandIsEmptyAndCountsFollowTheLand() {
        assumeTrue(SHARED != null && !SHARED.isBlank(), "no folder of shared worlds is named");
        Map<String, PairedStatsAccumulator> commons = new TreeMap<>();
        for (String map : MAPS) {
            GeneratedWorld made =
                    TrialLocation.VALENAR.generate(TrialLocation.VALENAR.open(Path.of(SHARED, "worlds", map)));
            World world = made.world();
            Set<String> held = Set.copyOf(Lists.transform(world.features(), Feature::locationId));
            Multiset<String> counts = HashMultiset.create(Lists.transform(world.features(), Feature::templateId));
            List<Location> land = world.locations().stream()
                    .filter(each -> each.kind().isLand())
                    .toList();
            double size = land.size();

            assertThat(land.stream().filter(each -> !held.contains(each.id())).count() / size)
                    .as(map)
                    .isBetween(0.55, 0.8);
            if (size < FEWEST_TO_COMPARE) {
                continue;
            }
            // For each land Location, or every count would follow the size of the map.
            TrialLocation.CATALOG.templates().stream()
                    .filter(template -> template.rarity().equals("common"))
                    .map(FeatureTemplate::id)
                    .forEach(id -> commons.computeIfAbsent(id, first -> new PairedStatsAccumulator())
                            .add(made.ledger().landSuiting(id) / size, counts.count(id) / size));
        }

        assertThat(Quantiles.median()
                        .compute(commons.values().stream()
                                .map(PairedStatsAccumulator::pearsonsCorrelationCoefficient)
                                .toList()))
                .isGreaterThan(0.6);
    }
}
