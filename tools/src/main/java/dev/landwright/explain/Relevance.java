package dev.landwright.explain;

import dev.landwright.pack.catalog.Catalog;
import dev.landwright.rules.Rule;
import dev.landwright.rules.RuleBook;
import dev.landwright.rules.TemplateReach;
import dev.landwright.rules.Verb;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Which rules could have a say in a question. Thread-safe. */
public final class Relevance {
    private final RuleBook book;
    private final Catalog catalog;
    private final Map<String, TemplateReach> reaches = new ConcurrentHashMap<>();
    private final Map<List<?>, List<Rule>> answers = new ConcurrentHashMap<>();

    public Relevance(Catalog catalog, RuleBook book) {
        this.catalog = catalog;
        this.book = book;
    }

    /** The rules that name the id in a conclusion with one of the verbs. */
    public List<Rule> concluding(String id, Verb... verbs) {
        return answers.computeIfAbsent(
                List.of(id, List.of(verbs)),
                key -> book.rules().stream()
                        .filter(rule -> Stream.of(verbs)
                                .anyMatch(verb -> rule.idsConcluded(verb).contains(id)))
                        .toList());
    }

    /** The rules that conclude with any of the verbs. */
    public List<Rule> stating(Verb... verbs) {
        return answers.computeIfAbsent(
                List.of(verbs),
                key -> book.rules().stream()
                        .filter(rule -> rule.actions().stream()
                                .anyMatch(action ->
                                        key.contains(Verb.named(action.verb()).orElseThrow())))
                        .toList());
    }

    /** Whether a rule about a {@code Candidate} could match one of this template at some Location. */
    public boolean admits(Rule rule, String template) {
        return reaches.computeIfAbsent(
                        rule.name(), name -> new TemplateReach(book.probe(List.of(rule)), catalog.templates()))
                .concerns(template);
    }
}
