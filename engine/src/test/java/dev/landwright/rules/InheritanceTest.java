package dev.landwright.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InheritanceTest {
    private static String line(int length) {
        return Bench.gate("r0", "$l : Location(fertility > 1)")
                + IntStream.range(1, length)
                        .mapToObj(i -> "rule \"r" + i + "\" extends \"r" + (i - 1)
                                + "\" then placement.allow($l, \"Grain\"); end\n")
                        .collect(joining());
    }

    @Test
    void aRuleHasAtMostEightAncestors() {
        assertThat(Bench.book(line(9)).rules())
                .hasSize(9)
                .allMatch(rule -> rule.subject().constraints().size() == 1);
        assertThatThrownBy(() -> Bench.book(line(10))).hasMessageContaining("at most 8 deep");
    }

    @Test
    void whatIsInheritedCountsTowardsThePacksLimit() {
        String parent = Bench.gate("wide", "$l : Location(" + "fertility + 1 + 2 + 3 + 4 > 1, ".repeat(39) + "land)");
        String children = IntStream.range(0, 900)
                .mapToObj(i -> "rule \"r" + i + "\" extends \"wide\" then placement.allow($l, \"Grain\"); end\n")
                .collect(joining());

        assertThatThrownBy(() -> Bench.book(parent + children))
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        fault -> assertThat(fault.problems())
                                .singleElement()
                                .asString()
                                .contains("past the limit of 400000"));
    }

    /** The parts after the subject, once a mod has removed the tag Fertile from under them. */
    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            accumulate(Neighbour(of == $l, tags contains "Fertile"); $n : count(); $n < 2) # [accumulate(Neighbour(of == $l, false); $n : count(); $n < 2)]
            forall(Neighbour(of == $l, tags not contains "Fertile"))                       # []
            forall(Neighbour(of == $l, land, tags contains "Fertile"))                     # [not Neighbour(of == $l)]
            forall($n : Neighbour(of == $l, tags contains "Fertile") Neighbour(this == $n, land)) # []
            """)
    void aRemovedIdIsAnsweredInsideEachForm(String condition, String left) {
        List<Condition> pruned = modded(ore("Base", "$l : Location() " + condition), "", "")
                .get(0)
                .conditions();

        assertThat(pruned.subList(1, pruned.size())).hasToString(left);
    }

    @Test
    void theRulesOfABaseFollowAParentThatAModOverrides() {
        String base =
                "rule \"Parent\" when $l : Location(moisture > 1) then end " + ore("Child\" extends \"Parent", "");

        assertThat(modded(
                        base,
                        "override: {rules: [Parent]}",
                        "rule \"Parent\" when $l : Location(moisture > 2) then end"))
                .extracting(rule -> rule.name() + " " + rule.conditions())
                .containsExactly("Child [$l : Location(moisture > 2)]");
    }

    @Test
    void aRemovedIdIsAnsweredInWhatAModInheritsAndRefusedInWhatItWrites() {
        String base = "rule \"Parent\" when $l : Location(land || tags contains \"Fertile\") then end";

        assertThat(modded(base, "", ore("Child\" extends \"Parent", "")).get(0).conditions())
                .hasToString("[$l : Location(land)]");
        assertThatThrownBy(() -> modded(
                        base, "", ore("Child\" extends \"Parent", "Location(this == $l, tags contains \"Fertile\")")))
                .hasMessageStartingWith("m:rules/mod.drl:1:");
    }

    private static String ore(String name, String conditions) {
        return Bench.gate(name, conditions).replace("Grain", "OreVein");
    }

    /** A mod that removes the tag Fertile, of a base with the built-in catalogs and these rules. */
    private static List<Rule> modded(String baseRules, String catalog, String rules) {
        Problems problems = new Problems();
        List<SourceFile> base = new ArrayList<>(PackSources.builtIn().catalogs());
        base.add(new SourceFile("rules/base.drl", baseRules));
        PackSources mod = PackSources.of(List.of(
                new SourceFile(
                        "content/pack.yaml",
                        "pack: {id: m, name: M, base: built-in}\nremove: {tags: [Fertile]}\n" + catalog),
                new SourceFile("rules/mod.drl", rules)));
        List<Rule> read =
                new RuleReader(LoadedPack.read(PackSources.of(base).withMods(List.of(mod)), problems), problems).read();
        problems.throwIfAny();
        return read;
    }
}
