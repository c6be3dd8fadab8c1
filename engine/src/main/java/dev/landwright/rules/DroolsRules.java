package dev.landwright.rules;

import dev.landwright.expression.Expression;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.kie.api.KieBase;
import org.kie.api.io.ResourceType;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionsPool;
import org.kie.api.runtime.rule.Match;
import org.kie.internal.builder.KnowledgeBuilder;
import org.kie.internal.builder.KnowledgeBuilderConfiguration;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import org.kie.internal.builder.conf.PropertySpecificOption;
import org.kie.internal.io.ResourceFactory;

/** Checked rules, compiled by Drools into a knowledge base of their own. Thread-safe. */
final class DroolsRules {
    private final List<Rule> rules;
    private final Vocabulary vocabulary;
    private final List<DrlPrinter.Printed> printed = new ArrayList<>();
    private final List<List<Verb>> verbs = new ArrayList<>();
    private final KieSessionsPool sessions;

    DroolsRules(List<Rule> rules, Vocabulary vocabulary) {
        this.rules = rules;
        this.vocabulary = vocabulary;
        StringBuilder drl = new StringBuilder(DrlPrinter.header());
        for (Rule rule : rules) {
            DrlPrinter.Printed next = DrlPrinter.print(rule, printed.size(), vocabulary);
            printed.add(next);
            verbs.add(rule.actions().stream()
                    .map(action -> Verb.named(action.verb()).orElseThrow())
                    .toList());
            drl.append(next.text());
        }
        sessions = compile(drl.toString()).newKieSessionsPool(1);
    }

    private KieBase compile(String drl) {
        KnowledgeBuilderConfiguration configuration =
                KnowledgeBuilderFactory.newKnowledgeBuilderConfiguration(null, DroolsRules.class.getClassLoader());
        configuration.setOption(PropertySpecificOption.DISABLED);
        KnowledgeBuilder builder = KnowledgeBuilderFactory.newKnowledgeBuilder(configuration);
        builder.add(ResourceFactory.newReaderResource(new StringReader(drl), "UTF-8"), ResourceType.DRL);
        if (builder.hasErrors()) {
            throw new IllegalStateException("Drools refused checked rules: " + builder.getErrors() + "\n" + drl);
        }
        return builder.newKieBase();
    }

    /** In no particular order, and possibly with repeats. */
    void conclude(Collection<?> facts, Consumer<Conclusion> found) {
        KieSession session = sessions.newKieSession();
        try {
            facts.forEach(session::insert);
            session.fireAllRules(match -> {
                report(match, found);
                return false;
            });
        } finally {
            session.dispose();
        }
    }

    private void report(Match match, Consumer<Conclusion> found) {
        int number = Integer.parseInt(match.getRule().getName());
        Rule rule = rules.get(number);
        Map<String, String> variables = printed.get(number).variables();
        Function<Expression, Object> lookUp = part -> part instanceof Expression.Name name
                ? vocabulary.read(match.getDeclarationValue(variables.get(name.variable())), name.name())
                : match.getDeclarationValue(variables.get(part.toString()));
        for (int i = 0; i < rule.actions().size(); i++) {
            List<Expression> written = rule.actions().get(i).arguments();
            List<Object> arguments = new ArrayList<>(written.size() - 1);
            for (Expression argument : written.subList(1, written.size())) {
                arguments.add(Values.of(argument, lookUp));
            }
            found.accept(new Conclusion(rule, verbs.get(number).get(i), lookUp.apply(written.get(0)), arguments));
        }
    }
}
