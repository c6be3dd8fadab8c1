package dev.landwright.suite;

import com.google.common.base.Splitter;
import dev.landwright.explain.RuleTrace;
import dev.landwright.explain.Tracer;
import dev.landwright.rules.Rule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** Finds the rules at fault for a claim that did not hold. Only this, and coverage, make Drools compile probes. */
record Diagnosis(TestBench bench, Tracer tracer) {
    private static final int MOST_NEAR_MISSES = 3;
    private static final Splitter WORDS = Splitter.onPattern("[^\\w$.\"]+");

    TestResult.Failure of(Trial trial, Check check) {
        Inquiry inquiry = check.inquiry().get();
        List<RuleTrace> supporters = trace(inquiry.supporters(), inquiry);
        List<RuleTrace> opponents = trace(inquiry.opponents(), inquiry);
        List<RuleTrace> rules = switch (check.blame()) {
            case MISSING -> blame(opponents, supporters);
            case UNWANTED -> blame(supporters, opponents);
            case ALL -> supporters;
        };
        List<String> notes = new ArrayList<>();
        if (!check.note().isEmpty()) {
            notes.add(check.note());
        }
        if (check.blame() == Check.Blame.MISSING
                && !inquiry.views().get(0).isEmpty()
                && supporters.isEmpty()
                && opponents.isEmpty()) {
            notes.add("No rule could make it so.");
        }
        notes.addAll(defaultsAtFault(trial, rules));
        return new TestResult.Failure(check.expected(), check.actual(), rules, List.copyOf(notes));
    }

    /** Of a rule that was run on several views, the trace that came nearest to firing. */
    private List<RuleTrace> trace(List<Rule> rules, Inquiry inquiry) {
        Map<String, RuleTrace> nearest = new LinkedHashMap<>();
        for (List<Object> facts : inquiry.views()) {
            List<Rule> suspects = rules.stream()
                    .filter(rule -> inquiry.bearsOn().test(rule, facts.get(0)))
                    .toList();
            tracer.trace(suspects, facts)
                    .forEach(trace -> nearest.merge(trace.name(), trace, BinaryOperator.minBy(RuleTrace.NEAREST)));
        }
        return List.copyOf(nearest.values());
    }

    /** Those that fired and should not have; and of those that should have, the nearest, unless one did. */
    private static List<RuleTrace> blame(List<RuleTrace> unwanted, List<RuleTrace> wanted) {
        Stream<RuleTrace> nearest = wanted.stream().anyMatch(RuleTrace::fired)
                ? Stream.empty()
                : wanted.stream().sorted(RuleTrace.NEAREST).limit(MOST_NEAR_MISSES);
        return Stream.concat(unwanted.stream().filter(RuleTrace::fired), nearest)
                .toList();
    }

    /** A reader may well think that a formula has run, so say where one has not. */
    private List<String> defaultsAtFault(Trial trial, List<RuleTrace> rules) {
        return rules.stream()
                .flatMap(rule -> rule.failed().stream())
                .filter(verdict -> !verdict.isSearch())
                .flatMap(verdict -> WORDS.splitToStream(verdict.condition()))
                .distinct()
                .map(bench.catalog().facts()::get)
                .filter(fact -> fact != null && trial.leavesUnstated(fact.id()))
                .map(fact -> fact.id() + " is not stated, so it has its default."
                        + (fact.formula() == null
                                ? ""
                                : " To run its formula, add \"derive: " + fact.id() + "\" under given."))
                .toList();
    }
}
