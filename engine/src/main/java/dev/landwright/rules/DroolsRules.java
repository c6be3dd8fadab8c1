package dev.landwright.rules;

import static java.util.Objects.requireNonNull;

import java.io.StringReader;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.kie.api.io.ResourceType;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionsPool;
import org.kie.internal.builder.KnowledgeBuilder;
import org.kie.internal.builder.KnowledgeBuilderConfiguration;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import org.kie.internal.builder.conf.PropertySpecificOption;
import org.kie.internal.io.ResourceFactory;

/** Checked rules, compiled by Drools into a knowledge base of their own. Thread-safe. */
final class DroolsRules {
    private final Map<String, Consequence[]> consequences = new HashMap<>();
    private final KieSessionsPool sessions;

    DroolsRules(List<Rule> rules, Vocabulary vocabulary) {
        StringBuilder drl = new StringBuilder(DrlPrinter.header());
        for (Rule rule : rules) {
            String name = Integer.toString(consequences.size());
            DrlPrinter.Printed printed = DrlPrinter.print(rule, name, vocabulary);
            drl.append(printed.text());
            consequences.put(
                    name,
                    rule.actions().stream()
                            .map(action -> new Consequence(rule, action, printed.variables(), vocabulary))
                            .toArray(Consequence[]::new));
        }
        sessions = vocabulary.knowledgeBases().sessionsOf(drl.toString(), DroolsRules::compile);
    }

    private static KieSessionsPool compile(String drl) {
        KnowledgeBuilderConfiguration configuration =
                KnowledgeBuilderFactory.newKnowledgeBuilderConfiguration(null, DroolsRules.class.getClassLoader());
        configuration.setOption(PropertySpecificOption.DISABLED);
        KnowledgeBuilder builder = KnowledgeBuilderFactory.newKnowledgeBuilder(configuration);
        builder.add(ResourceFactory.newReaderResource(new StringReader(drl), "UTF-8"), ResourceType.DRL);
        if (builder.hasErrors()) {
            throw new IllegalStateException("Drools refused checked rules: " + builder.getErrors() + "\n" + drl);
        }
        return builder.newKieBase().newKieSessionsPool(1);
    }

    /** In no particular order, and possibly with repeats. */
    void conclude(Collection<?> facts, Consumer<Conclusion> found) {
        KieSession session = sessions.newKieSession();
        try {
            facts.forEach(session::insert);
            session.fireAllRules(match -> {
                for (Consequence consequence :
                        requireNonNull(consequences.get(match.getRule().getName()))) {
                    found.accept(consequence.of(match::getDeclarationValue));
                }
                return false;
            });
        } finally {
            session.dispose();
        }
    }
}
