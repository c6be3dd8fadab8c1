package dev.landwright.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.landwright.expression.Expression;
import dev.landwright.expression.Operator;
import dev.landwright.rules.Conclusion;
import dev.landwright.rules.Condition;
import dev.landwright.rules.FactType;
import dev.landwright.rules.Rule;
import dev.landwright.rules.Total;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Finds what is asked of a rule's totals and can never be so, and computed factors that are always cut to a limit. */
final class TotalCheck {
    private final PartialPack partial;
    private final Findings findings;
    private final Rule rule;
    private final Map<String, Interval> ranges = new LinkedHashMap<>();

    TotalCheck(PartialPack partial, Findings findings, Rule rule) {
        this.partial = partial;
        this.findings = findings;
        this.rule = rule;
    }

    /** In the order written, so that a name always means the latest total that has it. */
    void run() {
        for (Condition condition :
                rule.conditions().stream().flatMap(Condition::all).toList()) {
            if (condition instanceof Condition.Accumulate accumulate) {
                accumulate.totals().forEach(total -> ranges.put(total.variable(), rangeOf(total, accumulate.source())));
                checkDemands(accumulate.demands());
            }
        }
        rule.computedFactors().forEach(this::checkFactor);
    }

    private Interval rangeOf(Total total, Condition.Pattern source) {
        FactType type = rule.typeOf(source);
        Bounds bounds = new Bounds(partial.catalog().facts(), type, null);
        for (Expression constraint : type.constraintsOf(source)) {
            if (constraint instanceof Expression.Binary test
                    && test.operator().isOrdering()
                    && test.right() instanceof Expression.Decimal
                    && !bounds.assume(test.left(), test.operator(), test.right())) {
                return Interval.ALL;
            }
        }
        return bounds.of(total.argument()).total(total.kind());
    }

    private void checkDemands(List<Expression> demands) {
        Prover prover = new Prover(partial, FactType.LOCATION);
        Function<List<Expression>, Claim> claim = some -> withRanges(Claim.of(some, true));
        if (prover.refutes(claim.apply(demands))) {
            List<Expression> core = prover.core(demands, claim);
            if (!core.isEmpty()) {
                Expression last = core.get(core.size() - 1);
                List<Expression> others = core.subList(0, core.size() - 1);
                findings.dead(
                        last.position(),
                        last + " can never hold"
                                + (others.isEmpty()
                                        ? "." + rangesIn(last)
                                        : " together with " + Reasons.listed(others) + "."));
            }
        }
    }

    private void checkFactor(Expression factor) {
        Claim matches = Claim.of(rule.subject().constraints(), true);
        Expression own = factor.withOwner(rule.subject().variable(), "");
        Prover prover = new Prover(partial, FactType.CANDIDATE);
        if (prover.refutes(matches)) {
            return;
        }
        for (double limit : List.of(0.0, Conclusion.GREATEST_FACTOR)) {
            Claim within = compared(own, limit == 0 ? Operator.GREATER : Operator.LESS, limit);
            if (prover.refutes(withRanges(Claim.all(matches, within)))) {
                findings.warning(
                        factor.position(),
                        "The factor " + factor + " always counts as " + Numbers.text(limit)
                                + ". A factor is kept from 0 to " + Numbers.text(Conclusion.GREATEST_FACTOR)
                                + ", and 1 changes nothing.");
            }
        }
    }

    private Claim withRanges(Claim claim) {
        List<Claim> all = new ArrayList<>();
        ranges.forEach((variable, range) -> {
            Expression total = new Expression.Name(variable, "", rule.position());
            if (Double.isFinite(range.low())) {
                all.add(compared(total, Operator.AT_LEAST, range.low()));
            }
            if (Double.isFinite(range.high())) {
                all.add(compared(total, Operator.AT_MOST, range.high()));
            }
        });
        return Claim.all(new Claim.All(all), claim);
    }

    private Claim compared(Expression value, Operator operator, double limit) {
        return new Claim.Answer(value, operator, new Expression.Decimal(limit, rule.position()), true);
    }

    private String rangesIn(Expression test) {
        return test.variables()
                .distinct()
                .filter(ranges::containsKey)
                .map(variable -> {
                    Interval range = requireNonNull(ranges.get(variable));
                    String low = Double.isFinite(range.low()) ? "at least " + Numbers.text(range.low()) : "";
                    String high = Double.isFinite(range.high()) ? "at most " + Numbers.text(range.high()) : "";
                    String both = low.isEmpty() || high.isEmpty() ? low + high : low + " and " + high;
                    return both.isEmpty() ? "" : " " + variable + " is " + both + ".";
                })
                .collect(joining());
    }
}
