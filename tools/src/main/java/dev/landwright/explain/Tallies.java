package dev.landwright.explain;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Operator;
import dev.landwright.rules.Condition;
import dev.landwright.rules.FactType;
import dev.landwright.rules.Joins;
import dev.landwright.rules.Total;
import dev.landwright.wording.Words;
import java.util.List;
import java.util.Set;

/** Finds the values to show beside a {@code forall} or an {@code accumulate}. */
record Tallies(Evidence evidence) {
    private static final int MOST_NAMED = 6;

    Evidence.Finding of(Condition.Forall forall) {
        if (!forall.tests().allMatch(evidence::canJudge)) {
            return undecided(forall);
        }
        FactType type = evidence.rule().typeOf(forall.range());
        List<Object> all = matches(forall.range());
        List<Object> exceptions = matches(forall.exception(type));
        if (exceptions.isEmpty()) {
            return new Evidence.Finding(
                    listed(all, type) + (all.isEmpty() ? ", so none fails" : ", and none fails"), 1);
        }
        Object first = exceptions.get(0);
        String why = evidence.failed(forall.demands(), first).stream()
                .map(demand -> demand + ", " + evidence.found(demand, first))
                .collect(joining("; "));
        return new Evidence.Finding(
                Evidence.FOUND + all.size() + ", and it fails for " + names(exceptions, type) + "; at "
                        + evidence.nameOf(type, first) + ": " + why,
                (double) exceptions.size() / all.size());
    }

    /** Makes its totals known. */
    Evidence.Finding of(Condition.Accumulate accumulate) {
        if (!accumulate.demanding(List.of()).tests().allMatch(evidence::canJudge)) {
            return undecided(accumulate);
        }
        List<Object> all = matches(accumulate.source());
        StringBuilder text = new StringBuilder(listed(all, evidence.rule().typeOf(accumulate.source())));
        for (Total total : accumulate.totals()) {
            if (all.isEmpty() && total.kind().needsAMatch()) {
                return new Evidence.Finding(Evidence.FOUND + "none, so there is no " + total.kind(), 1);
            }
            double value =
                    total.kind().of(all.stream().mapToDouble(fact -> (Double) evidence.value(total.argument(), fact)));
            evidence.known().put(total.variable(), value);
            text.append("; ")
                    .append(total.variable())
                    .append(" was ")
                    .append(Evidence.shown(value, accumulate.demands()));
        }
        Object subject = evidence.facts().get(0);
        List<Expression> demands =
                accumulate.demands().stream().filter(evidence::canJudge).toList();
        demands.stream()
                .flatMap(demand -> demand.all(Expression.Name.class))
                .filter(name -> !name.name().isEmpty())
                .map(name -> "; " + name + " was " + Evidence.shown(evidence.value(name, subject)))
                .distinct()
                .forEach(text::append);
        double gap = demands.stream()
                .reduce((left, right) -> new Expression.Binary(left, Operator.AND, right))
                .map(both -> evidence.gap(both, subject))
                .orElse(1.0);
        return new Evidence.Finding(text.toString(), gap);
    }

    private Evidence.Finding undecided(Condition condition) {
        Set<String> own = Set.copyOf(Joins.boundBy(condition));
        String others = condition
                .tests()
                .flatMap(Expression::variables)
                .filter(variable -> !evidence.known().containsKey(variable) && !own.contains(variable))
                .distinct()
                .collect(joining(" and "));
        return new Evidence.Finding("which depends on " + others, 1);
    }

    private List<Object> matches(Condition.Pattern pattern) {
        FactType type = evidence.rule().typeOf(pattern);
        return evidence.facts().stream()
                .filter(fact -> type.includes(fact)
                        && evidence.failed(type.constraintsOf(pattern), fact).isEmpty())
                .toList();
    }

    private String listed(List<Object> facts, FactType type) {
        return Evidence.FOUND + (facts.isEmpty() ? "none" : facts.size() + " (" + names(facts, type) + ")");
    }

    private String names(List<Object> facts, FactType type) {
        return Words.firstFew(Lists.transform(facts, fact -> evidence.nameOf(type, fact)), MOST_NAMED);
    }
}
