package dev.landwright.check;

import dev.landwright.expression.Expression;
import dev.landwright.expression.Operator;
import dev.landwright.rules.Condition;
import dev.landwright.rules.FactType;
import dev.landwright.rules.Rule;
import java.util.ArrayList;
import java.util.List;

/** Finds the conditions of rules that can never hold, and comparisons that can never fail. */
record ConditionCheck(Reading reading, Findings findings) {
    void run() {
        for (Rule rule : reading.rules()) {
            boolean eachCanMatch = true;
            for (Condition.Pattern pattern : rule.patterns()) {
                eachCanMatch &= checkPattern(pattern, typeOf(rule, pattern));
            }
            if (eachCanMatch) {
                checkExclusions(rule);
            }
        }
    }

    private static FactType typeOf(Rule rule, Condition.Pattern pattern) {
        return rule.phase().type(pattern.type()).orElseThrow();
    }

    private boolean checkPattern(Condition.Pattern pattern, FactType type) {
        Prover prover = new Prover(reading, type);
        List<Expression> sound = new ArrayList<>();
        for (Expression constraint : pattern.constraints()) {
            if (checkAlone(constraint, prover, type)) {
                sound.add(constraint);
            }
        }
        if (!prover.refutes(Claim.of(sound, true))) {
            return sound.size() == pattern.constraints().size();
        }
        reportImpossible(prover.core(sound, some -> Claim.of(some, true)), type);
        return false;
    }

    /** Each alternative is tried too: one that is dead hides behind the others for ever. */
    private boolean checkAlone(Expression test, Prover prover, FactType type) {
        if (test instanceof Expression.Binary either && either.operator() == Operator.OR) {
            boolean left = checkAlone(either.left(), prover, type);
            boolean right = checkAlone(either.right(), prover, type);
            return left || right;
        }
        if (prover.refutes(Claim.of(test, true))) {
            reportImpossible(List.of(test), type);
            return false;
        }
        if (test instanceof Expression.Binary comparison
                && comparison.operator().isOrdering()
                && comparison.left() instanceof Expression.Name name
                && reading.catalog().facts().containsKey(name.name())
                && new Prover(reading, FactType.LOCATION).refutes(Claim.of(test, false))) {
            findings.warning(
                    test.position(), test + " always holds." + new Reasons(reading, type).behind(List.of(test)));
        }
        return true;
    }

    private void reportImpossible(List<Expression> core, FactType type) {
        if (!core.isEmpty()) {
            Expression last = core.get(core.size() - 1);
            List<Expression> others = core.subList(0, core.size() - 1);
            findings.dead(
                    last.position(),
                    last + " can never hold"
                            + (others.isEmpty() ? "." : " together with " + Reasons.listed(others) + ".")
                            + new Reasons(reading, type).behind(core));
        }
    }

    /** Whatever a rule needs to exist must be able to escape each of its {@code not} patterns. */
    private void checkExclusions(Rule rule) {
        for (Condition.Pattern needed : plainPatterns(rule, true)) {
            FactType type = typeOf(rule, needed);
            for (Condition.Pattern excluded : plainPatterns(rule, false)) {
                if (excluded.type().equals(needed.type())
                        && type.hopsOf(needed) <= type.hopsOf(excluded)
                        && new Prover(reading, type)
                                .refutes(Claim.all(
                                        Claim.of(needed.constraints(), true),
                                        Claim.of(excluded.constraints(), false)))) {
                    findings.dead(
                            excluded.position(),
                            "This rule can never fire: it needs the " + type + " of line "
                                    + needed.position().line() + ", and this \"not\" rules out every such " + type
                                    + ".");
                }
            }
        }
    }

    private static List<Condition.Pattern> plainPatterns(Rule rule, boolean needed) {
        return rule.conditions().stream()
                .skip(1)
                .filter(each -> needed == (!(each instanceof Condition.Quantified quantified) || quantified.exists()))
                .map(each -> each instanceof Condition.Quantified quantified ? quantified.inner() : each)
                .filter(Condition.Pattern.class::isInstance)
                .map(Condition.Pattern.class::cast)
                .toList();
    }
}
