package dev.landwright.rules;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionsPool;

/** Checked rules, compiled by Drools into a knowledge base of their own. Thread-safe. */
final class DroolsRules {
    private final Map<String, Consequence[]> consequences = new HashMap<>();
    private final KieSessionsPool sessions;
    private final Vocabulary vocabulary;
    private final Workload workload;

    DroolsRules(List<Rule> rules, Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
        workload = new Workload(rules);
        List<Drl.All> whens = new ArrayList<>();
        for (Rule rule : rules) {
            DrlPrinter.Printed printed = DrlPrinter.print(rule, vocabulary);
            consequences.put(
                    Integer.toString(whens.size()),
                    rule.actions().stream()
                            .map(action -> new Consequence(rule, action, printed, vocabulary))
                            .toArray(Consequence[]::new));
            whens.add(printed.when());
        }
        sessions = vocabulary.knowledgeBases().sessionsOf(whens);
    }

    /** In no particular order, and possibly with repeats. */
    void conclude(Collection<?> facts, Consumer<Conclusion> found) {
        if (workload.fits(facts)) {
            fire(facts, found);
        } else {
            workload.split(facts, vocabulary).forEach(ofOneSubject -> fire(ofOneSubject, found));
        }
    }

    private void fire(Collection<?> facts, Consumer<Conclusion> found) {
        KieSession session = sessions.newKieSession();
        IdentityHashMap<Consequence, Set<Object>> concluded = new IdentityHashMap<>();
        try {
            facts.forEach(session::insert);
            session.fireAllRules(match -> {
                for (Consequence consequence :
                        requireNonNull(consequences.get(match.getRule().getName()))) {
                    Conclusion conclusion = consequence.of(match::getDeclarationValue);
                    if (!consequence.canRepeat()
                            || concluded
                                    .computeIfAbsent(consequence, first -> Sets.newIdentityHashSet())
                                    .add(conclusion.subject())) {
                        found.accept(conclusion);
                    }
                }
                return false;
            });
        } finally {
            session.dispose();
        }
    }
}
