package dev.landwright.suite;

import dev.landwright.rules.Rule;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * The rules that have a say in one claim, and what they were shown.
 *
 * @param supporters the rules whose firing makes the claim true, or moves its number
 * @param opponents the rules whose firing makes it false
 * @param views the facts of each subject that the rules were run on, with the subject first
 * @param bearsOn whether a rule is worth showing for a view, which one about another template is not
 */
record Inquiry(
        List<Rule> supporters, List<Rule> opponents, List<List<Object>> views, BiPredicate<Rule, Object> bearsOn) {
    static final Inquiry NONE = of(List.of(), List.of(), List.of());

    static Inquiry of(List<Rule> supporters, List<Rule> opponents, List<Object> facts) {
        return new Inquiry(supporters, opponents, List.of(facts), (rule, subject) -> true);
    }

    List<Rule> rules() {
        return Stream.concat(supporters.stream(), opponents.stream()).toList();
    }

    boolean isSuspect(Rule rule) {
        return views.stream().anyMatch(facts -> bearsOn.test(rule, facts.get(0)));
    }
}
