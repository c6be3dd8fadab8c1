package dev.landwright.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.ProblemException;
import dev.landwright.rules.Phase;
import dev.landwright.rules.Rule;
import dev.landwright.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModsTest {
    private static List<String> problemsOf(String catalog, String rules) {
        ProblemException fault =
                catchThrowableOfType(ProblemException.class, () -> Engine.load(Mods.of(catalog, rules)));
        return Mods.brief(fault.problems()).stream()
                .map(each -> each.replaceAll("(built-in:[^:]+):\\d+", "$1"))
                .toList();
    }

    @Test
    void anOverrideChangesOnlyTheKeysThatItGives() {
        FeatureTemplate before = LoadedPack.builtIn().catalog().template("GrazingHerd");
        FeatureTemplate after = LoadedPack.load(Mods.of("""
                override:
                  features:
                    GrazingHerd: {budget: 3, weights: {moisture: 0.5}, synergyTags: [Food]}
                  tags:
                remove:
                  features:
                    GrazingHerd: {weights: [gamePotential]}
                """, "")).catalog().template("GrazingHerd");

        assertThat(after.budget()).isEqualTo(3);
        assertThat(after.name()).isEqualTo(before.name());
        assertThat(after.synergyTags()).containsExactly("Food");
        assertThat(after.weights())
                .containsEntry("moisture", 0.5)
                .containsKey("plainsCoverage")
                .doesNotContainKey("gamePotential");
    }

    @Test
    void aRemovedTemplateTakesItsRulesAndListingsWithIt() {
        Engine mod = Engine.load(Mods.of("remove: {features: [GrazingHerd, AncientRoadSegment]}", ""));

        assertThat(mod.rules().rules())
                .map(rule -> rule.conditions() + " " + rule.actions())
                .isNotEmpty()
                .noneMatch(text -> text.contains("GrazingHerd") || text.contains("AncientRoadSegment"));
        assertThat(mod.rules().rules()).map(Rule::name).doesNotContain("The old roads were guarded by towers");
        assertThat(mod.pack().catalog().story().start().reserves().get("food").anyOf())
                .contains("ForagingGround")
                .doesNotContain("GrazingHerd");
        assertThat(mod.validate(mod.generate(WorldRequest.defaults().withLocations(300))))
                .isEmpty();
    }

    @Test
    void aRemovedSectionTakesItsIdsWithIt() {
        Engine mod = Engine.load(Mods.of("remove: {story: [start], play: [founding]}", ""));

        assertThat(mod.rules().rules()).map(Rule::phase).contains(Phase.GATES).doesNotContain(Phase.START);
    }

    @Test
    void aRuleIsReplacedOrDroppedByName() {
        List<Rule> rules = Engine.load(Mods.of("""
                override: {rules: [Deep Forest is nearly all trees]}
                remove: {rules: [Downs are rolling hills]}
                """, """
                rule "Deep Forest is nearly all trees" when $l : Location(forestCoverage >= 95) then classes.match($l, "DeepForest"); end
                """)).rules().rules();

        assertThat(rules)
                .filteredOn(rule -> rule.name().equals("Deep Forest is nearly all trees"))
                .map(rule -> rule.position().toString())
                .containsExactly("rules/mod.drl:1");
        assertThat(rules).map(Rule::name).doesNotContain("Downs are rolling hills");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            tags: {Fertile: {description: Mine.}} | "Fertile" is already defined at built-in:catalogs/tags.yaml. Rename this one or, in a mod, put it under "override:".
            placement: {noise: 0.2} | "noise" is already defined at built-in:content/placement.yaml. Rename this one or, in a mod, put it under "override:".
            override: {features: {GrazingHeard: {budget: 1}}} | The base pack has no "GrazingHeard" here to override. Did you mean "GrazingHerd"?
            override: {features: {Zeppelin: {budget: 1}}} | The base pack has no "Zeppelin" here to override. To add one, move it out of "override:".
            override: {features: {GrazingHerd: {budgit: 1}}} | Unknown key "budgit". Did you mean "budget"?
            override: {features: {GrazingHerd: {kinds: []}}} | GrazingHerd needs the kinds of Location that it may stand on, as in kinds: [land-inland].
            remove: {features: [GrazingHeard]} | The base pack has no "GrazingHeard" here to remove. Did you mean "GrazingHerd"?
            remove: {features: {GrazingHerd: null}} | This removes nothing. To remove GrazingHerd, write it as an item of a list: [GrazingHerd].
            remove: {features: {GrazingHerd: {synergyTags: [Prey]}}} | A value or a list is replaced whole. Give the new synergyTags under "override:".
            overrides: {features: {GrazingHerd: {budget: 1}}} | Unknown key "overrides". Did you mean "override"?
            remove: [GrazingHerd] | Under "remove:" come sections, such as "features:" or "rules:", and under those the names.
            {remove: {tags: [Exposed]}, override: {tags: {Exposed: {description: Bare.}}}} | "Exposed" is already removed at catalogs/mod.yaml:1.
            remove: {rules: [Downs are rolling hill]} | The base pack has no rule "Downs are rolling hill". Did you mean "Downs are rolling hills"?
            override: {rules: [Downs are rolling hills]} | No rule of this pack has this name, so nothing overrides it. To drop a rule, list it under "remove:".
            classes: {Bog: {name: Bog, priority: 180}} | Bog has the same priority as Marsh. Change one, so that it is clear which is shown.
            """)
    void aMistakeIsReportedInTheModsOwnFile(String catalog, String message) {
        assertThat(problemsOf(catalog, "")).containsExactly("catalogs/mod.yaml:1: " + message);
    }

    @Test
    void aRuleNamedLikeOneOfTheBaseIsAClash() {
        assertThat(problemsOf(
                        "",
                        "rule \"Downs are rolling hills\" when $l : Location() then classes.match($l, \"Downs\"); end"))
                .containsExactly(
                        "rules/mod.drl:1: A rule of this name already stands at built-in:rules/classes/remaining-land.drl."
                                + " Rename this one, or list the name under \"override: rules:\" to replace it.");
    }

    @Test
    void whatCannotDoWithoutARemovedIdSaysWhereItWasRemoved() {
        String removed = ", which is removed at catalogs/mod.yaml:1. Keep it, or override or remove this too.";

        assertThat(problemsOf("remove: {features: [OvergrownRuin]}", ""))
                .contains("built-in:content/story.yaml: This needs \"OvergrownRuin\"" + removed);
        assertThat(problemsOf("remove: {facts: [fertility]}", ""))
                .allMatch(each -> each.endsWith("This needs \"fertility\"" + removed));
        assertThat(problemsOf(
                        "remove: {tags: [Exposed]}",
                        "rule \"Mine\" when $l : Location() then tags.add($l, \"Exposed\"); end"))
                .containsExactly("rules/mod.drl:1: This needs \"Exposed\"" + removed);
    }

    @Test
    void twoFilesCannotOverrideOneValue() {
        List<SourceFile> files = new ArrayList<>(
                Mods.of("override: {features: {GrazingHerd: {budget: 1}}}", "").all());
        files.add(new SourceFile("catalogs/other.yaml", "override: {features: {GrazingHerd: {budget: 2}}}"));

        assertThatThrownBy(() -> LoadedPack.load(PackSources.of(files)))
                .hasMessageContaining("features.GrazingHerd.budget is already overridden at catalogs/mod.yaml:1.");
    }

    @Test
    void onlyAModCanOverride() {
        PackSources files = PackSources.of(
                List.of(new SourceFile("content/pack.yaml", "pack: {id: a, name: A}\noverride: {tags: {A: {}}}")));

        assertThatThrownBy(() -> LoadedPack.load(files))
                .hasMessageContaining(
                        "content/pack.yaml:2:1: Only a mod can override anything. Add \"base: built-in\" under \"pack:\"");
    }
}
