package dev.landwright.rules;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Rules of one phase that run together. Drools compiles them when they are first needed. Thread-safe. */
public final class RuleSet {
    private static final Comparator<Conclusion> BY_RULE =
            Comparator.comparing(conclusion -> conclusion.rule().name());

    private final List<Rule> rules;
    private final Supplier<DroolsRules> compiled;
    private final Consumer<Conclusion> observer;
    private final Map<FactType, Integer> hops = new EnumMap<>(FactType.class);

    RuleSet(List<Rule> rules, Vocabulary vocabulary) {
        this(rules, Suppliers.memoize(() -> new DroolsRules(rules, vocabulary)), conclusion -> {});
    }

    private RuleSet(List<Rule> rules, Supplier<DroolsRules> compiled, Consumer<Conclusion> observer) {
        this.rules = rules;
        this.compiled = compiled;
        this.observer = observer;
        for (Rule rule : rules) {
            for (Condition.Pattern pattern : rule.patterns()) {
                FactType type = rule.phase().type(pattern.type()).orElseThrow();
                hops.merge(type, type.hopsOf(pattern), Math::max);
            }
        }
    }

    RuleSet observedBy(Consumer<Conclusion> observer) {
        return new RuleSet(rules, compiled, observer);
    }

    public List<Rule> rules() {
        return rules;
    }

    /** The furthest that any rule looks for facts of this type; -1 if none matches the type at all. */
    public int hops(FactType type) {
        return hops.getOrDefault(type, -1);
    }

    /** Compiles now, so that the first use does not wait. */
    public void compile() {
        if (!rules.isEmpty()) {
            requireNonNull(compiled.get());
        }
    }

    /**
     * Runs the rules over the facts in one session; about a hundred subjects at a time is fastest. The result is
     * sorted by the rules' names. A rule that matches in several ways is there once for each.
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
