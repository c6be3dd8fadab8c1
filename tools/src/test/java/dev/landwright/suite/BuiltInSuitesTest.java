package dev.landwright.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.engine.Engine;
import dev.landwright.suite.junit.PackTests;
import dev.landwright.suite.report.ReportText;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class BuiltInSuitesTest {
    private static final Suites SUITES = Suites.of(Engine.load(Path.of("..")));

    @TestFactory
    Stream<DynamicNode> theBuiltInPack() {
        return PackTests.of(SUITES);
    }

    @Test
    void everyRuleBothFiresAndDoesNot() {
        Coverage coverage = SUITES.coverage();
        assertThat(coverage.rules().stream().map(Coverage.OfRule::covered))
                .as(ReportText.of(coverage))
                .containsOnly(true);
    }

    @Test
    @Tag("slow")
    void atLeastNineMutationsInTenAreNoticed() {
        Mutations mutations = SUITES.mutate();
        assertThat(mutations.made()).isPositive();
        assertThat(mutations.percent()).as(ReportText.of(mutations)).isGreaterThanOrEqualTo(90);
    }
}
