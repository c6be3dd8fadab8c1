package dev.landwright.pack.catalog;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Formula;
import dev.landwright.source.Problems;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Orders facts so that each comes after those that its formula reads. */
public final class FactOrder {
    private static final int LONGEST_CHAIN = 200;

    private final Map<String, FactDefinition> facts;
    private final Problems problems;
    private final Map<String, FactDefinition> ordered = new LinkedHashMap<>();
    /** How many formulas lie between each fact and the furthest that it builds on. */
    private final Map<String, Integer> depths = new HashMap<>();

    private final List<String> path = new ArrayList<>();

    private FactOrder(Map<String, FactDefinition> facts, Problems problems) {
        this.facts = facts;
        this.problems = problems;
    }

    /** Reports formulas that read one another in a circle. The order does not depend on that of the files. */
    public static List<FactDefinition> of(Map<String, FactDefinition> facts, Problems problems) {
        FactOrder order = new FactOrder(facts, problems);
        new TreeMap<>(facts).values().forEach(order::visit);
        return List.copyOf(order.ordered.values());
    }

    /** The named facts, those that their formulas read, and so on; by id. */
    public static Map<String, FactDefinition> neededBy(List<Expression.Name> names, Map<String, FactDefinition> facts) {
        return readFrom(Lists.transform(names, Expression.Name::name), facts);
    }

    /** Names that are not facts are passed over. */
    static Map<String, FactDefinition> readFrom(List<String> names, Map<String, FactDefinition> facts) {
        Map<String, FactDefinition> found = new TreeMap<>();
        Deque<String> waiting = new ArrayDeque<>(names);
        while (!waiting.isEmpty()) {
            FactDefinition fact = facts.get(waiting.pop());
            if (fact != null && found.put(fact.id(), fact) == null) {
                waiting.addAll(fact.reads());
            }
        }
        return found;
    }

    private void visit(FactDefinition fact) {
        if (ordered.containsKey(fact.id())) {
            return;
        }
        path.add(fact.id());
        Formula formula = fact.formula();
        for (Expression.Name read : formula == null ? List.<Expression.Name>of() : formula.names()) {
            int start = path.indexOf(read.name());
            if (start >= 0) {
                String circle = String.join(" reads ", path.subList(start, path.size())) + " reads " + read.name();
                problems.add(read.position(), "These formulas go round in a circle: " + circle + ".");
                continue;
            }
            boolean tooDeep = path.size() > LONGEST_CHAIN;
            if (!tooDeep) {
                visit(requireNonNull(facts.get(read.name())));
                int depth = depths.getOrDefault(read.name(), 0) + 1;
                depths.merge(fact.id(), depth, Math::max);
                tooDeep = depth == LONGEST_CHAIN + 1;
            }
            if (tooDeep) {
                problems.add(read.position(), "Formulas may build on one another at most " + LONGEST_CHAIN + " deep.");
            }
        }
        path.remove(path.size() - 1);
        ordered.put(fact.id(), fact);
    }
}
