package dev.landwright.rules;

import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Lists;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Operator;
import dev.landwright.source.Problems;
import dev.landwright.wording.Suggestions;
import dev.landwright.yaml.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The allow-list: what a rule must look like before any of it reaches Drools. */
record RuleChecker(Rule rule, Phase phase, Ids ids, Problems problems) {
    private static final int MOST_PATTERNS = 8;
    private static final int MOST_CONSTRAINTS = 40;
    private static final int MOST_CONCLUSIONS = 100;
    private static final int MOST_TERMS = 1_000;

    /** Each level doubles the time that Drools takes to parse a constraint. */
    private static final int DEEPEST_CALLS = 5;

    /** Each joined pattern multiplies the work by the number of facts that it can match. */
    private static final int MOST_JOINS = 2;

    /** Whether the rule is sound; adds its problems if not. */
    static boolean check(Rule rule, Ids ids, Problems problems) {
        Problems own = new Problems();
        phaseOf(rule, own).ifPresent(phase -> new RuleChecker(rule, phase, ids, own).check());
        problems.addAll(own.list());
        return own.isEmpty();
    }

    /** A misspelt verb counts as the one that was meant, so that the conditions are checked in the same pass. */
    private static Optional<Phase> phaseOf(Rule rule, Problems problems) {
        if (rule.actions().isEmpty()) {
            problems.add(
                    rule.position(),
                    rule.position().source().isTable()
                            ? "This rule concludes nothing. Fill a column such as \"allow\", or start its name with # to keep it as a note."
                            : "This rule concludes nothing. After \"then\", write for example " + Verb.ALLOW.example()
                                    + ".");
        }
        List<String> verbs = Stream.of(Verb.values()).map(Verb::toString).toList();
        List<Phase> phases = new ArrayList<>();
        for (Rule.Action action : rule.actions()) {
            Optional<String> meant = verbs.contains(action.verb())
                    ? Optional.of(action.verb())
                    : Suggestions.nearest(action.verb(), verbs);
            if (!verbs.contains(action.verb())) {
                problems.add(
                        action.position(),
                        "There is no conclusion \"" + action.verb() + "\"."
                                + (meant.isPresent()
                                        ? Suggestions.hint(action.verb(), verbs)
                                        : " The choices are " + String.join(", ", verbs) + "."));
            }
            meant.flatMap(Verb::named).ifPresent(verb -> phases.add(verb.phase()));
            if (phases.stream().distinct().count() > 1) {
                problems.add(
                        action.position(),
                        "This is a " + phases.get(0).noun() + " rule, so " + action.verb()
                                + " needs a rule of its own.");
                return Optional.empty();
            }
        }
        return phases.stream().findFirst();
    }

    private void check() {
        FactType subject = phase.types().get(0);
        if (rule.conditions().isEmpty()
                || !(rule.conditions().get(0) instanceof Condition.Pattern first)
                || !first.type().equals(subject.toString())
                || first.variable().isEmpty()) {
            reportWrongStart(subject);
            return;
        }
        if (rule.patterns().size() > MOST_PATTERNS) {
            problems.add(
                    rule.position(),
                    "A rule may have at most " + MOST_PATTERNS + " patterns. Split this one, for example with a tag.");
            return;
        }
        if (rule.actions().size() > MOST_CONCLUSIONS || rule.terms().count() > MOST_TERMS) {
            problems.add(
                    rule.position(),
                    "A rule may have at most " + MOST_TERMS + " terms and operators, and " + MOST_CONCLUSIONS
                            + " conclusions. Split this one.");
            return;
        }
        // A faulty binding would be reported again at each of its uses.
        if (rule.patterns().stream().anyMatch(pattern -> !pattern.bindings().isEmpty())) {
            int earlier = problems.list().size();
            Joins.NONE.after(rule.conditions(), this::bindings);
            if (problems.list().size() > earlier) {
                return;
            }
        }
        ActionChecker actions = new ActionChecker(
                rule, checker(null, Joins.NONE.after(rule.conditions(), this::condition)), ids, problems);
        rule.actions().forEach(action -> Verb.named(action.verb()).ifPresent(verb -> actions.check(action, verb)));
    }

    private ConstraintChecker checker(@Nullable FactType inHand, Joins before) {
        return new ConstraintChecker(phase, inHand, variablesOf(before), before.totals(), ids, problems);
    }

    private void bindings(Condition condition, Joins before) {
        if (condition instanceof Condition.Pattern pattern && mayMatch(pattern)) {
            for (Condition.Binding binding : pattern.bindings()) {
                ValueType.Kind kind =
                        checker(typeOf(pattern), before).typeOf(binding.value()).kind();
                if (kind == ValueType.Kind.FACT
                        || (kind == ValueType.Kind.TRUTH
                                && !binding.value().parts().isEmpty())) {
                    problems.add(
                            binding.position(),
                            "Inside a pattern, a variable can stand for a field's value or for a number. Write this out where it is needed.");
                }
            }
        }
    }

    private void condition(Condition condition, Joins before) {
        condition
                .<Runnable>visit(
                        pattern -> () -> pattern(pattern, before),
                        quantified -> () -> {},
                        group -> () -> {},
                        forall -> () -> ofEachMatch(forall.range(), forall.demands(), ValueType.Kind.TRUTH, before),
                        accumulate -> () -> {
                            ofEachMatch(
                                    accumulate.source(),
                                    Lists.transform(accumulate.totals(), Total::argument),
                                    ValueType.Kind.NUMBER,
                                    before);
                            require(
                                    accumulate.demands(),
                                    ValueType.Kind.TRUTH,
                                    checker(null, before.with(accumulate.totals())));
                        })
                .run();
    }

    private void ofEachMatch(Condition.Pattern pattern, List<Expression> parts, ValueType.Kind kind, Joins before) {
        if (mayMatch(pattern)) {
            require(parts, kind, checker(typeOf(pattern), before));
        }
    }

    private void require(List<Expression> parts, ValueType.Kind kind, ConstraintChecker checker) {
        if (parts.size() > MOST_CONSTRAINTS) {
            problems.add(parts.get(0).position(), "A pattern may have at most " + MOST_CONSTRAINTS + " constraints.");
        }
        for (Expression part : parts) {
            checker.require(part, kind);
            if (part.fold(RuleChecker::callDepth) > DEEPEST_CALLS) {
                problems.add(
                        part.position(),
                        "Functions and divisions may be nested at most " + DEEPEST_CALLS
                                + " deep in a rule. Make this a fact with a formula.");
            }
        }
    }

    private void reportWrongStart(FactType subject) {
        Condition first = rule.conditions().isEmpty() ? null : rule.conditions().get(0);
        String variable = "$" + subject.toString().substring(0, 1).toLowerCase(Locale.ROOT);
        problems.add(
                first == null ? rule.position() : first.position(),
                "A " + phase.noun() + " rule starts with the pattern that it is about: " + variable + " : " + subject
                        + "(...)."
                        + (first instanceof Condition.Group
                                ? " For alternatives, use || inside it, or write two rules."
                                : ""));
    }

    /** Only the first pattern may be of the subject's type. */
    private boolean mayMatch(Condition.Pattern pattern) {
        return pattern.equals(rule.subject())
                || phase.type(pattern.type())
                        .filter(type -> type != phase.types().get(0))
                        .isPresent();
    }

    private boolean isTotalOfLocations(Condition.Pattern pattern) {
        List<Condition.Pattern> totalled = new ArrayList<>();
        Joins.NONE.after(rule.conditions(), (each, before) -> {
            if (each instanceof Condition.Accumulate accumulate) {
                totalled.add(accumulate.source());
            }
        });
        return pattern.type().equals(FactType.LOCATION.toString()) && totalled.contains(pattern);
    }

    private FactType typeOf(Condition.Pattern pattern) {
        return phase.type(pattern.type()).orElseThrow();
    }

    private Map<String, FactType> variablesOf(Joins joins) {
        return joins.visible().stream()
                .filter(pattern -> !pattern.variable().isEmpty() && mayMatch(pattern))
                .collect(toMap(Condition.Pattern::variable, this::typeOf, (first, second) -> second));
    }

    private void pattern(Condition.Pattern pattern, Joins before) {
        if (!mayMatch(pattern)) {
            List<String> others =
                    phase.types().stream().skip(1).map(FactType::toString).toList();
            problems.add(
                    pattern.position(),
                    "After its first pattern, a " + phase.noun() + " rule cannot match " + pattern.type() + "."
                            + (isTotalOfLocations(pattern)
                                    ? " For a total over many Locations, add a fact with a formula such as mean(x per region), and read that."
                                    : pattern.type().equals(FactType.LOCATION.toString())
                                                    && phase.types().contains(FactType.CANDIDATE)
                                            ? " A Candidate has its Location's facts, classes and tags."
                                            : pattern.type()
                                                            .equals(rule.subject()
                                                                    .type())
                                                    ? " To ask more of its subject, write " + pattern.type()
                                                            + "(this == "
                                                            + rule.subject().variable() + ", ...)."
                                                    : Suggestions.hint(pattern.type(), others)));
            return;
        }
        FactType type = typeOf(pattern);
        require(pattern.constraints(), ValueType.Kind.TRUTH, checker(type, before));
        type.joinField().ifPresent(field -> checkJoin(pattern, type, field));
        if (variablesOf(before).containsKey(pattern.variable())) {
            problems.add(Bindings.boundTwice(pattern.variable(), pattern.position()));
        }
        long joins = before.joined().stream().skip(1).filter(this::mayMatch).count();
        if (joins == MOST_JOINS + (type.joinField().isPresent() ? 0 : 1)) {
            problems.add(
                    pattern.position(),
                    "This joins too many patterns at once; the most is " + joins
                            + ". Put \"exists\" before those whose variable is not needed.");
        }
    }

    private static int callDepth(Expression part, List<Integer> ofParts) {
        int own = part instanceof Expression.Call
                ? (ofParts.size() > 3 ? 2 : 1)
                : part.isJoinedBy(Operator.DIVIDE) || part.isJoinedBy(Operator.REMAINDER) ? 1 : 0;
        return own + ofParts.stream().reduce(0, Math::max);
    }

    private void checkJoin(Condition.Pattern pattern, FactType type, String field) {
        String subject = rule.subject().variable();
        List<String> joins = List.of(field + " == " + subject, subject + " == " + field);
        if (pattern.constraints().stream().map(Expression::toString).noneMatch(joins::contains)) {
            problems.add(
                    pattern.position(),
                    type + " must be joined to the first pattern. Start it with " + joins.get(0) + ".");
        }
        if (type.mostHops() > 0 && type.hopsOf(pattern) > type.mostHops()) {
            problems.add(
                    pattern.position(),
                    type + " sees at most " + type.mostHops() + " hops. State a bound of its own, such as hops <= "
                            + type.mostHops() + ".");
        }
    }
}
