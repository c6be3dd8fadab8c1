package dev.landwright.rules;

import static java.util.Objects.requireNonNull;

import dev.landwright.expression.Expression;
import dev.landwright.source.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Sorts tag rules into rounds, so that a rule runs after all those that add a tag which it reads. */
final class TagOrder {
    private static final int MOST_ROUNDS = 16;

    private TagOrder() {}

    static List<List<Rule>> rounds(List<Rule> tagRules, Problems problems) {
        List<List<Rule>> rounds = new ArrayList<>();
        List<Rule> waiting = tagRules;
        while (!waiting.isEmpty()) {
            Set<String> unsettled = Rule.byIdConcluded(waiting, Verb.ADD_TAG).keySet();
            Map<Boolean, List<Rule>> byReadiness = waiting.stream()
                    .collect(Collectors.partitioningBy(
                            rule -> rule.idsComparedWith("tags").noneMatch(tag -> unsettled.contains(tag.value()))));
            List<Rule> ready = requireNonNull(byReadiness.get(true));
            if (ready.isEmpty()) {
                reportCircle(waiting, unsettled, problems);
                break;
            }
            if (rounds.size() == MOST_ROUNDS) {
                problems.add(
                        ready.get(0).position(), "Tags may build on one another at most " + MOST_ROUNDS + " deep.");
                break;
            }
            rounds.add(ready);
            waiting = requireNonNull(byReadiness.get(false));
        }
        return rounds;
    }

    private static void reportCircle(List<Rule> stuck, Set<String> unsettled, Problems problems) {
        List<String> path = new ArrayList<>();
        Rule rule = stuck.get(0);
        while (true) {
            Expression.Text needed = rule.idsComparedWith("tags")
                    .filter(tag -> unsettled.contains(tag.value()))
                    .findFirst()
                    .orElseThrow();
            int start = path.indexOf(needed.value());
            path.add(needed.value());
            if (start >= 0) {
                problems.add(
                        needed.position(),
                        "These tags build on one another in a circle: "
                                + String.join(" reads ", path.subList(start, path.size())) + ".");
                return;
            }
            rule = Rule.byIdConcluded(stuck, Verb.ADD_TAG).get(needed.value()).get(0);
        }
    }
}
