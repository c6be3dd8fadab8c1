package dev.landwright.explain;

import com.google.common.collect.Lists;
import dev.landwright.expression.Expression;
import dev.landwright.rules.Condition;
import dev.landwright.rules.Joins;
import dev.landwright.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * One condition of a rule that can be judged alone: a constraint of its first pattern, or any later condition.
 * A pattern that only gives a name to what is always there is none.
 *
 * @param probe the rule cut down to it
 */
record Clause(String text, Span at, Rule probe, Function<Evidence, Evidence.Finding> finding) {

    /** In the order written. */
    static List<Clause> of(Rule rule) {
        Condition.Pattern subject = rule.subject();
        List<Clause> clauses = new ArrayList<>();
        for (Expression constraint : subject.constraints()) {
            clauses.add(new Clause(
                    constraint.toString(),
                    Span.of(constraint),
                    probe(rule, List.of(subject.with(List.of(constraint)))),
                    evidence -> evidence.ofSubject(constraint)));
        }
        for (int i = 1; i < rule.conditions().size(); i++) {
            Condition condition = rule.conditions().get(i);
            if (condition instanceof Condition.Pattern bare
                    && bare.constraints().isEmpty()
                    && Evidence.SINGLE.contains(rule.typeOf(bare))) {
                continue;
            }
            List<Condition> needed = new ArrayList<>(List.of(subject.with(List.of())));
            needed.addAll(withWhatItReads(condition, rule.conditions().subList(1, i)));
            int index = i;
            clauses.add(new Clause(
                    condition.toString(),
                    Span.of(condition),
                    probe(rule, needed),
                    evidence -> evidence.ofCondition(index)));
        }
        return clauses;
    }

    /** The rule under other conditions, concluding nothing but that it matched. */
    static Rule probe(Rule rule, List<Condition> conditions) {
        Rule.Action first = rule.actions().get(0);
        Rule.Action bare = new Rule.Action(first.verb(), first.arguments().subList(0, 1), first.position());
        return new Rule(rule.name(), rule.position(), conditions, List.of(bare));
    }

    private static List<Condition> withWhatItReads(Condition condition, List<Condition> earlier) {
        List<Condition> needed = new ArrayList<>(List.of(condition));
        for (Condition before : Lists.reverse(earlier)) {
            if (needed.stream()
                    .flatMap(Condition::tests)
                    .flatMap(Expression::variables)
                    .anyMatch(Joins.boundBy(before)::contains)) {
                needed.add(0, before instanceof Condition.Accumulate totals ? totals.demanding(List.of()) : before);
            }
        }
        return needed;
    }
}
