package dev.landwright.rules;

import static dev.landwright.rules.Bench.book;
import static dev.landwright.rules.Bench.fired;
import static dev.landwright.rules.Bench.gate;
import static dev.landwright.rules.Bench.place;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Collections2;
import com.google.common.collect.Lists;
import dev.landwright.expression.Evaluator;
import dev.landwright.expression.Tokens;
import dev.landwright.facts.matched.LocationFact;
import dev.landwright.facts.matched.NeighbourFact;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The ways in which bare Drools answers wrongly without a word. */
class DroolsTrapsTest {
    private static final int WELL_PAST_JITTING = 300;

    @Test
    void nestedExistsFiresBesideASiblingFromAnotherPackage() {
        String wet = "Neighbour(of == $l, moisture > 50)";
        RuleBook book = book(
                "package one;\n"
                        + gate(
                                "without",
                                "$l : Location() exists (" + wet + " and not Neighbour(of == $l, fertility > 90))"),
                "package two;\n"
                        + gate("with", "$l : Location() exists (" + wet + " and Neighbour(of == $l, fertility > 5))"));
        LocationFact here = new LocationFact(place(0, 0));

        assertThat(fired(book, here, new NeighbourFact(here, place(10, 60), 1))).containsExactly("with", "without");
    }

    @Test
    void aVariableIsFoundAfterAlternativesOfDifferentLengths() {
        RuleBook book = book(gate("either", """
                $l : Location()
                (accumulate(Neighbour(of == $l, $m : moisture); $a : min($m), $b : max($m); $a < $b)
                    or exists Neighbour(of == $l, moisture > 50))
                exists Neighbour(of == $l, fertility > $l.fertility + 1)
                """));
        LocationFact here = new LocationFact(place(1, 0));

        assertThat(fired(
                        book, here, new NeighbourFact(here, place(5, 60), 1), new NeighbourFact(here, place(0, 10), 1)))
                .containsExactly("either");
    }

    /** Only a rule of play may join so many, so these go round the checks. */
    @Test
    void rulesThatBindDifferentMatchesOfTheSamePatternsKeepThemApart() {
        String rule = """
                $l : Location() %s Neighbour(of == $l, moisture > 50) %s Neighbour(of == $l, moisture < 50)
                exists Neighbour(of == $l, fertility > $n.fertility)
                """;
        String text = gate("wet", rule.formatted("$n :", "")) + gate("dry", rule.formatted("", "$n :"));
        RuleSet rules = book().probe(Lists.transform(
                RuleParser.parse(new Tokens(new SourceFile("", text), 0, text.length()), new Problems()),
                WrittenRule::own));
        LocationFact here = new LocationFact(place(0, 0));

        assertThat(rules.conclude(List.of(
                        here, new NeighbourFact(here, place(1, 60), 1), new NeighbourFact(here, place(2, 10), 1))))
                .extracting(conclusion -> conclusion.rule().name())
                .containsExactly("wet");
    }

    @Test
    void aSumIsTheSameInWhateverOrderItsFactsCome() {
        RuleBook book = book(
                gate(
                        "sum",
                        "$l : Location() accumulate(Neighbour(of == $l, $f : fertility); $s : sum($f); $s == 0.1 + 0.2 + 0.3)"));
        LocationFact here = new LocationFact(place(0, 0));
        List<Object> facts = new ArrayList<>(List.of(here));
        Stream.of(0.1, 0.2, 0.3).forEach(fertility -> facts.add(new NeighbourFact(here, place(fertility, 0), 1)));

        assertThat(Collections2.orderedPermutations(facts, Comparator.comparing(facts::indexOf)))
                .allMatch(order -> !fired(book, order.toArray()).isEmpty());
    }

    @Test
    void ofNothingThereIsACountAndASumButNoOtherTotal() {
        RuleBook book = book(Stream.of("count", "sum", "min", "max", "average")
                .map(total -> gate(
                        total,
                        "$l : Location() accumulate(Neighbour(of == $l, $f : fertility); $t : " + total
                                + "($f); $t == 0)"))
                .collect(joining()));

        assertThat(fired(book, new LocationFact(place(0, 0)))).containsExactly("count", "sum");
    }

    @Test
    void aForallOfOnePatternIsAboutItsOwnSubjectAlone() {
        RuleBook book = book(gate("all wet", "$l : Location() forall(Neighbour(of == $l, moisture > 50))"));
        LocationFact wet = new LocationFact(place(0, 0));
        LocationFact dry = new LocationFact(place(0, 0));
        List<Object> facts = List.of(
                wet,
                dry,
                new NeighbourFact(wet, place(0, 60), 1),
                new NeighbourFact(wet, place(0, 0), 2),
                new NeighbourFact(dry, place(0, 0), 1));

        assertThat(book.of(Phase.GATES).conclude(facts))
                .extracting(Conclusion::subject)
                .containsExactly(wet);
    }

    @Test
    void decimalThresholdsHoldAmongManyRangeTests() {
        String rules = IntStream.range(30, 42)
                .mapToObj(limit -> gate("from " + limit, "$l : Location(fertility >= " + limit + ".5)")
                        + gate("at " + limit, "$l : Location(fertility == " + limit + ".5)")
                        + gate(
                                "hops " + limit,
                                "$l : Location() exists Neighbour(of == $l, hops <= 3, hops >= 1." + limit + ")"))
                .collect(joining());
        LocationFact here = new LocationFact(place(32, 0));

        assertThat(fired(book(rules), here, new NeighbourFact(here, place(0, 0), 1)))
                .containsExactly("from 30", "from 31");
    }

    @Test
    void divisionKeepsItsAnswerOnceJitted() {
        RuleBook book = book(gate("halves", "$l : Location(7 / 2 == fertility)")
                + gate("by zero", "$l : Location(fertility / moisture == 0)"));

        for (int i = 0; i < WELL_PAST_JITTING; i++) {
            assertThat(fired(book, new LocationFact(place(3.5, 0)))).containsExactly("by zero", "halves");
        }
    }

    @Test
    void aChoiceComparesWithItsName() {
        RuleBook book = book(gate("is", "$l : Location(kind == \"land-coastal\")")
                + gate("is not", "$l : Location(kind != \"land-coastal\")")
                + gate("among", "$l : Location(kind in (\"land-inland\", \"land-coastal\"), land)"));

        assertThat(fired(book, new LocationFact(place(0, 0)))).containsExactly("among", "is");
    }

    @Test
    void textOutsideAsciiMatchesAfterAByteOrderMark() {
        RuleBook book = book(
                "\uFEFF" + gate("õu", "$l : Location(tags contains \"Rüütli\")").replace("\n", "\r\n"));

        assertThat(fired(book, new LocationFact(place(0, 0, "Rüütli")))).containsExactly("õu");
    }

    @Test
    void conclusionsComeInTheOrderOfRuleNamesWhateverTheOrderOfFiles() {
        String first = gate("a", "$l : Location()");
        String second = gate("b", "$l : Location()");
        LocationFact here = new LocationFact(place(0, 0));

        assertThat(fired(book(second, first), here))
                .isEqualTo(fired(book(first, second), here))
                .containsExactly("a", "b");
    }

    @Test
    void aNeighbourIsOneHopAwayUnlessTheRuleSaysOtherwise() {
        RuleBook book = book(gate("next", "$l : Location() exists Neighbour(of == $l)")
                + gate("two", "$l : Location() $n : Neighbour(of == $l, hops <= 2, fertility > $l.fertility + 1)"));
        LocationFact here = new LocationFact(place(0, 0));

        assertThat(fired(book, here, new NeighbourFact(here, place(5, 0), 2))).containsExactly("two");
    }

    @Test
    void droolsAgreesWithThePlainReadingOfRandomConditions() {
        Random random = new Random(7);
        RuleBook book = book(IntStream.range(0, 120)
                .mapToObj(i -> gate("r" + i, "$l : Location(" + test(random, 3) + ")"))
                .collect(joining()));

        for (int i = 0; i < WELL_PAST_JITTING; i++) {
            LocationFact here = new LocationFact(
                    place(random.nextInt(5), random.nextInt(9) / 2.0, random.nextBoolean() ? "Lush" : "Fertile"));
            List<String> expected = book.rules().stream()
                    .filter(rule -> rule.subject().constraints().stream()
                            .allMatch(each -> Evaluator.valueOf(
                                            each, name -> book.vocabulary().read(here, name.name()))
                                    .equals(true)))
                    .map(Rule::name)
                    .toList();
            assertThat(fired(book, here)).isEqualTo(expected);
        }
    }

    private static String test(Random random, int depth) {
        return switch (random.nextInt(depth == 0 ? 4 : 9)) {
            case 0, 1 ->
                number(random, 2) + pick(random, " < ", " <= ", " == ", " != ", " >= ", " > ") + number(random, 2);
            case 2 ->
                pick(
                        random,
                        "land",
                        "!land",
                        "true",
                        "tags contains \"Lush\"",
                        "tags not contains \"Lush\"",
                        "\"Meadow\" == derivedClass",
                        "id != \"L1\"",
                        "kind < \"water-open\"");
            case 3 -> number(random, 1) + pick(random, " in ", " not in ") + "(1, 2.5, moisture)";
            case 4 -> "!(" + test(random, depth - 1) + ")";
            case 5 -> "land" + pick(random, " == true", " != true", " == false", " in (false)");
            default -> "(" + test(random, depth - 1) + pick(random, " && ", " || ") + test(random, depth - 1) + ")";
        };
    }

    private static String number(Random random, int depth) {
        return switch (random.nextInt(depth == 0 ? 2 : 6)) {
            case 0 -> pick(random, "fertility", "moisture");
            case 1 -> pick(random, "0", "2", "2.5", "-1", "0.1");
            case 2 ->
                pick(random, "abs(%s)", "max(%s, 1, moisture, 2)", "sqrt(%s)", "ramp(%s, 0, 4)", "-(%s)")
                        .replace("%s", number(random, depth - 1));
            case 3 -> number(random, depth - 1) + " % (" + number(random, depth - 1) + ")";
            default -> number(random, depth - 1) + pick(random, " + ", " - ", " * ", " / ") + number(random, depth - 1);
        };
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
