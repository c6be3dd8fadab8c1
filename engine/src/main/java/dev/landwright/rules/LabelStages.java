package dev.landwright.rules;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Formula;
import dev.landwright.expression.LabelTest;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Holds that facts, classes and tags which read one another can be settled in a few stages. A class or a tag reads all that
 * its rules read, and the class that is shown reads every class.
 */
final class LabelStages {

    private static final String SHOWN = "the class that is shown";

    /** {@code late} is for a fact that waits until the rules have run. */
    private record Read(String what, Position at, boolean late) {}

    private final ListMultimap<String, Read> reads = ArrayListMultimap.create();
    private final Map<String, Integer> stages = new HashMap<>();
    private final List<String> path = new ArrayList<>();
    private final List<Read> steps = new ArrayList<>();

    private LabelStages() {}

    /** For sound rules and a sound catalog. Reports the first fault, since others may follow from it. */
    static void check(List<Rule> rules, Catalog catalog, Problems problems) {
        List<FactDefinition> readers = catalog.facts().values().stream()
                .filter(FactDefinition::readsLabels)
                .sorted(Comparator.comparing(FactDefinition::id))
                .toList();
        if (readers.isEmpty()) {
            return;
        }
        LabelStages graph = new LabelStages();
        catalog.facts().values().forEach(graph::add);
        rules.forEach(rule -> graph.add(rule, catalog));
        new TreeMap<>(catalog.classes())
                .forEach((id, each) -> graph.reads.put(SHOWN, new Read(classNamed(id), each.position(), false)));
        try {
            readers.forEach(fact -> graph.stageOf(fact.id()));
        } catch (ProblemException fault) {
            problems.addAll(fault.problems());
        }
    }

    private void add(FactDefinition fact) {
        Formula formula = fact.formula();
        if (formula != null) {
            formula.names().forEach(name -> reads.put(fact.id(), new Read(name.name(), name.position(), false)));
            for (LabelTest test : formula.labelTests()) {
                test.ids()
                        .forEach(id -> reads.put(
                                fact.id(), new Read(label(test.field().name(), id.value()), id.position(), true)));
            }
        }
    }

    private void add(Rule rule, Catalog catalog) {
        List<String> given = Stream.concat(
                        rule.idsConcluded(Verb.MATCH_CLASS).stream().map(LabelStages::classNamed),
                        rule.idsConcluded(Verb.ADD_TAG).stream().map(id -> label(LabelTest.TAGS, id)))
                .toList();
        String itself = "the rule \"" + rule.name() + "\"";
        given.forEach(label -> reads.put(label, new Read(itself, rule.position(), false)));
        rule.all(Expression.Name.class)
                .filter(name ->
                        catalog.facts().containsKey(name.name()) || name.name().equals(LabelTest.SHOWN))
                .forEach(name -> reads.put(
                        itself,
                        new Read(name.name().equals(LabelTest.SHOWN) ? SHOWN : name.name(), name.position(), false)));
        for (String field : List.of(LabelTest.CLASSES, LabelTest.TAGS)) {
            rule.idsComparedWith(field)
                    .forEach(id -> reads.put(itself, new Read(label(field, id.value()), id.position(), false)));
        }
    }

    private static String label(String field, String id) {
        return switch (field) {
            case LabelTest.SHOWN -> SHOWN;
            case LabelTest.TAGS -> "the tag " + id;
            default -> classNamed(id);
        };
    }

    private static String classNamed(String id) {
        return "the class " + id;
    }

    private int stageOf(String reader) {
        Integer known = stages.get(reader);
        if (known != null) {
            return known;
        }
        path.add(reader);
        int stage = 0;
        for (Read read : reads.get(reader)) {
            steps.add(read);
            if (!stages.containsKey(read.what()) && path.contains(read.what())) {
                throw circleFrom(path.indexOf(read.what()));
            }
            boolean tooDeep = read.late() && steps.stream().filter(Read::late).count() > LabelTest.MOST_STAGES;
            stage = tooDeep ? Integer.MAX_VALUE : Math.max(stage, stageOf(read.what()) + (read.late() ? 1 : 0));
            if (stage > LabelTest.MOST_STAGES) {
                throw new ProblemException(read.at()
                        .problem("Facts may build on classes and tags, and those on facts, at most "
                                + LabelTest.MOST_STAGES + " deep."));
            }
            steps.remove(steps.size() - 1);
        }
        path.remove(path.size() - 1);
        stages.put(reader, stage);
        return stage;
    }

    /** It is shown where a formula asks for a label. */
    private ProblemException circleFrom(int start) {
        List<Read> circle = steps.subList(start, steps.size());
        return new ProblemException(circle.stream()
                .filter(Read::late)
                .findFirst()
                .orElse(circle.get(0))
                .at()
                .problem("These go round in a circle: " + path.get(start)
                        + circle.stream().map(read -> " needs " + read.what()).collect(joining(", which"))
                        + ". Let the formula or the rule read something else."));
    }
}
