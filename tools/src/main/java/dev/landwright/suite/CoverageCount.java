package dev.landwright.suite;

import dev.landwright.explain.ConditionTrace;
import dev.landwright.explain.RuleTrace;
import dev.landwright.explain.Span;
import dev.landwright.explain.Tracer;
import dev.landwright.rules.Rule;
import dev.landwright.work.Meanwhile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Traces the rules that each test asks about, and counts what they did. */
record CoverageCount(TestBench bench, Tracer tracer, List<Rule> rules) {

    Coverage of(List<Trial> trials) {
        tracer.prepare(bench.rules().rules());
        Map<String, List<RuleTrace>> seen = Meanwhile.each(
                        trials, trial -> tracesOf(trial).toList())
                .stream()
                .flatMap(List::stream)
                .collect(Collectors.groupingBy(RuleTrace::name));
        return Coverage.of(rules.stream()
                .map(rule -> count(rule, seen.getOrDefault(rule.name(), List.of())))
                .toList());
    }

    private Stream<RuleTrace> tracesOf(Trial trial) {
        return Suites.checksOf(trial, bench).stream()
                .map(check -> check.inquiry().get())
                .flatMap(inquiry ->
                        inquiry.views().stream().flatMap(facts -> tracer.trace(inquiry.rules(), facts).stream()));
    }

    private Coverage.OfRule count(Rule rule, List<RuleTrace> traces) {
        List<Coverage.OfCondition> conditions = new ArrayList<>();
        for (ConditionTrace condition : tracer.conditionsOf(rule)) {
            int index = conditions.size();
            int held = (int) traces.stream()
                    .filter(trace -> trace.conditions().get(index).holds())
                    .count();
            conditions.add(new Coverage.OfCondition(condition.condition(), condition.at(), held, traces.size() - held));
        }
        int fired = (int) traces.stream().filter(RuleTrace::fired).count();
        return new Coverage.OfRule(rule.name(), Span.of(rule), fired, traces.size() - fired, List.copyOf(conditions));
    }
}
