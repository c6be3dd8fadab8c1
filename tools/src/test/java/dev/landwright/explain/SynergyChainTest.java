package dev.landwright.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.WorldRequest;
import dev.landwright.check.Mods;
import dev.landwright.check.PackCheck;
import dev.landwright.engine.Engine;
import dev.landwright.placement.Feature;
import dev.landwright.source.SourceFile;
import dev.landwright.suite.Suites;
import dev.landwright.suite.report.ReportText;
import dev.landwright.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A favours B and B favours C, but a Feature that a synergy placed gives none. */
class SynergyChainTest {
    private static final String CATALOG = """
            features:
              A: &a {name: A, description: d, family: Landmark, rarity: common, kinds: [land-inland], weights: {isLand: 1}, minSpacing: 0}
              B: {<<: *a, placedBy: synergy}
              C: {<<: *a, placedBy: synergy}
            override: {placement: {capacityScore: 1000}}
            """;
    private static final String RULES = """
            rule "All" when $l : Location() then placement.allow($l, "A"); placement.allow($l, "B"); placement.allow($l, "C"); end
            rule "B by A" when $c : Candidate(template == "B") exists Nearby(candidate == $c, template == "A") then placement.favour($c, 1.5); end
            rule "C by B" when $c : Candidate(template == "C") %s then placement.favour($c, %s); end
            """;
    private static final String NEAR_B = "exists Nearby(candidate == $c, template == \"B\")";
    private static final String NEAR_A = "exists Nearby(candidate == $c, template == \"A\")";
    private static final Engine CHAIN = Engine.load(Mods.of(CATALOG, RULES.formatted(NEAR_B, 1.5)));

    private static List<String> problems(String condition, double factor) {
        return Mods.brief(PackCheck.of(Mods.of(CATALOG, RULES.formatted(condition, factor)))
                .problems());
    }

    @Test
    void checkRefusesTheChain() {
        assertThat(problems(NEAR_B, 1.5))
                .singleElement()
                .asString()
                .startsWith("rules/mod.drl:3: This rule never fires: only a synergy can place B");
        assertThat(problems("(" + NEAR_B + " or " + NEAR_A + ")", 1.5)).isEmpty();
    }

    @Test
    void checkRefusesASynergyThatNoFeatureRaises() {
        assertThat(List.of(problems("", 1.5), problems(NEAR_A, 0.5)))
                .allSatisfy(found -> assertThat(found)
                        .singleElement()
                        .asString()
                        .contains("C is placed only by synergy, and no Feature can raise its score"));
        assertThat(problems(NEAR_A.replace("exists", "not"), 0.5)).isEmpty();
    }

    @Test
    void aTestOfTheSecondLinkFails() {
        String suite = "cases: {chain: {given: {candidate: C, features: {B: {hops: 1}}}, expect: {synergy: 1.5}}}";

        assertThat(ReportText.of(
                        Suites.of(CHAIN, List.of(new SourceFile("c.test.yaml", suite)))
                                .run(),
                        false))
                .contains("B is 1 hop away, but a synergy placed it, so it gives none itself.", "1 failed");
    }

    @Test
    void explainNamesTheFeatureThatCannotHelp() {
        World world = CHAIN.generate(WorldRequest.defaults().withLocations(200)).world();
        Feature b = world.features().stream()
                .filter(feature -> feature.templateId().equals("B"))
                .findFirst()
                .orElseThrow();

        assertThat(ExplanationText.of(new Explainer(CHAIN, world).feature("C", b.locationId())))
                .contains(b.id() + " is 0 hops away, but a synergy placed it", "found " + b.id())
                .doesNotContain("found none");
    }
}
