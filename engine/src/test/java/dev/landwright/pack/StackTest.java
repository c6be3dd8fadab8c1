package dev.landwright.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.Overriding;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.rules.RuleBook;
import dev.landwright.source.Problems;
import dev.landwright.world.PackStamp;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mods on Ironway, with two more rules of the tests' own beneath them. */
class StackTest {
    private static final PackSources GAME = PackSources.read(Path.of("../examples/ironway"));
    private static final PackFiles RULES = mod("rules", "", "", """
            rule "Mills" when $l : Location(timber >= 50, 10 < river, coal > 90 || coal > 5 && farmland > 1) then placement.allow($l, "Sawmill"); end
            rule "Near" when $c : Candidate(template == "Port") exists Nearby(candidate == $c, template == "Sawmill", hops <= 2) then placement.favour($c, 2); end
            rule "Big mills" extends "Mills" when Location(this == $l, traffic > 3) then placement.allow($l, "Ironworks"); end
            """);

    private record Read(LoadedPack pack, RuleBook rules) {
        List<String> overrides() {
            return Stream.concat(pack.overridings().stream(), rules.overridings().stream())
                    .filter(Overriding::contested)
                    .map(each -> each.toString().replaceAll("catalogs/mod.yaml:|rules/mod.drl:", ""))
                    .toList();
        }

        String rule(String name) {
            return rules.rules().stream()
                    .filter(rule -> rule.name().equals(name))
                    .map(rule -> rule.conditions().toString())
                    .findFirst()
                    .orElse("");
        }
    }

    private static PackFiles mod(String id, String manifest, String catalog, String rules) {
        return PackFiles.of(Map.of(
                "content/pack.yaml",
                "pack:\n  id: " + id + "\n  name: M\n" + (manifest.contains("base:") ? "" : "  base: ironway\n")
                        + manifest.indent(2),
                "catalogs/mod.yaml",
                catalog,
                "rules/mod.drl",
                rules));
    }

    private static PackFiles asking(String id, String manifest) {
        return mod(id, manifest, "", "");
    }

    private static PackFiles saying(String id, String catalog) {
        return mod(id, "", catalog, "");
    }

    private static Read read(PackFiles... mods) {
        Problems problems = new Problems();
        LoadedPack pack = LoadedPack.read(GAME.withMods(List.of(mods)), problems);
        RuleBook rules = RuleBook.read(pack, problems);
        problems.throwIfAny();
        return new Read(pack, rules);
    }

    private static List<String> order(PackFiles... mods) {
        return read(mods).pack().mods().stream().map(StackedMod::id).toList();
    }

    private static String problem(PackFiles... mods) {
        List<Problem> all =
                catchThrowableOfType(ProblemException.class, () -> read(mods)).problems();
        assertThat(all).hasSize(1);
        return all.get(0).file() + ":" + all.get(0).line() + ": " + all.get(0).message();
    }

    @Test
    void manifestsOrderTheModsAndThenTheUsersListDoes() {
        PackFiles a = asking("a", "");
        PackFiles b = asking("b", "");

        assertThat(order(b, a)).containsExactly("b", "a");
        assertThat(order(asking("c", "requires: {a: any}"), b, a)).containsExactly("b", "a", "c");
        assertThat(order(asking("c", "after: [a, absent]"), a, b)).containsExactly("a", "c", "b");
        assertThat(order(asking("c", "base: b"), b, a)).containsExactly("b", "c", "a");
    }

    @ParameterizedTest
    @CsvSource({
        "1.10, 1.9.., true",
        "1.9, 1.10.., false",
        "2.4.1, 2, true",
        "20, 2, false",
        "2, 2.0, true",
        "3.9, 1.2..3, true",
        "4, 1.2..3, false",
        "1.1, ..1, true",
        "v1.3, 1.2.., true",
        "autumn, any, true",
        "autumn, spring, false"
    })
    void versionsAreComparedPartByPart(String version, String range, boolean within) {
        PackFiles a = asking("a", "version: " + version);
        PackFiles requiring = asking("b", "requires: {a: " + range + "}");
        PackFiles refusing = asking("b", "refuses: {a: " + range + "}");

        assertThat(order(a, within ? requiring : refusing)).containsExactly("a", "b");
        assertThat(problem(a, within ? refusing : requiring))
                .startsWith("b:content/pack.yaml:5: \"b\" " + (within ? "refuses" : "requires") + " \"a\"")
                .contains("a:content/pack.yaml:");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            requires: {gone: any} | 5: "b" requires "gone", which is not loaded.
            requires: {ironway: 2..} | 5: "b" requires "ironway" in version 2.., but it is 1 at
            requires: {a: ">=1"} | 5: ">=1" is no range of versions.
            requires: {a: 1.x} | 5: "1.x" is no range of versions.
            require: {a: 1} | 5: Unknown key "require". Did you mean "requires"?
            base: ironwy | 4: This is a mod of "ironwy", which is not loaded. Did you mean "ironway"?
            base: built-in | 4: This is a mod of "built-in", which is not loaded. Load
            base: ../ironway | 4: This is a mod of "../ironway", which is not loaded. A base is the id
            base: | 2: "b" has no base, so it is a game and not a mod.
            """)
    void aModThatCannotBeStackedGetsOneProblem(String manifest, String message) {
        assertThat(problem(asking("a", ""), mod("b", manifest, "nonsense: 1", ""), asking("c", "requires: {a: 1}")))
                .startsWith("b:content/pack.yaml:" + message);
    }

    @Test
    void aCircleAndATwinAreNamed() {
        assertThat(problem(asking("c", "after: a"), asking("a", "after: b"), asking("b", "requires: {a: any}")))
                .contains("\"a\" (a:content/pack.yaml:2), \"b\" (b:content/pack.yaml:2), \"a\".");
        assertThat(problem(asking("a", ""), asking("a", "version: 2")))
                .contains("the id \"a\", in the versions 1 and 2");
    }

    @Test
    void theLaterValueWinsAndTheHashKnowsTheOrder() {
        PackFiles a = saying("a", "override: {placement: {landBudget: 100}, features: {Port: {name: Dock}}}");
        PackFiles b = saying("b", "override: {placement: {landBudget: 200}, features: {Port: {budget: 2}}}");
        Read read = read(a, b);

        assertThat(read.pack().catalog().template("Port").name()).isEqualTo("Dock");
        assertThat(read.pack().catalog().template("Port").budget()).isEqualTo(2);
        assertThat(read.pack().catalog().placement().landBudget()).isEqualTo(200);
        assertThat(read(b, a).pack().catalog().placement().landBudget()).isEqualTo(100);
        assertThat(read.overrides()).containsExactly("placement.landBudget: b sets 200 (b:1), over 100 from a (a:1)");
        assertThat(read.pack().contentHash()).isNotEqualTo(read(b, a).pack().contentHash());
        assertThat(PackStamp.of(read.pack())
                        .modChangesTo(PackStamp.of(read(b, a).pack())))
                .containsExactly("The mods were in another order: a, b.");
    }

    @Test
    void aTrueClashNamesBothLines() {
        String tag = "tags: {Salty: {description: Salt.}}";
        PackFiles removing = saying("a", "remove: {features: [Sawmill]}");
        PackFiles tuning = saying("b", "override: {features: {Sawmill: {budget: 1}}}");

        assertThat(problem(saying("a", tag), saying("b", tag)))
                .startsWith("b:catalogs/mod.yaml:1: \"Salty\" is already defined at a:catalogs/mod.yaml:1.");
        assertThat(problem(removing, tuning))
                .startsWith(
                        "b:catalogs/mod.yaml:1: \"Sawmill\" is already removed at a:catalogs/mod.yaml:1. Put this mod before \"a\"");
        assertThat(read(tuning, removing).overrides())
                .containsExactly("features.Sawmill.budget: a sets nothing (a:1), over 1 from b (b:1)");
    }

    @Test
    void whatOneModRemovesGoesFromAnothersRulesInEitherOrder() {
        String removal = "remove: {features: [Sawmill], rules: [Towns grow on wheat]}";
        PackFiles a = saying("a", removal);

        for (Read read : List.of(read(a, RULES), read(RULES, a), read(a, saying("b", removal), RULES))) {
            assertThat(read.rule("Mills") + read.rule("Near") + read.rule("Towns grow on wheat"))
                    .isEmpty();
            assertThat(read.rule("Big mills")).contains("timber >= 50");
        }
    }

    @Test
    void aMalformedRuleIsReportedThoughAnotherModRemovesThings() {
        PackFiles broken = mod("b", "", "", "rule \"R\" when $l : Location() then placement.alow(); end");

        assertThat(problem(broken, saying("a", "remove: {features: [Sawmill]}")))
                .startsWith("b:rules/mod.drl:1:");
    }

    @Test
    void classesOfTwoModsMayShareAPriority() {
        assertThat(order(
                        saying("a", "classes: {A: {name: A, priority: 777}}"),
                        saying("b", "classes: {B: {name: B, priority: 777}}")))
                .hasSize(2);
    }

    @Test
    void aThresholdChangesWithoutItsRuleBeingCopied() {
        Read read = read(
                RULES,
                saying("a", "override: {thresholds: {Mills: [timber >= 60, -5 < river], Near: hops<=3}}"),
                saying("b", "override: {thresholds: {Mills: [timber >= 65.5, coal > 7 instead of 5]}}"));

        assertThat(read.rule("Mills"))
                .isEqualTo("[$l : Location(timber >= 65.5, -5 < river, coal > 90 || coal > 7 && farmland > 1)]");
        assertThat(read.rule("Big mills")).contains("timber >= 65.5");
        assertThat(read.rule("Near")).contains("hops <= 3");
        assertThat(read.overrides())
                .containsExactly("rule \"Mills\": b sets timber >= 65.5 (b:1), over timber >= 60 from a (a:1)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            Mils: timber >= 1 ; The base pack has no rule "Mils". Did you mean "Mills"?
            Mills: timber > 1 ; has no such comparison. It has timber >= 50, 10 < river, coal > 90, coal > 5, farmland > 1.
            Mills: coal > 1 ; Say which, as in "coal > 1 instead of 90".
            Mills: timber >= 1 instead of 49 ; has no such comparison.
            Mills: 60 ; Write one comparison of the rule at rules:rules/mod.drl:1, with its new number.
            Mills: timber >= 1 instead ; Write one comparison
            Mills: timber >= 1 or so ; Write one comparison
            Mills: [timber >= 1, timber >= 2] ; This threshold is already overridden at a:catalogs/mod.yaml:1.
            Mills: [] ; Write one comparison
            """)
    void aThresholdIsChecked(String entry, String message) {
        assertThat(problem(RULES, saying("a", "override: {thresholds: {" + entry + "}}")))
                .startsWith("a:catalogs/mod.yaml:1: ")
                .contains(message);
    }

    @Test
    void theLaterOfTwoReplacementsOfARuleWins() {
        String listed = "override: {rules: [Near]}";
        String rule = "rule \"Near\" when $c : Candidate(template == \"%s\") then placement.favour($c, 2); end";
        Read read = read(
                RULES, mod("a", "", listed, rule.formatted("Port")), mod("b", "", listed, rule.formatted("Colliery")));

        assertThat(read.rule("Near")).contains("Colliery");
        assertThat(read.overrides())
                .containsExactly("rule \"Near\": b sets its own rule (b:1), over the rule from a (a:1)");
    }

    @Test
    void aModOfTheBuiltInPackMayNameItEitherWay() {
        PackFiles byId = asking("a", "base: " + Pack.builtIn().id());
        PackFiles byWord = asking("b", "base: built-in");

        assertThat(Pack.load(PackFiles.builtIn().withMods(List.of(byId, byWord)))
                        .mods())
                .hasSize(2);
        assertThat(Pack.load(byId.withMods(List.of(byWord))).id()).isEqualTo("a");
    }

    @Test
    void aModThatOnlyTranslatesIsNotRecorded() {
        PackFiles german = PackFiles.of(
                Map.of("content/pack.yaml", "pack: {id: de, name: D, base: ironway}", "content/lang/de.xlf", ""));

        assertThat(PackStamp.of(read(german).pack())).isEqualTo(PackStamp.of(read().pack()));
    }
}
