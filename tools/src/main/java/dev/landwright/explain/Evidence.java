package dev.landwright.explain;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.landwright.expression.Evaluator;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Operator;
import dev.landwright.facts.matched.PlacedFact;
import dev.landwright.rules.Condition;
import dev.landwright.rules.FactType;
import dev.landwright.rules.Joins;
import dev.landwright.rules.Rule;
import dev.landwright.rules.Vocabulary;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Words;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the values to show beside a rule's conditions. Whether a condition holds is for Drools to say.
 *
 * @param facts the subject comes first
 * @param known the variables that have one value whichever way the rule matches, as far as it has been read
 */
record Evidence(Vocabulary vocabulary, Rule rule, List<Object> facts, Map<String, Object> known) {
    /** {@code gap} is how far the condition is from the other answer, measured as in {@link ConditionTrace}. */
    record Finding(String text, double gap) {}

    /** The types of which a rule sees just one, so that there is none to choose or to name. */
    static final Set<FactType> SINGLE = EnumSet.of(FactType.LOCATION, FactType.ACTOR, FactType.STANDING);

    static final String FOUND = "found ";

    static Evidence of(Vocabulary vocabulary, Rule rule, List<Object> facts) {
        return new Evidence(vocabulary, rule, facts, Map.of(rule.subject().variable(), facts.get(0)));
    }

    Finding ofSubject(Expression constraint) {
        Object subject = facts.get(0);
        boolean speaksForItself = value(constraint, subject).equals(true)
                && namesIn(constraint).stream().noneMatch(name -> value(name, subject) instanceof Double);
        return new Finding(speaksForItself ? "" : found(constraint, subject), gap(constraint, subject));
    }

    /** For one of the rule's conditions after the first. */
    Finding ofCondition(int index) {
        Evidence reading = inner();
        rule.conditions().subList(1, index).stream()
                .filter(earlier -> Joins.boundBy(earlier).stream().anyMatch(variable -> !variable.isEmpty()))
                .forEach(reading::of);
        return reading.of(rule.conditions().get(index));
    }

    private Evidence inner() {
        return new Evidence(vocabulary, rule, facts, new HashMap<>(known));
    }

    private Finding of(Condition condition) {
        return condition.visit(
                pattern -> new Finding(matchesOf(pattern), 1),
                quantified -> new Finding(inner().of(quantified.inner()).text(), 1),
                group -> new Finding(
                        group.members().stream()
                                .map(member -> (group.any() ? inner() : this)
                                        .of(member)
                                        .text())
                                .collect(joining("; ")),
                        1),
                new Tallies(this)::of,
                new Tallies(this)::of);
    }

    boolean canJudge(Expression part) {
        return part.variables().allMatch(known::containsKey);
    }

    /** The facts that match it or else the one that comes nearest. */
    private String matchesOf(Condition.Pattern pattern) {
        FactType type = rule.typeOf(pattern);
        List<Expression> judged =
                type.constraintsOf(pattern).stream().filter(this::canJudge).toList();
        List<Object> ofType = facts.stream().filter(type::includes).toList();
        if (SINGLE.contains(type) && ofType.size() == 1) {
            known.put(pattern.variable(), ofType.get(0));
            List<Expression> failed = failed(judged, ofType.get(0));
            return (failed.isEmpty() ? judged : failed)
                    .stream()
                            .map(constraint -> valuesIn(constraint, ofType.get(0)))
                            .collect(joining(", "));
        }
        List<String> matches = ofType.stream()
                .filter(fact -> failed(judged, fact).isEmpty())
                .map(fact -> nameOf(type, fact))
                .toList();
        if (!matches.isEmpty()) {
            boolean readsAnotherMatch =
                    judged.size() < type.constraintsOf(pattern).size();
            return (readsAnotherMatch ? "had to choose from " : FOUND) + Words.firstFew(matches, 3);
        }
        return ofType.stream()
                .min(Comparator.comparingDouble(fact -> failed(judged, fact).stream()
                        .mapToDouble(constraint -> 1 + gap(constraint, fact))
                        .sum()))
                .map(fact -> FOUND + "none; nearest is " + nameOf(type, fact) + ": "
                        + failed(judged, fact).stream()
                                .map(constraint -> constraint + ", " + found(constraint, fact))
                                .collect(joining("; ")))
                .orElse(FOUND + "none");
    }

    String nameOf(FactType type, Object fact) {
        return fact instanceof PlacedFact placed
                ? placed.featureId()
                : Stream.of("id", "template", "holding")
                        .filter(type.fields()::containsKey)
                        .map(field -> shown(vocabulary.read(fact, field)))
                        .findFirst()
                        .orElse("the " + type);
    }

    List<Expression> failed(List<Expression> constraints, Object fact) {
        return constraints.stream()
                .filter(each -> value(each, fact).equals(false))
                .toList();
    }

    String found(Expression constraint, Object fact) {
        String each = valuesIn(constraint, fact);
        if (constraint instanceof Expression.Binary test
                && !test.operator().isLogical()
                && namesIn(test.right()).isEmpty()) {
            String whole = "was "
                    + (value(test.left(), fact) instanceof Double left
                                    && value(test.right(), fact) instanceof Double right
                            ? Numbers.beside(left, right)
                            : shown(value(test.left(), fact)));
            return test.left() instanceof Expression.Name || each.isEmpty() ? whole : whole + " (" + each + ")";
        }
        return constraint instanceof Expression.Name ? "was " + shown(value(constraint, fact)) : each;
    }

    private String valuesIn(Expression constraint, Object fact) {
        return namesIn(constraint).stream()
                .map(name -> name + " was " + shown(value(name, fact), List.of(constraint)))
                .collect(joining(", "));
    }

    private List<Expression.Name> namesIn(Expression constraint) {
        Set<String> seen = new HashSet<>();
        return constraint
                .all(Expression.Name.class)
                .filter(name -> (!name.name().isEmpty() || known.get(name.variable()) instanceof Double)
                        && seen.add(name.toString()))
                .toList();
    }

    double gap(Expression constraint, Object fact) {
        if (!(constraint instanceof Expression.Binary test)) {
            return 1;
        }
        if (test.operator().isLogical()) {
            Object holds = value(test, fact);
            double left = value(test.left(), fact).equals(holds) ? gap(test.left(), fact) : 0;
            double right = value(test.right(), fact).equals(holds) ? gap(test.right(), fact) : 0;
            return holds.equals(test.operator() == Operator.OR) ? Math.min(1, left + right) : Math.min(left, right);
        }
        // Nothing meets "> 0" by less than its whole threshold, so a value of 0 there is no near miss.
        return value(test.left(), fact) instanceof Double left
                        && value(test.right(), fact) instanceof Double right
                        && right != 0
                ? Math.min(1, Math.abs((left - right) / right))
                : 1;
    }

    Object value(Expression part, Object inHand) {
        return Evaluator.valueOf(
                part,
                name -> vocabulary.read(
                        name.variable().isEmpty() ? inHand : requireNonNull(known.get(name.variable())), name.name()));
    }

    static String shown(Object value) {
        return shown(value, List.of());
    }

    /** A number is never rounded onto or past one that is written in the tests. */
    static String shown(Object value, List<Expression> tests) {
        double[] thresholds = tests.stream()
                .flatMap(test -> test.all(Expression.Decimal.class))
                .mapToDouble(Expression.Decimal::value)
                .toArray();
        return value instanceof Double number
                ? Numbers.beside(number, thresholds)
                : value.equals("") ? "empty" : value.toString();
    }
}
