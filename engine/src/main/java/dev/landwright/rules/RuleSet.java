package dev.landwright.rules;

import com.google.common.base.Suppliers;
import dev.landwright.problem.ProblemException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Rules of one phase that run together. Drools compiles them when they are first needed. Thread-safe. */
public final class RuleSet {
    private static final Comparator<Conclusion> BY_RULE =
            (a, b) -> a.rule().name().equals(b.rule().name())
                    ? 0
                    : a.rule().name().compareTo(b.rule().name());

    /** Runs rules over facts, and reports each conclusion in no particular order. */
    private interface Compiled {
        void conclude(Collection<?> facts, Consumer<Conclusion> found);
    }

    private final List<Rule> rules;
    private final Supplier<Compiled> compiled;
    private final Consumer<Conclusion> observer;
    private final Map<FactType, Integer> hops = new EnumMap<>(FactType.class);

    RuleSet(List<Rule> rules, Vocabulary vocabulary) {
        this(rules, Suppliers.<Compiled>memoize(() -> new DroolsRules(rules, vocabulary)::conclude), conclusion -> {});
    }

    private RuleSet(List<Rule> rules, Supplier<Compiled> compiled, Consumer<Conclusion> observer) {
        this.rules = rules;
        this.compiled = compiled;
        this.observer = observer;
        for (Rule rule : rules) {
            for (Condition.Pattern pattern : rule.patterns()) {
                FactType type = rule.typeOf(pattern);
                hops.merge(type, type.hopsOf(pattern), Math::max);
            }
        }
    }

    RuleSet observedBy(Consumer<Conclusion> observer) {
        return new RuleSet(rules, compiled, observer);
    }

    /** With one of the variants in place of the original, if that is here. Neither set is compiled again. */
    RuleSet replacing(Rule original, RuleSet variants, Rule variant) {
        if (rules.stream().noneMatch(isExactly(original))) {
            return this;
        }
        Compiled both = (facts, found) -> {
            concludeOnly(isExactly(original).negate(), facts, found);
            variants.concludeOnly(isExactly(variant), facts, found);
        };
        List<Rule> replaced = rules.stream()
                .map(rule -> isExactly(original).test(rule) ? variant : rule)
                .toList();
        return new RuleSet(replaced, () -> both, observer);
    }

    private static Predicate<Rule> isExactly(Rule wanted) {
        return rule -> rule.name().equals(wanted.name()) && rule.equals(wanted);
    }

    private void concludeOnly(Predicate<Rule> chosen, Collection<?> facts, Consumer<Conclusion> found) {
        compiled.get().conclude(facts, conclusion -> {
            if (chosen.test(conclusion.rule())) {
                found.accept(conclusion);
            }
        });
    }

    public List<Rule> rules() {
        return rules;
    }

    /** The furthest that any rule looks for facts of this type; -1 if none matches the type at all. */
    public int hops(FactType type) {
        return hops.getOrDefault(type, -1);
    }

    /** Compiles now, so that the first use does not wait. Drools compiles a constraint when a fact first meets it, hence the sample. */
    void compile(Collection<?> sample) {
        if (!rules.isEmpty()) {
            compiled.get().conclude(sample, unwanted -> {});
        }
    }

    /**
     * Runs the rules over the facts in one session; about a hundred subjects at a time is fastest. The result is
     * sorted by the rules' names. A rule that matches in several ways may be there once for each. Throws a
     * {@link ProblemException} if one subject has too many ways to match.
     */
    public List<Conclusion> conclude(Collection<?> facts) {
        List<Conclusion> conclusions = new ArrayList<>();
        if (!rules.isEmpty() && !facts.isEmpty()) {
            compiled.get().conclude(facts, conclusions::add);
        }
        conclusions.sort(BY_RULE);
        conclusions.forEach(observer);
        return conclusions;
    }
}
