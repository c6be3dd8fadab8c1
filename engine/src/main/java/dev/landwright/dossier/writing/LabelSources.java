package dev.landwright.dossier.writing;

import com.google.common.collect.ListMultimap;
import dev.landwright.expression.Expression;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.rules.Rule;
import dev.landwright.rules.RuleBook;
import dev.landwright.rules.Verb;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The facts that each class and tag is decided by. A label is known once all of them are; a parameter is no secret. */
final class LabelSources {
    private final Catalog catalog;
    private final ListMultimap<String, Rule> classRules;
    private final ListMultimap<String, Rule> tagRules;
    private final Map<String, Set<String>> ofClasses = new HashMap<>();
    private final Map<String, Set<String>> ofTags = new HashMap<>();

    LabelSources(Catalog catalog, RuleBook rules) {
        this.catalog = catalog;
        classRules = Rule.byIdConcluded(rules.rules(), Verb.MATCH_CLASS);
        tagRules = Rule.byIdConcluded(rules.rules(), Verb.ADD_TAG);
        classRules.keySet().forEach(id -> ofClasses.put(id, factsRead(classRules.get(id))));
        tagRules.keySet().forEach(id -> ofTags.put(id, factsRead(tagRules.get(id))));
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
                rule.all(Expression.Name.class)
                        .map(Expression.Name::name)
                        .filter(name -> catalog.facts().containsKey(name)
                                && !catalog.parameters().containsKey(name))
                        .forEach(facts::add);
                rule.all(Expression.Text.class).forEach(text -> {
                    waiting.addAll(classRules.get(text.value()));
                    waiting.addAll(tagRules.get(text.value()));
                });
            }
        }
        return facts;
    }
}
