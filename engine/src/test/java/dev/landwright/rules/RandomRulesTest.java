package dev.landwright.rules;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.facts.matched.CandidateFact;
import dev.landwright.facts.matched.LocationFact;
import dev.landwright.facts.matched.NearbyFact;
import dev.landwright.facts.matched.NeighbourFact;
import dev.landwright.facts.matched.Place;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.rules.RandomRule.Part;
import dev.landwright.rules.RandomRule.Thing;
import dev.landwright.rules.RandomRule.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Drools against plain Java, on whole rules that share one network, and sessions that are pooled between threads. */
class RandomRulesTest {
    private static final int PAIRS = 40;
    private static final int SESSIONS = 12;
    private static final int SUBJECTS = 5;
    private static final double[] NUMBERS = {0, 0.1, 0.2, 0.3, 1, 2, 2.5, 3, -1.5};
    private static final FeatureTemplate GRAIN = Bench.pack().catalog().template("Grain");

    private record Made(String name, String text, Part conditions, Value factor) {}

    @ParameterizedTest
    @CsvSource({"1, false", "2, false", "3, true"})
    void droolsAgreesWithPlainJava(int seed, boolean ofFeatures) {
        Random random = new Random(seed);
        List<Made> rules = IntStream.range(0, PAIRS)
                .boxed()
                .flatMap(index -> parentAndChild("r" + index, random, ofFeatures))
                .toList();
        RuleSet compiled = Bench.book(rules.stream().map(Made::text).collect(joining()))
                .of(ofFeatures ? Phase.PREFERENCES : Phase.GATES);

        int fired = IntStream.range(0, SESSIONS)
                .parallel()
                .map(session -> compare(rules, compiled, new Random(1000L * seed + session), ofFeatures))
                .sum();

        assertThat(fired / (2.0 * PAIRS * SESSIONS * SUBJECTS)).isBetween(0.1, 0.9);
    }

    private static Stream<Made> parentAndChild(String name, Random random, boolean ofFeatures) {
        RandomRule maker = new RandomRule(random, ofFeatures);
        List<Value> scope = new ArrayList<>();
        Part parent = RandomRule.both(maker.subject(scope), "\n", maker.condition(scope, 2, !ofFeatures));
        Value parentFactor = factor(maker.value(scope, 1));
        Part own = maker.condition(scope, 0, !ofFeatures);
        own = random.nextInt(3) == 0 ? RandomRule.both(own, "\n", maker.subjectAgain()) : own;
        Value factor = factor(maker.value(scope, 1));
        return Stream.of(
                new Made(name, text(name, "", parent, parentFactor, ofFeatures), parent, parentFactor),
                new Made(
                        name + "+",
                        text(name + "+", "extends \"" + name + "\"", own, factor, ofFeatures),
                        RandomRule.both(parent, "", own),
                        factor));
    }

    /** Never a constant, which would be refused if it were out of range. */
    private static Value factor(Value value) {
        return new Value(value.text() + " + 0 * $s.moisture", value.of());
    }

    private static String text(String name, String heading, Part conditions, Value factor, boolean ofFeatures) {
        return "rule \"" + name + "\" " + heading + " when\n" + conditions.text() + "\nthen "
                + (ofFeatures ? "placement.favour($s, " + factor.text() + ")" : "placement.allow($s, \"Grain\")")
                + "; end\n";
    }

    /** Returns how many rules fired. */
    private static int compare(List<Made> rules, RuleSet compiled, Random random, boolean ofFeatures) {
        List<Object> facts = new ArrayList<>();
        IdentityHashMap<Object, Thing> subjects = new IdentityHashMap<>();
        for (int i = 0; i < SUBJECTS; i++) {
            Thing thing = thing(
                    random,
                    0,
                    Stream.generate(() -> thing(random, 1 + random.nextInt(3), List.of()))
                            .limit(random.nextInt(8))
                            .toList());
            Object subject =
                    ofFeatures ? new CandidateFact(GRAIN, place(thing), 0, Map.of()) : new LocationFact(place(thing));
            subjects.put(subject, thing);
            facts.add(subject);
            for (Thing other : thing.others()) {
                int hops = (int) number(other, "hops");
                facts.add(
                        subject instanceof CandidateFact candidate
                                ? new NearbyFact(candidate, GRAIN, Map.of(), "F" + facts.size(), hops)
                                : new NeighbourFact((LocationFact) subject, place(other), hops));
            }
        }
        Collections.shuffle(facts, random);
        List<Conclusion> found = compiled.conclude(facts);
        int fired = 0;
        for (Object subject : subjects.keySet()) {
            Thing thing = requireNonNull(subjects.get(subject));
            for (Made rule : rules) {
                List<Double> expected = rule.conditions()
                        .ways()
                        .apply(Map.of("$s", thing))
                        .map(way -> ofFeatures
                                ? Math.max(0, Math.min(10, rule.factor().of().applyAsDouble(way)))
                                : 1)
                        .distinct()
                        .toList();
                assertThat(found.stream()
                                .filter(each -> each.subject().equals(subject)
                                        && each.rule().name().equals(rule.name()))
                                .map(each -> ofFeatures ? each.factor() : 1)
                                .distinct())
                        .as("%s%n%s", rule.conditions().text(), thing)
                        .isEqualTo(expected);
                fired += expected.size();
            }
        }
        return fired;
    }

    private static Thing thing(Random random, double hops, List<Thing> others) {
        return new Thing(
                Map.of(
                        "fertility",
                        NUMBERS[random.nextInt(NUMBERS.length)],
                        "moisture",
                        NUMBERS[random.nextInt(NUMBERS.length)],
                        "hops",
                        hops),
                others);
    }

    private static Place place(Thing thing) {
        return Bench.place(number(thing, "fertility"), number(thing, "moisture"));
    }

    private static double number(Thing thing, String field) {
        return requireNonNull(thing.numbers().get(field));
    }
}
