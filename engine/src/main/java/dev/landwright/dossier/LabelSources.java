package dev.landwright.dossier;

import dev.landwright.expression.Expression;
import dev.landwright.pack.Catalog;
import dev.landwright.rules.Rule;
import dev.landwright.rules.RuleBook;
import dev.landwright.rules.Verb;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The facts that each class and tag is decided by. A label is known once all of them are. */
final class LabelSources {
    private final Catalog catalog;
    private final Map<String, List<Rule>> classRules = new HashMap<>();
    private final Map<String, List<Rule>> tagRules = new HashMap<>();
    private final Map<String, Set<String>> ofClasses = new HashMap<>();
    private final Map<String, Set<String>> ofTags = new HashMap<>();

    LabelSources(Catalog catalog, RuleBook rules) {
        this.catalog = catalog;
        for (Rule rule : rules.rules()) {
            rule.idsConcluded(Verb.MATCH_CLASS)
                    .forEach(id -> classRules
                            .computeIfAbsent(id, key -> new ArrayList<>())
                            .add(rule));
            rule.idsConcluded(Verb.ADD_TAG)
                    .forEach(id -> tagRules.computeIfAbsent(id, key -> new ArrayList<>())
                            .add(rule));
        }
        classRules.forEach((id, own) -> ofClasses.put(id, factsRead(own)));
        tagRules.forEach((id, own) -> ofTags.put(id, factsRead(own)));
    }

    Set<String> ofClass(String id) {
        return ofClasses.getOrDefault(id, Set.of());
    }

    Set<String> ofTag(String id) {
        return ofTags.getOrDefault(id, Set.of());
    }

    /** A rule that names a class or a tag also reads whatever decides that. */
    private Set<String> factsRead(List<Rule> first) {
        Set<String> facts = new HashSet<>();
        Set<String> seen = new HashSet<>();
        Deque<Rule> waiting = new ArrayDeque<>(first);
        while (!waiting.isEmpty()) {
            Rule rule = waiting.remove();
            if (seen.add(rule.name())) {
                rule.expressions().forEach(part -> {
                    if (part instanceof Expression.Name name && catalog.facts().containsKey(name.name())) {
                        facts.add(name.name());
                    } else if (part instanceof Expression.Text text) {
                        waiting.addAll(classRules.getOrDefault(text.value(), List.of()));
                        waiting.addAll(tagRules.getOrDefault(text.value(), List.of()));
                    }
                });
            }
        }
        return facts;
    }
}
