package dev.landwright.explain;

import static java.util.Objects.requireNonNull;

import dev.landwright.rules.Conclusion;
import dev.landwright.rules.Phase;
import dev.landwright.rules.Rule;
import dev.landwright.rules.RuleBook;
import dev.landwright.rules.RuleSet;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Judges rules condition by condition. Each condition is compiled as a rule of its own, when it is first needed, so
 * the verdicts are those of Drools itself. Thread-safe.
 */
public final class Tracer {
    private record Probed(RuleTrace cited, Rule whole, List<Clause> clauses, RuleSet probes) {}

    private final RuleBook book;
    private final Map<String, Probed> byName = new ConcurrentHashMap<>();

    public Tracer(RuleBook book) {
        this.book = book;
    }

    /** Has these rules compiled together, which costs far less than one at a time. */
    public synchronized void prepare(Collection<Rule> rules) {
        for (Phase phase : Phase.values()) {
            List<Rule> fresh = rules.stream()
                    .filter(rule -> !byName.containsKey(rule.name()) && rule.phase() == phase)
                    .toList();
            List<Rule> wholes = fresh.stream()
                    .map(rule -> phase == Phase.PREFERENCES ? rule : Clause.probe(rule, rule.conditions()))
                    .toList();
            List<List<Clause>> clauses = fresh.stream().map(Clause::of).toList();
            RuleSet probes = book.probe(Stream.concat(
                            wholes.stream(),
                            clauses.stream().flatMap(List::stream).map(Clause::probe))
                    .toList());
            for (int i = 0; i < fresh.size(); i++) {
                byName.put(
                        fresh.get(i).name(),
                        new Probed(RuleTrace.ofFired(fresh.get(i)), wholes.get(i), clauses.get(i), probes));
            }
        }
    }

    /** Every condition of the rule, as if none had been judged. */
    public List<ConditionTrace> conditionsOf(Rule rule) {
        return Clause.of(rule).stream()
                .map(clause -> new ConditionTrace(clause.text(), clause.at(), false, "", 1, 0))
                .toList();
    }

    /** One trace for each rule, in their order. The facts are those of one subject, which comes first. */
    public List<RuleTrace> trace(List<Rule> rules, List<Object> facts) {
        if (!rules.stream().allMatch(rule -> byName.containsKey(rule.name()))) {
            prepare(rules);
        }
        IdentityHashMap<Rule, List<Conclusion>> matched = new IdentityHashMap<>();
        rules.stream()
                .map(rule -> probed(rule).probes())
                .distinct()
                .flatMap(probes -> probes.conclude(facts).stream())
                .forEach(match -> matched.computeIfAbsent(match.rule(), first -> new ArrayList<>())
                        .add(match));
        return rules.stream().map(rule -> trace(rule, facts, matched)).toList();
    }

    private RuleTrace trace(Rule rule, List<Object> facts, IdentityHashMap<Rule, List<Conclusion>> matched) {
        Probed probed = probed(rule);
        Evidence evidence = Evidence.of(book.vocabulary(), rule, facts);
        List<ConditionTrace> verdicts = new ArrayList<>();
        for (Clause clause : probed.clauses()) {
            boolean holds = matched.containsKey(clause.probe());
            Evidence.Finding finding = clause.finding().apply(evidence);
            double distance = Numbers.stored(finding.gap());
            verdicts.add(new ConditionTrace(
                    clause.text(), clause.at(), holds, finding.text(), holds ? 0 : distance, holds ? distance : 0));
        }
        return probed.cited()
                .judged(matched.containsKey(probed.whole()), verdicts)
                .concluding(matched.getOrDefault(probed.whole(), List.of()));
    }

    private Probed probed(Rule rule) {
        return requireNonNull(byName.get(rule.name()));
    }
}
