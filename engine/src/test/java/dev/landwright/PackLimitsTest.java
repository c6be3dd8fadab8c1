package dev.landwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.engine.Engine;
import dev.landwright.location.adopt.SuppliedLocations;
import dev.landwright.location.finished.FinishedLocation;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.SourceFile;
import dev.landwright.world.World;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** A pack past a limit is refused in words that name the limit. */
class PackLimitsTest {
    private static final String RULES = "rules/mine.drl";
    private static final String CATALOG = "catalogs/mine.yaml";
    private static final String ALLOW = "placement.allow($l, \"Grove\");";

    private record Excess(String path, String text, String refusal) {}

    @TestFactory
    Stream<DynamicTest> eachLimitIsNamed() {
        return Stream.of(
                        new Excess(RULES, gate("wood" + " + wood".repeat(200) + " > 1"), "more than 200 terms"),
                        new Excess(RULES, gate("wood" + " in ()".repeat(50_000)), "cannot test another"),
                        new Excess(RULES, gate("wood" + " in (1, 2)".repeat(60)), "cannot test another"),
                        new Excess(RULES, gate("(".repeat(50_000)), "nested more than 24 deep"),
                        new Excess(CATALOG, fact(0, "(".repeat(25) + "1" + ")".repeat(25)), "nested more than 24 deep"),
                        new Excess(
                                RULES,
                                gate("$w : " + "(".repeat(25) + "wood" + ")".repeat(25)),
                                "nested more than 24 deep"),
                        new Excess(
                                RULES,
                                gate("$w : wood > " + "(".repeat(25) + "1" + ")".repeat(25)),
                                "nested more than 24 deep"),
                        new Excess(CATALOG, chain(201, n -> n), "at most 200 deep"),
                        new Excess(CATALOG, chain(201, n -> 999 - n), "at most 200 deep"),
                        new Excess(CATALOG, "tags: {" + "T".repeat(81) + ": {description: x}}", "up to 80 letters"),
                        new Excess(RULES, gate("abs(".repeat(6) + "wood" + ")".repeat(6) + " > 1"), "at most 5 deep"),
                        new Excess(RULES, gate("land" + ", land".repeat(40)), "at most 40 constraints"),
                        new Excess(RULES, gate(("1 + ".repeat(99) + "wood > 1, ").repeat(6) + "land"), "1000 terms"),
                        new Excess(RULES, gate("id == \"" + "x".repeat(301) + "\""), "limit of 300 characters"),
                        new Excess(RULES, rule("\\\nSF:x", "", ALLOW), "a line break or a control character"),
                        new Excess(RULES, rule("\u001b[2J", "", ALLOW), "a line break or a control character"),
                        new Excess(RULES, rule("", "", ALLOW.repeat(101)), "100 conclusions"),
                        new Excess(RULES, rule("", "exists Neighbour(of == $l) ".repeat(8), ALLOW), "8 patterns"),
                        new Excess(RULES, rule("", "Neighbour(of == $l) ".repeat(3), ALLOW), "joins too many"),
                        new Excess(RULES, rule("", "not ".repeat(50_000), ALLOW), "at most 8 deep"),
                        new Excess(RULES, rule("", "Neighbour(of == $l, hops <= 4)", ALLOW), "at most 3 hops"),
                        new Excess(RULES, many(10_001, n -> rule("" + n, "", ALLOW)), "the limit is 10000"),
                        new Excess(RULES, "(".repeat(1_000_000), "limit of 400000 words"),
                        new Excess(RULES, "rule ".repeat(20_000), "Only the first 5000 problems"),
                        new Excess(CATALOG, "map: " + "x".repeat(4_000_000), "limit of 10000 characters"),
                        new Excess(CATALOG, "map: " + "x ".repeat(5_001), "limit of 10000 characters"),
                        new Excess(CATALOG, "x".repeat(301) + ": 1", "key is past the limit of 300"),
                        new Excess(CATALOG, "map: [" + "a,".repeat(500_000) + "]", "file is past the limit of 500000"),
                        new Excess(CATALOG, "map: &self [*self]", "nested 40 deep"),
                        new Excess(
                                CATALOG,
                                "a: &a " + "x".repeat(9_000) + "\nb: [" + "*a,".repeat(500) + "]",
                                "catalogs are past the limit of 1000000 values"),
                        new Excess(CATALOG, "map: [" + "a,".repeat(2_001) + "]", "limit of 2000 entries"),
                        new Excess(
                                CATALOG,
                                "tags:\n" + many(2_000, n -> "  T" + n + ": {description: x}\n"),
                                "limit of 2000 entries"),
                        new Excess(CATALOG, "names: {regions: {water: '" + "*".repeat(41) + "'}}", "at most 40"))
                .map(excess -> DynamicTest.dynamicTest(
                        excess.refusal(),
                        () -> assertThatThrownBy(() -> with(excess.path(), excess.text()))
                                .isInstanceOfSatisfying(
                                        ProblemException.class,
                                        fault -> assertThat(fault.problems())
                                                .extracting(Problem::message)
                                                .anyMatch(message -> message.contains(excess.refusal())))));
    }

    @Test
    void whatIsJustAtALimitIsTaken() {
        assertThat(List.of(
                        fact(0, "(".repeat(24) + "1" + ")".repeat(24)), chain(200, n -> n), chain(200, n -> 999 - n)))
                .allSatisfy(text -> assertThat(
                                with(CATALOG, text).pack().catalog().facts().keySet())
                        .anyMatch(id -> id.startsWith("link")));
    }

    @Test
    void aRuleCannotRelateEveryPairOfVeryManyTemplates() {
        String template =
                ": {name: n, description: d, family: Food, rarity: common, kinds: land-inland, weights: {fertility: 1}}\n";
        PackSources mod = PackSources.of(
                List.of(
                        new SourceFile(
                                "content/pack.yaml",
                                "pack: {id: m, name: M, base: built-in}\nfeatures:\n"
                                        + many(1_000, n -> "  T" + n + template)),
                        new SourceFile(
                                RULES,
                                "rule \"All\" when $c : Candidate() $o : Nearby(candidate == $c) then placement.conflict($c, $o); end")));
        assertThatThrownBy(() -> Engine.load(mod))
                .hasMessageStartingWith(
                        "rules/mine.drl:1:1: With this rule, synergies and conflicts relate more than 1000000 pairs");
    }

    @Test
    void aScoreStaysFiniteHoweverManyRulesRaiseIt() {
        String bias = "\" when $c : Candidate(template == \"Grove\") then placement.bias($c, 10); end\n";
        World world = with(RULES, many(320, n -> "rule \"Mine" + n + bias))
                .generate(Heath.REQUEST.withLocations(90))
                .world();
        assertThat(Heath.featuresOf(world, "Grove")).isNotEmpty();
        assertThat(Heath.json(world)).doesNotContain("Infinity").contains("1.0E9");
    }

    @Test
    void aLocationCannotBorderEveryOtherOfAGreatWorld() {
        List<FinishedLocation> star = IntStream.rangeClosed(0, 5_001)
                .mapToObj(n -> n == 0
                        ? FinishedLocation.of("sea", LocationKind.WATER_COAST)
                        : FinishedLocation.of("isle" + n, LocationKind.LAND_COASTAL)
                                .bordering("sea"))
                .toList();
        assertThatThrownBy(
                        () -> Heath.ENGINE.generate(WorldRequest.defaults().withFinished(SuppliedLocations.of(star))))
                .hasMessageContaining("\"sea\" has 5001 neighbours, and the limit is 5000.");
    }

    @Test
    void aProblemOnAnEnormousLineKeepsItsPlaceButNotTheLine() {
        assertThatThrownBy(() -> with(RULES, " ".repeat(100_000) + "oops"))
                .hasMessage("rules/mine.drl:1:100001: Expected \"rule\", but found \"oops\".");
    }

    private static String many(int count, IntFunction<String> each) {
        return IntStream.range(0, count).mapToObj(each).collect(Collectors.joining());
    }

    private static String fact(int number, String formula) {
        return "facts:\n" + link(number, formula);
    }

    private static String link(int number, String formula) {
        return "  link%03d: {group: g, description: d, formula: '%s'}\n".formatted(number, formula);
    }

    /** Facts that each read the last, whose names are numbered so. */
    private static String chain(int links, IntUnaryOperator number) {
        return fact(number.applyAsInt(0), "1")
                + many(links, n -> link(number.applyAsInt(n + 1), "link%03d".formatted(number.applyAsInt(n))));
    }

    private static String gate(String constraints) {
        return "rule \"Mine\" when $l : Location(" + constraints + ") then " + ALLOW + " end";
    }

    private static String rule(String suffix, String laterPatterns, String conclusions) {
        return "rule \"Mine" + suffix + "\" when $l : Location() " + laterPatterns + " then " + conclusions + " end\n";
    }

    private static Engine with(String path, String text) {
        return Engine.load(
                PackSources.of(Stream.concat(Heath.FILES.all().stream(), Stream.of(new SourceFile(path, text)))
                        .toList()));
    }
}
