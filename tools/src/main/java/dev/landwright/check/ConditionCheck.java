package dev.landwright.check;

import dev.landwright.expression.Expression;
import dev.landwright.expression.Operator;
import dev.landwright.rules.Condition;
import dev.landwright.rules.FactType;
import dev.landwright.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the conditions of rules that can never hold, and comparisons that can never fail. */
record ConditionCheck(PartialPack partial, Findings findings) {
    void run() {
        for (Rule rule : partial.rules()) {
            boolean eachCanMatch = true;
            for (Condition.Pattern pattern : rule.patterns()) {
                eachCanMatch &= checkPattern(pattern, rule.typeOf(pattern));
            }
            if (eachCanMatch) {
                checkExclusions(rule);
                rule.conditions().stream().flatMap(Condition::all).forEach(each -> checkForall(each, rule));
                new TotalCheck(partial, findings, rule).run();
            }
        }
    }

    /** Demands that nothing can meet leave it true only of nothing, which {@code not} says plainly. */
    private void checkForall(Condition condition, Rule rule) {
        if (condition instanceof Condition.Forall forall) {
            Condition.Pattern both = forall.range().with(forall.tests().toList());
            checkPattern(both, rule.typeOf(both));
        }
    }

    private boolean checkPattern(Condition.Pattern pattern, FactType type) {
        Prover prover = new Prover(partial, type);
        List<Expression> sound = new ArrayList<>();
        for (Expression constraint : pattern.constraints()) {
            // Each alternative is tried too: one that is dead hides behind the others for ever.
            if (constraint.split(Operator.OR).stream()
                    .map(way -> checkAlone(way, prover, type))
                    .reduce(false, Boolean::logicalOr)) {
                sound.add(constraint);
            }
        }
        if (!prover.refutes(Claim.of(sound, true))) {
            return sound.size() == pattern.constraints().size();
        }
        reportImpossible(prover.core(sound, some -> Claim.of(some, true)), type);
        return false;
    }

    private boolean checkAlone(Expression test, Prover prover, FactType type) {
        if (prover.refutes(Claim.of(test, true))) {
            reportImpossible(List.of(test), type);
            return false;
        }
        if (test instanceof Expression.Binary comparison
                && comparison.operator().isOrdering()
                && comparison.left() instanceof Expression.Name name
                && partial.catalog().facts().containsKey(name.name())
                && new Prover(partial, FactType.LOCATION).refutes(Claim.of(test, false))) {
            findings.warning(
                    test.position(), test + " always holds." + new Reasons(partial, type).behind(List.of(test)));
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
                            + new Reasons(partial, type).behind(core));
        }
    }

    /** Whatever a rule needs to exist must be able to escape each of its {@code not} patterns. */
    private void checkExclusions(Rule rule) {
        for (Condition.Pattern needed : plainPatterns(rule, true)) {
            FactType type = rule.typeOf(needed);
            for (Condition.Pattern excluded : plainPatterns(rule, false)) {
                if (excluded.type().equals(needed.type())
                        && type.hopsOf(needed) <= type.hopsOf(excluded)
                        && new Prover(partial, type)
                                .refutes(Claim.all(
                                        Claim.of(type.constraintsOf(needed), true),
                                        Claim.of(excluded.constraints(), false)))) {
                    findings.dead(
                            excluded.position(),
                            "This rule can never fire: it needs the " + type + " of line "
                                    + needed.position().line() + ", and this "
                                    + (isForall(excluded, rule) ? "\"forall\"" : "\"not\"") + " rules out every such "
                                    + type
                                    + ".");
                }
            }
        }
    }

    private static boolean isForall(Condition.Pattern excluded, Rule rule) {
        return !rule.patterns().contains(excluded);
    }

    private static List<Condition.Pattern> plainPatterns(Rule rule, boolean needed) {
        return rule.conditions().stream()
                .skip(1)
                .flatMap(each -> each.<Stream<Condition>>visit(
                        pattern -> needed ? Stream.of(pattern) : Stream.empty(),
                        quantified -> quantified.exists() == needed ? Stream.of(quantified.inner()) : Stream.empty(),
                        group -> Stream.empty(),
                        forall -> needed ? Stream.empty() : Stream.of(forall.exception(rule.typeOf(forall.range()))),
                        accumulate -> Stream.empty()))
                .filter(Condition.Pattern.class::isInstance)
                .map(Condition.Pattern.class::cast)
                .toList();
    }
}
