package dev.landwright;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.check.PackCheck;
import dev.landwright.diff.Edits;
import dev.landwright.diff.WorldDiff;
import dev.landwright.explain.Explainer;
import dev.landwright.factsheet.FactSheet;
import dev.landwright.pack.PackFiles;
import dev.landwright.placement.Feature;
import dev.landwright.suite.Suites;
import dev.landwright.suite.junit.PackTests;
import dev.landwright.world.World;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The manual's calls into the tools take the types that a host holds. */
class ManualCallsTest {

    @Test
    void theToolsTakeAHostsOwnTypes() {
        PackFiles files = PackFiles.read(Path.of("../examples/ironway"));
        Landwright landwright = Landwright.load(files);
        World world =
                landwright.generate(WorldRequest.defaults().withLocations(150)).world();
        Feature first = world.features().get(0);

        assertThat(List.of(PackCheck.of(files), PackCheck.withoutCitadels(files)))
                .allMatch(report -> report.problems().isEmpty());
        assertThat(new Explainer(landwright, world)
                        .feature(first.templateId(), first.locationId())
                        .gate())
                .isNotEmpty();
        assertThat(FactSheet.of(landwright, world).facts()).isNotEmpty();
        assertThat(WorldDiff.between(world, world).differs()).isFalse();
        assertThat(Edits.between(landwright, Landwright.builtIn())).isNotEmpty();
        assertThat(Suites.of(landwright).withoutSeeds().run().failed()).isZero();
        assertThat(PackTests.of(landwright)).isNotEmpty();
    }
}
