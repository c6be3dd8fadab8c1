package dev.landwright.rules;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How many matches some rules could try on some facts. Drools holds every match of a session in memory, so heavy work
 * is cut into several sessions, and a subject that is too much for one is refused.
 */
final class Workload {
    private static final int MOST_MATCHES = 200_000;

    /** Inserting a fact takes about as long as trying so many matches. */
    private static final int MATCHES_PER_FACT = 10;

    private final List<Rule> rules;

    /** For each chain of types that is joined to a subject, how many patterns end it. */
    private final Map<List<FactType>, Integer> chains = new LinkedHashMap<>();

    Workload(List<Rule> rules) {
        this.rules = rules;
        for (Rule rule : rules) {
            Joins.NONE.after(rule.conditions(), (condition, before) -> {
                // Each total goes over its source again, and holds what it found.
                if (condition instanceof Condition.Accumulate accumulate) {
                    add(rule, before, accumulate.source(), accumulate.totals().size() - 1);
                } else if (condition instanceof Condition.Pattern pattern) {
                    add(rule, before, pattern, 1);
                }
            });
        }
    }

    private void add(Rule rule, Joins before, Condition.Pattern pattern, int times) {
        List<Condition.Pattern> chain = Joins.plus(before.joined(), List.of(pattern));
        chains.merge(chain.stream().skip(1).map(rule::typeOf).toList(), times, Integer::sum);
    }

    /** Whether one session can surely take all of the facts. */
    boolean fits(Collection<?> facts) {
        return matches(facts) <= MOST_MATCHES;
    }

    /** The facts, a list for each subject. Throws a {@link ProblemException} if one alone is too much. */
    List<List<Object>> split(Collection<?> facts, Vocabulary vocabulary) {
        IdentityHashMap<Object, List<Object>> bySubject = new IdentityHashMap<>();
        List<List<Object>> sessions = new ArrayList<>();
        List<Object> shared = new ArrayList<>();
        for (Object fact : facts) {
            FactType type = FactType.of(fact);
            Object subject = type == subjectType()
                    ? fact
                    : type.joinField()
                            .map(field -> vocabulary.read(fact, field))
                            .orElse(null);
            if (subject == null) {
                shared.add(fact);
                continue;
            }
            List<Object> own = bySubject.computeIfAbsent(subject, first -> new ArrayList<>());
            if (own.isEmpty()) {
                sessions.add(own);
            }
            own.add(fact);
        }
        for (List<Object> session : sessions) {
            session.addAll(shared);
            if (!fits(session)) {
                throw new ProblemException(refusal(session));
            }
        }
        return sessions;
    }

    private FactType subjectType() {
        return rules.get(0).phase().types().get(0);
    }

    /** Never too few, and exact for a single subject whose patterns all match. */
    private double matches(Collection<?> facts) {
        Multiset<FactType> counts = EnumMultiset.create(FactType.class);
        facts.forEach(fact -> counts.add(FactType.of(fact)));
        double total = (double) MATCHES_PER_FACT * facts.size();
        for (Map.Entry<List<FactType>, Integer> chain : chains.entrySet()) {
            double ways = chain.getValue();
            boolean tiedToOneSubject = false;
            for (FactType type : chain.getKey()) {
                ways *= counts.count(type);
                tiedToOneSubject |= type.joinField().isPresent();
            }
            total += tiedToOneSubject ? ways : ways * counts.count(subjectType());
        }
        return total;
    }

    private Problem refusal(List<Object> facts) {
        Rule heaviest =
                Collections.max(rules, Comparator.comparingDouble(rule -> new Workload(List.of(rule)).matches(facts)));
        return heaviest.position()
                .problem("One " + subjectType() + " has " + (facts.size() - 1) + " others within reach of the "
                        + heaviest.phase().noun() + " rules, which is past the limit of " + MOST_MATCHES
                        + " possible matches. This rule has most: lower its hops, put \"exists\" before its patterns, "
                        + "or count with sumAround in a fact.");
    }
}
