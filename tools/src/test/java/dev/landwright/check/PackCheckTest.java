package dev.landwright.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import dev.landwright.TestFiles;
import dev.landwright.expression.Expression;
import dev.landwright.expression.ExpressionParser;
import dev.landwright.expression.Formula;
import dev.landwright.expression.Tokens;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.Problem;
import dev.landwright.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackCheckTest {
    private static final String CATALOG = """
            pack: {id: small, name: Small}
            facts:
              wet: {group: g, description: d, measure: moisture.mean, forHost: true}
              steep: {group: g, description: d, measure: slope.mean, forHost: true}
              grass: {group: g, description: d, formula: 50, on: land, coverage: true, forHost: true}
              trees: {group: g, description: d, formula: 50, on: land, coverage: true, forHost: true}
              weed: {group: g, description: d, formula: 50, on: water, forHost: true}
            classes:
              Bog: {name: Bog, priority: 20}
              Sea: {name: Sea, priority: 10}
            tags: {Dry: {description: d}}
            families: {Wild: {name: Wild}}
            rarities: {common: {budget: 10}}
            features:
              Well: {name: Well, description: d, family: Wild, rarity: common, kinds: [land-inland], weights: {wet: 1}}
            """;
    private static final String RULES = """
            rule "Bog" when $l : Location(land, wet >= 60) then classes.match($l, "Bog"); end
            rule "Sea" when $l : Location(!land) then classes.match($l, "Sea"); end
            rule "Dry" when $l : Location(wet < 20) then tags.add($l, "Dry"); end
            rule "Well" when $l : Location(wet >= 30) then placement.allow($l, "Well"); end
            """;
    private static final String MILL =
            "features: {Mill: {name: M, description: d, family: Wild, rarity: common, kinds: [land-inland], weights: {wet: 1}%s}}\n";

    private static CheckReport check(String catalog, String rules) {
        return PackCheck.of(PackSources.of(List.of(
                new SourceFile("content/pack.yaml", CATALOG),
                new SourceFile("rules/base.drl", RULES),
                new SourceFile("catalogs/new.yaml", catalog),
                new SourceFile("rules/new.drl", rules))));
    }

    private static String rule(String conditions, String action) {
        return "rule \"" + action.replaceAll("\\W", "") + conditions.hashCode() + "\" when " + conditions + " then "
                + action + "; end\n";
    }

    private static String gate(String constraints) {
        return rule("$l : Location(" + constraints + ")", "placement.allow($l, \"Well\")");
    }

    private static List<String> messages(List<Problem> problems) {
        return problems.stream().map(Problem::message).toList();
    }

    @Test
    @Tag("slow")
    void endlessProofsAreGivenUpButPlainOnesAreStillMade() {
        StringBuilder tags = new StringBuilder("tags:\n  T0: {description: d}\n");
        StringBuilder rules = new StringBuilder(rule("$l : Location(wet > 99, wet < 1)", "tags.add($l, \"Dry\")"));
        rules.append(rule("$l : Location(grass > 50)", "tags.add($l, \"T0\")"));
        for (int depth = 1; depth < 12; depth++) {
            tags.append("  T" + depth + ": {description: d}\n");
            for (int way = 0; way < 6; way++) {
                String constraints = "tags contains \"T" + (depth - 1) + "\", wet > " + way + " || steep > " + depth
                        + ", grass < 40";
                rules.append(rule("$l : Location(" + constraints + ")", "tags.add($l, \"T" + depth + "\")"));
            }
        }
        assertThat(messages(check(tags.toString(), rules.toString()).problems()))
                .anyMatch(message -> message.startsWith("wet < 1 can never hold together with wet > 99"));
    }

    @Test
    void theBuiltInPackIsClean() {
        CheckReport report = PackCheck.of(PackSources.builtIn());

        assertThat(report.problems()).isEmpty();
        assertThat(report.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            wet >= 150 # wet >= 150 can never hold. wet runs from 0 to 100.
            wet > 100 # wet > 100 can never hold. wet runs from 0 to 100.
            0 > wet # 0 > wet can never hold. wet runs from 0 to 100.
            wet > 10 || steep > 120 # steep > 120 can never hold. steep runs from 0 to 100.
            wet + steep > 200 # wet + steep > 200 can never hold. wet runs from 0 to 100. steep runs from 0 to 100.
            wet >= 55, steep < 9, wet < 40 # wet < 40 can never hold together with wet >= 55. A comma means "and"; for either one, write || between them.
            wet > steep, steep >= wet # steep >= wet can never hold together with wet > steep. A comma means "and"; for either one, write || between them.
            kind == "land-inland", kind == "land-coastal" # kind == "land-coastal" can never hold together with kind == "land-inland". A comma means "and"; for either one, write || between them.
            grass >= 60, trees >= 50 # trees >= 50 can never hold together with grass >= 60. A Location's coverages sum to at most 100.
            grass + trees >= 120 # grass + trees >= 120 can never hold. A Location's coverages sum to at most 100.
            grass > 0, weed > 0 # weed > 0 can never hold together with grass > 0. grass is 0 on water. weed is 0 on land.
            tags contains "Dry", wet > 50 # wet > 50 can never hold together with tags contains "Dry". Dry comes from "Dry" (rules/base.drl:3).
            derivedClass == "Bog", wet < 50 # wet < 50 can never hold together with derivedClass == "Bog". Bog comes from "Bog" (rules/base.drl:1).
            weed > 5 # weed > 5 can never hold where Well may stand, which is land-inland. weed is 0 on land. Change this, or its kinds at content/pack.yaml:15.
            """)
    void aConditionThatCanNeverHoldIsAProblem(String constraints, String message) {
        assertThat(Mods.brief(check("", gate(constraints)).problems())).containsExactly("rules/new.drl:1: " + message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "wet >= 100",
                "wet >= 50, wet <= 50",
                "wet < 20 || wet > 80, wet != 10",
                "grass >= 60, trees >= 40",
                "grass + grass >= 150",
                "wet / steep > 5000",
                "tags not contains \"Dry\", wet < 21",
                "wet - steep > 99",
                "kind not in (\"water-open\")"
            })
    void aConditionThatCanJustHoldIsLeftAlone(String constraints) {
        CheckReport report = check("", gate(constraints));

        assertThat(report.problems()).isEmpty();
        assertThat(report.warnings()).isEmpty();
    }

    @Test
    void noConditionThatSomeLocationMeetsIsRefuted() {
        Random random = new Random(1);
        StringBuilder rules = new StringBuilder();
        for (int made = 0; made < 300; made++) {
            int grass = random.nextInt(101);
            Map<String, Integer> facts = ImmutableMap.of(
                    "wet", random.nextInt(101), "steep", random.nextInt(3) * 50, "grass", grass, "trees", 100 - grass);
            List<String> constraints = new ArrayList<>();
            while (constraints.size() < 5) {
                String test = term(random)
                        + List.of(" < ", " <= ", " > ", " >= ", " == ", " != ").get(random.nextInt(6))
                        + term(random);
                Expression parsed = ExpressionParser.parse(new Tokens(new SourceFile("", test), 0, test.length()));
                constraints.add(new Formula(parsed).evaluate(facts::get) == 1 ? test : "!(" + test + ")");
            }
            rules.append(gate(String.join(", ", constraints)));
        }

        assertThat(check("", rules.toString()).problems()).isEmpty();
    }

    private static String term(Random random) {
        return switch (random.nextInt(7)) {
            case 0 -> "(" + term(random) + List.of(" + ", " - ", " * ", " / ").get(random.nextInt(4)) + "grass)";
            case 1 -> List.of("min(", "max(").get(random.nextInt(2)) + "wet, trees - steep)";
            case 2, 3 -> Integer.toString(random.nextInt(3) * 50);
            default -> List.of("wet", "steep", "grass", "trees").get(random.nextInt(4));
        };
    }

    @Test
    void aRuleThatExcludesWhatItNeedsIsAProblem() {
        String rule = rule(
                "$l : Location() exists Neighbour(of == $l, wet > 50) not Neighbour(of == $l, wet > %d)",
                "tags.add($l, \"Dry\")");

        assertThat(messages(check("", rule.formatted(30)).problems()))
                .containsExactly(
                        "This rule can never fire: it needs the Neighbour of line 1, and this \"not\" rules out every such Neighbour.");
        assertThat(check("", rule.formatted(70)).problems()).isEmpty();
    }

    @Test
    void aSynergyOutsideItsGateIsAProblem() {
        assertThat(messages(check("", rule("$c : Candidate(template == \"Well\", wet < 10)", "placement.bias($c, 2)"))
                        .problems()))
                .singleElement()
                .asString()
                .startsWith("wet < 10 can never hold");
    }

    @Test
    void aTemplateThatCanNeverBePlacedIsAProblem() {
        String open = rule("$l : Location()", "placement.allow($l, \"Mill\")");

        assertThat(Mods.brief(check(MILL.formatted(""), "").problems()))
                .containsExactly(
                        "catalogs/new.yaml:1: Mill has no gate, so it is never placed. Write a rule that concludes placement.allow($l, \"Mill\").");
        assertThat(check(MILL.formatted(", budget: 0"), "").problems()).isEmpty();
        assertThat(messages(
                        check(MILL.formatted(", placedBy: reservation"), open).problems()))
                .containsExactly(
                        "Mill only fills reservations, and none lists it. Add it to an anyOf, or take out its placedBy.");
        assertThat(messages(check(MILL.formatted(", placedBy: synergy"), open).problems()))
                .containsExactly(
                        "Mill is placed only by synergy, and no rule favours it. Write one that concludes placement.favour($c, 1.5), or take out its placedBy.");
        assertThat(messages(
                        check("", "rule \"Ban\" when $l : Location(wet > 10) then placement.forbid($l, \"Well\"); end")
                                .problems()))
                .containsExactly(
                        "Well is never placed: wherever it is allowed, it is forbidden by \"Ban\" (rules/new.drl:1). To turn a template off, give it budget: 0.");
    }

    @Test
    void aStartConditionWithNoRuleIsAProblem() {
        assertThat(messages(check("story: {start: {score: wet, conditions: {safe: {description: d}}}}", "")
                        .problems()))
                .containsExactly(
                        "No rule meets the start condition \"safe\", so no world can have a start. Write one that concludes start.meets($l, \"safe\").");
    }

    @Test
    void aClassThatOthersAlwaysHideIsAProblem() {
        String mire = rule("$l : Location(wet >= 80)", "classes.match($l, \"Mire\")");

        assertThat(messages(check("classes: {Mire: {name: Mire, priority: 5}}", mire)
                        .problems()))
                .containsExactly(
                        "Mire is never shown: every Location that matches it also matches Bog (20) or Sea (10), and its own priority is 5. Raise that, or change the rules.");
        assertThat(check("classes: {Mire: {name: Mire, priority: 15}}", mire).problems())
                .isEmpty();
    }

    @Test
    void whatNothingUsesIsAWarning() {
        CheckReport report = check("""
                facts: {salt: {group: g, description: d, formula: wet}}
                tags: {Salty: {description: d}}
                families: {Tame: {name: Tame}}
                rarities: {rare: {budget: 1}}
                synergyTags: {Lure: {description: d}}
                """, gate("wet <= 150"));

        assertThat(report.problems()).isEmpty();
        assertThat(messages(report.warnings()))
                .containsExactly(
                        "No rule, formula or weight reads the fact salt. Remove it or, if the game reads it, add forHost: true.",
                        "No rule gives Salty. Write one that concludes tags.add($l, \"Salty\"), or remove it.",
                        "No template is of the family Tame. Use it or remove it.",
                        "No template has the rarity rare. Use it or remove it.",
                        "No rule asks whether synergyTags contains \"Lure\". Use it or remove it.",
                        "wet <= 150 always holds. wet runs from 0 to 100.");
    }

    @Test
    void onePassFindsMistakesOfEveryKind() {
        CheckReport report =
                check(MILL.formatted(", minScore: high"), gate("wet = 5") + gate("stepe > 5") + gate("wet > 500"));

        assertThat(report.problems())
                .map(each -> each.file() + ":" + each.line())
                .containsExactly(
                        "catalogs/new.yaml:1",
                        "catalogs/new.yaml:1",
                        "rules/new.drl:1",
                        "rules/new.drl:2",
                        "rules/new.drl:3");
    }

    @Test
    void aGateThatCannotBeReadIsNotAlsoCalledMissing() {
        assertThat(check(MILL.formatted(""), rule("$l : Location(wet = 5)", "placement.allow($l, \"Mill\")"))
                        .problems())
                .hasSize(1);
        assertThat(check(MILL.formatted(""), rule("$l : Location()", "placement.allow($l, \"Mil\")"))
                        .problems())
                .hasSize(1);
    }

    @Test
    void aMistakeInASuiteIsAProblem() {
        CheckReport report = PackCheck.of(PackSources.of(List.of(
                new SourceFile("content/pack.yaml", CATALOG),
                new SourceFile("rules/base.drl", RULES),
                new SourceFile("rules/base.test.yaml", "cases: {Wells: {expect: {gates: Wel}}}"))));

        assertThat(Mods.brief(report.problems()))
                .containsExactly(
                        "rules/base.test.yaml:1: \"Wel\" is not defined under features. Did you mean \"Well\"?");
    }

    @Test
    void aStateThatNoActivityLeadsToIsAProblem() {
        CheckReport report =
                PackCheck.of(Mods.of("remove: {play: {features: {ClayBank: {activities: [Exploit]}}}}", ""));

        assertThat(messages(report.problems()))
                .containsExactly(
                        "No order of its activities takes ClayBank to Depleted. Add one that does, or remove that label.");
    }

    @Test
    void aModThatTakesAGateAwayIsTold() {
        assertThat(messages(PackCheck.of(Mods.of("remove: {rules: ['Shoals gather in rich, clean water']}", ""))
                        .problems()))
                .containsExactly(
                        "This mod leaves FishingGround with no gate. Write it another, or remove the template too.");
    }

    @Test
    void citadelsAreProvedWhereAPackChangesThem() {
        PackSources mod = Mods.of("override: {citadel: {levels: {5: {spareCells: 0}}}}", "");

        assertThat(messages(PackCheck.of(mod).problems()))
                .anyMatch(message -> message.startsWith("spareCells is 0, but"));
        assertThat(PackCheck.withoutCitadels(mod).problems()).isEmpty();
    }

    @Test
    void playIsCheckedAsPlacementIs() {
        CheckReport report = PackCheck.of(Mods.of(
                "play: {activities: {Dance: {name: Dance, family: Patrol}}, blockers: {shy: Not now.}}",
                rule("$o : Offer(discovery >= \"Surveyed\", discovery < \"Discovered\")", "activities.hide($o)")));

        assertThat(messages(report.problems()))
                .singleElement()
                .asString()
                .startsWith("discovery < \"Discovered\" can never hold together with");
        assertThat(messages(report.warnings()))
                .containsExactly(
                        "No template lists the activity Dance. Use it or remove it.",
                        "No rule gives the blocker shy. Use it or remove it.");
    }

    @Test
    void filesThatAreNotReadAreWarnedOf(@TempDir Path pack) {
        TestFiles.write(pack.resolve("content/pack.yaml"), "pack: {id: a, name: A}");
        TestFiles.write(pack.resolve("balance.yaml"), "override: {placement: {noise: 0.2}}");
        TestFiles.write(pack.resolve("mkdocs.yml"), "site_name: A");
        Stream.of("rules/README.md", "rules/a.drl~", "rules/.git/HEAD", "content/worlds/a/map.tif", "content/LICENSE")
                .forEach(name -> TestFiles.write(pack.resolve(name), ""));
        Stream.of("gates.drl", "catalog/a.yaml", "rules/b.drl.txt", "rules/z.drt", "catalogs/balance.csv", "more/a.drl")
                .forEach(name -> TestFiles.write(pack.resolve(name), ""));

        assertThat(PackCheck.of(PackSources.read(pack)).warnings())
                .map(Problem::toString)
                .containsExactly(
                        "balance.yaml: This file is not read. Move it into the folder \"catalogs\".",
                        "catalog: This folder is not read. Did you mean \"catalogs\"?",
                        "catalogs/balance.csv: This file is not read. Its name must end in .table.csv, if it is a table of the pack.",
                        "gates.drl: This file is not read. Move it into the folder \"rules\".",
                        "more: The rules in this folder are not read. Move them into the folder \"rules\".",
                        "rules/b.drl.txt: This file is not read. Its name must end in .drl or .yaml.",
                        "rules/z.drt: This file is not read. Its name must end in .drl or .yaml.");
    }

    @Test
    void aWeightOnTheWholeRangeOfAMeasureIsWarnedOf() {
        String catalog = "facts: {height: {group: g, description: d, measure: elevation.mean%s}}\n"
                + MILL.formatted(", budget: 0").replace("wet", "height");
        assertThat(messages(check(catalog.formatted(""), "").warnings()))
                .anyMatch(message -> message.startsWith("Mill weighs height as a share of -30000..30000"));
        assertThat(messages(check(catalog.formatted(", min: 0, max: 3000"), "").warnings()))
                .noneMatch(message -> message.contains("weighs"));
    }
}
