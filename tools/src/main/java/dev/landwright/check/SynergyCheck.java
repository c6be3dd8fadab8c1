package dev.landwright.check;

import dev.landwright.expression.Evaluator;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Operator;
import dev.landwright.expression.Visitor;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.rules.Conclusion;
import dev.landwright.rules.Condition;
import dev.landwright.rules.FactType;
import dev.landwright.rules.Joins;
import dev.landwright.rules.Rule;
import dev.landwright.rules.TemplateReach;
import dev.landwright.rules.Verb;
import dev.landwright.source.Position;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Finds the synergies that would need a chain, and the templates that wait for a synergy that no Feature can give. */
record SynergyCheck(PartialPack partial, Findings findings) {

    void run() {
        if (!partial.isWhole()) {
            return;
        }
        Catalog catalog = partial.catalog();
        List<Rule> synergies = partial.rules().stream()
                .filter(rule -> factors(rule).findAny().isPresent())
                .toList();
        synergies.stream().filter(this::needsAChain).forEach(this::reportChain);
        for (FeatureTemplate template : catalog.templates()) {
            if (!catalog.canGiveSynergy(template) && !isOff(template) && !partial.isDoubtful(template.id())) {
                checkFavoured(
                        template,
                        synergies.stream()
                                .filter(rule -> admits(rule, template))
                                .toList());
            }
        }
    }

    private void reportChain(Rule rule) {
        List<String> mute = awaited(rule)
                .filter(template -> !partial.catalog().canGiveSynergy(template))
                .map(FeatureTemplate::id)
                .distinct()
                .toList();
        findings.dead(
                rule.position(),
                "This rule never fires: only a synergy can place " + Reasons.listed(mute)
                        + ", and a Feature that a synergy placed gives none itself. Take out that placedBy, or ask"
                        + " for another Feature.");
    }

    private void checkFavoured(FeatureTemplate template, List<Rule> rules) {
        String fault = "";
        if (rules.isEmpty()) {
            fault = "no rule favours it. Write one that concludes " + Verb.FAVOUR.example();
        } else if (partial.catalog().placement().maxSynergy() == 1
                && rules.stream().flatMapToDouble(SynergyCheck::factors).allMatch(factor -> factor >= 1)) {
            fault = "a maxSynergy of 1 lets nothing favour it. Raise that";
        } else if (rules.stream().noneMatch(rule -> needsAChain(rule) || letsAFeatureRaise(rule))) {
            fault = "no Feature can raise its score through " + Reasons.listed(rules)
                    + ". Give a factor above 1 for a Nearby Feature that gets placed";
        }
        if (!fault.isEmpty()) {
            findings.dead(
                    template.position(),
                    template.id() + " is placed only by synergy, and " + fault + ", or take out its placedBy.");
        }
    }

    /** A factor under 1 raises a score too, if a Feature can stop the rule from firing. */
    private boolean letsAFeatureRaise(Rule rule) {
        return awaited(rule).anyMatch(template -> partial.catalog().canGiveSynergy(template) && !isOff(template))
                && (factors(rule).anyMatch(factor -> factor > 1)
                        || rule.conditions().stream().anyMatch(SynergyCheck::denies));
    }

    private static boolean denies(Condition condition) {
        return condition.visit(
                pattern -> false,
                quantified -> !quantified.exists() || denies(quantified.inner()),
                group -> group.members().stream().anyMatch(SynergyCheck::denies),
                forall -> true,
                accumulate -> true);
    }

    private boolean needsAChain(Rule rule) {
        return rule.conditions().stream().skip(1).anyMatch(this::needsAChain);
    }

    private boolean needsAChain(Condition condition) {
        return condition.visit(
                this::matchesOnlyTheMute,
                quantified -> quantified.exists() && needsAChain(quantified.inner()),
                group -> group.any()
                        ? group.members().stream().allMatch(this::needsAChain)
                        : group.members().stream().anyMatch(this::needsAChain),
                forall -> false,
                accumulate -> matchesOnlyTheMute(accumulate.source()) && failsOfNothing(accumulate));
    }

    private static boolean failsOfNothing(Condition.Accumulate accumulate) {
        List<String> own = Joins.boundBy(accumulate);
        return accumulate.totals().stream().anyMatch(total -> total.kind().needsAMatch())
                || accumulate.demands().stream()
                        .filter(demand -> demand.variables().allMatch(own::contains))
                        .anyMatch(demand ->
                                Evaluator.valueOf(demand, total -> 0.0).equals(false));
    }

    private boolean matchesOnlyTheMute(Condition.Pattern pattern) {
        List<FeatureTemplate> matching = matching(pattern).toList();
        return !matching.isEmpty() && matching.stream().noneMatch(partial.catalog()::canGiveSynergy);
    }

    private Stream<FeatureTemplate> awaited(Rule rule) {
        return rule.patterns().stream().skip(1).flatMap(this::matching);
    }

    private Stream<FeatureTemplate> matching(Condition.Pattern pattern) {
        return TemplateReach.couldMatch(pattern, partial.catalog().templates()).stream()
                .map(partial.catalog()::template);
    }

    private boolean admits(Rule rule, FeatureTemplate template) {
        Position at = template.position();
        Claim isThisOne = new Claim.Answer(
                new Expression.Name("", "template", at), Operator.EQUAL, new Expression.Text(template.id(), at), true);
        return !new Prover(partial, FactType.CANDIDATE)
                .refutes(Claim.all(isThisOne, Claim.of(rule.subject().constraints(), true)));
    }

    private boolean isOff(FeatureTemplate template) {
        return partial.catalog().limitsOf(template).isOff();
    }

    /** One that is computed may be anything from the least to the greatest. */
    private static DoubleStream factors(Rule rule) {
        return rule.actions().stream()
                .filter(action -> action.verb().equals(Verb.FAVOUR.toString()))
                .map(action -> action.arguments().get(1))
                .flatMapToDouble(factor -> factor.variables().findAny().isPresent()
                        ? DoubleStream.of(0, Conclusion.GREATEST_FACTOR)
                        : DoubleStream.of((Double) Evaluator.valueOf(factor, Visitor::refuse)));
    }
}
