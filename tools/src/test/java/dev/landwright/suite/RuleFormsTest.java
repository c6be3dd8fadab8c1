package dev.landwright.suite;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.WorldRequest;
import dev.landwright.check.Mods;
import dev.landwright.check.PackCheck;
import dev.landwright.diff.Edits;
import dev.landwright.engine.Engine;
import dev.landwright.explain.Explainer;
import dev.landwright.explain.RuleTrace;
import dev.landwright.placement.Feature;
import dev.landwright.source.SourceFile;
import dev.landwright.suite.report.Lcov;
import dev.landwright.suite.report.ReportText;
import dev.landwright.wording.Numbers;
import dev.landwright.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Totals, forall, inheritance and computed factors, as a mod's author meets them in test and diff. */
class RuleFormsTest {
    private static final String RULES = """
            rule "Briny" when
                $l : Location($s : salinity > 30 && < 60)
            then end
            rule "Pans" extends "Briny" when
                accumulate(Neighbour(of == $l, $m : moisture); $n : count(), $top : max($m); $n >= 2, $top < $s)
                forall($x : Neighbour(of == $l) Neighbour(this == $x, slopeAvg < 10))
            then placement.allow($l, "SaltPan"); end
            rule "Works" extends "Briny" when Location(this == $l, salinity % 2 == 0) then placement.allow($l, "Saltworks"); end
            rule "Drawn" when $c : Candidate(template == "Saltworks")
                accumulate(Nearby(candidate == $c, template == "SaltPan"); $n : count())
            then placement.favour($c, 1 + $n / 4); end
            rule "Keen" when $c : Candidate(template == "Orchard", $s : salinity) then placement.bias($c, $s / 5); end
            """;

    private static Engine mod(String catalog, String rules) {
        return Engine.load(Mods.of(SaltMod.CATALOG + catalog, rules));
    }

    private static Suites suites(Engine mod, String yaml) {
        return Suites.of(mod, List.of(new SourceFile("rules/mod.test.yaml", yaml)));
    }

    private static void passes(Engine mod, String yaml) {
        assertThat(ReportText.of(suites(mod, yaml).run(), false))
                .containsPattern("^[1-9]\\d* tests?: \\d+ passed, 0 failed");
    }

    @Test
    void aFailureShowsWhatWasFoundAndWorkedOut() {
        String report = ReportText.of(suites(mod("", RULES), """
                cases:
                  pan:
                    given: {facts: {salinity: 20}, neighbours: {east: {facts: {moisture: 70, slopeAvg: 12}}}}
                    expect: {gates: SaltPan}
                  alone: {given: {facts: {salinity: 40}}, expect: {gates: SaltPan}}
                  drawn: {given: {candidate: Saltworks, features: {SaltPan: {hops: 1}}}, expect: {synergy: 2}}
                  keen: {given: {candidate: Orchard, facts: {salinity: 80}}, expect: {bias: 16}}
                """).run(), false);

        assertThat(report)
                .contains(
                        "rules/mod.drl:2:24: salinity > 30, was 20 (inherited)",
                        "rules/mod.drl:5:5: found 1 (east); $n was 1; $top was 70; $l.salinity was 20",
                        "rules/mod.drl:6:5: found 1, and it fails for east; at east: slopeAvg < 10, was 12",
                        "rules/mod.drl:5:5: found none, so there is no max",
                        "the factor 1 + $n / 4 was 1.25 ($n was 1)",
                        "the factor $c.salinity / 5 was 16 ($c.salinity was 80), which counts as 10");
    }

    @Test
    void mutationReachesEveryFormAndCountsAnInheritedConditionOnce() {
        Mutations untested = suites(
                        mod("", RULES), "cases: {none: {given: {facts: {salinity: 5}}, deny: {classes: SaltFlat}}}")
                .mutate();

        assertThat(untested.unnoticed())
                .extracting(Object::toString)
                .hasSize(untested.made())
                .containsOnlyOnce("salinity < 60 becomes salinity < 59", "drop salinity > 30")
                .contains(
                        "$n >= 2 becomes $n >= 3",
                        "drop $top < $l.salinity",
                        "$top : max(moisture) becomes $top : min(moisture)",
                        "slopeAvg < 10 becomes slopeAvg < 11",
                        "salinity % 2 == 0 becomes salinity % 3 == 0",
                        "1 + $n / 4 becomes 1 + $n / 5",
                        "$c.salinity / 5 becomes $c.salinity / 4")
                .noneMatch(change -> change.startsWith("drop accumulate(Nearby"));
    }

    @Test
    void aChangeToAnInheritedConditionIsNoticedThroughAnyRule() {
        Mutations tested = suites(mod("", RULES), """
                cases:
                  works: {given: {facts: {salinity: 60}}, deny: {gates: Saltworks}}
                  drawn: {given: {candidate: Saltworks, features: {SaltPan: {hops: 1}}}, expect: {synergy: 1.25}}
                """).mutate();

        assertThat(tested.unnoticed())
                .extracting(Object::toString)
                .contains("salinity < 60 becomes salinity < 59")
                .doesNotContain("salinity < 60 becomes salinity < 61", "1 + $n / 4 becomes 1 + $n / 5");
    }

    @Test
    void aModIsNotMeasuredOnTheLinesOfItsBase() {
        Suites suites = suites(
                mod(
                        "",
                        "rule \"Mine\" extends \"A vein needs ore in the rock\" when then placement.allow($l, \"SaltPan\"); end"),
                "cases: {ore: {given: {facts: {orePotential: 100}}, expect: {gates: SaltPan}}}");

        assertThat(suites.run().passed()).isOne();
        assertThat(suites.mutate().made()).isZero();
        assertThat(Lcov.of(suites.coverage()).lines().filter(line -> line.startsWith("DA:")))
                .containsExactly("DA:1,1");
    }

    @Test
    void aRuleThatIsDisabledOrRemovedStillLendsItsConditions() {
        String child = """
                rule "Off" enabled false when $l : Location(salinity > 50) then placement.allow($l, "Orchard"); end
                rule "On" extends "Off" when then placement.allow($l, "Saltworks"); end
                rule "Mine" extends "A vein needs ore in the rock" when then placement.allow($l, "SaltPan"); end
                """;
        passes(mod("remove: {rules: [A vein needs ore in the rock]}", child), """
                cases:
                  rich: {given: {facts: {orePotential: 100, salinity: 60}}, expect: {gates: [SaltPan, Saltworks]}, deny: {gates: [OreVein, Orchard]}}
                  poor: {given: {facts: {orePotential: 0, salinity: 0}}, deny: {gates: [SaltPan, Saltworks]}}
                """);
    }

    @Test
    void aRuleOfPlayTotalsAndQuotesWhatItFound() {
        passes(mod("play: {blockers: {crowded: 'There are {actual} here.'}}", """
                rule "Crowded" when $o : Offer(activity == "GatherMaterials") Location($w : moisture)
                    accumulate(Feature(template in ("OreVein", "QuarryFace")); $n : count(); $n > 1 && < $w)
                    forall($f : Feature() Feature(this == $f, !hostile))
                then activities.block($o, "crowded", 1, $n); end
                """), """
                given: {facts: {moisture: 50}}
                cases:
                  two: {given: {features: {OreVein: {}, QuarryFace: {}}}, expect: {blockers: {GatherMaterials: crowded}}}
                  one: {given: {features: {OreVein: {}}}, deny: {blockers: {GatherMaterials: crowded}}}
                  foe: {given: {features: {OreVein: {}, QuarryFace: {}, BanditCamp: {}}}, deny: {blockers: {GatherMaterials: crowded}}}
                """);
    }

    @Test
    void theRulesThatTheManualShowsAreSound() throws IOException {
        String shown = Pattern.compile("(?s)```drl\n(rule .*?)```")
                .matcher(Files.readString(Path.of("../docs/rules.md")))
                .results()
                .map(block -> block.group(1).replaceAll("(rule|extends) \"", "$1 \"Shown: "))
                .collect(joining());

        assertThat(shown).contains("accumulate", "extends");
        assertThat(PackCheck.withoutCitadels(Mods.of("", shown)).problems()).isEmpty();
    }

    @Test
    void explainShowsTheFactorThatAPlacedFeatureGot() {
        Engine mod = mod("", """
                rule "Anywhere" when $l : Location() then placement.allow($l, "Orchard"); end
                rule "Keen" when $c : Candidate(template == "Orchard", $s : slopeAvg) then placement.bias($c, 1 + $s / 100); end
                """);
        World world = mod.generate(WorldRequest.defaults().withLocations(400)).world();
        Feature orchard = world.features().stream()
                .filter(each -> each.templateId().equals("Orchard"))
                .findFirst()
                .orElseThrow();

        assertThat(new Explainer(mod, world)
                        .feature("Orchard", orchard.locationId())
                        .rules())
                .flatExtracting(RuleTrace::factors)
                .singleElement()
                .asString()
                .startsWith("the factor 1 + $c.slopeAvg / 100 was "
                        + Numbers.text(orchard.origin().score().storyBias()) + " (");
    }

    @Test
    void diffReportsAnEditToAParentInEachRuleThatExtendsIt() {
        assertThat(Edits.between(
                        mod("", RULES),
                        mod(
                                "",
                                RULES.replace("< 60", "< 70")
                                        .replace("$n >= 2", "$n >= 3")
                                        .replace("\"Keen\"", "\"Keen\" enabled false"))))
                .extracting(Object::toString)
                .satisfiesExactly(
                        keen -> assertThat(keen).contains("Keen"),
                        pans -> assertThat(pans).contains("Pans", "salinity < 70", "$n >= 3"),
                        works -> assertThat(works).contains("Works", "salinity < 70"));
    }
}
