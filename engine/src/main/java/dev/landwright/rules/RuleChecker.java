package dev.landwright.rules;

import static java.util.stream.Collectors.toMap;

import dev.landwright.expression.Expression;
import dev.landwright.expression.Operator;
import dev.landwright.source.Problems;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Suggestions;
import dev.landwright.yaml.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The allow-list: what a rule must look like before any of it reaches Drools. */
record RuleChecker(Rule rule, Phase phase, Ids ids, Problems problems) {
    private static final int MOST_PATTERNS = 8;
    private static final int MOST_CONSTRAINTS = 40;
    private static final int MOST_CONCLUSIONS = 100;
    private static final int MOST_TERMS = 1_000;
    private static final double GREATEST_FACTOR = 10;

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
                    "This rule concludes nothing. After \"then\", write for example " + Verb.ALLOW.example() + ".");
        }
        List<String> verbs = Stream.of(Verb.values()).map(Verb::toString).toList();
        List<Phase> phases = new ArrayList<>();
        for (Rule.Action action : rule.actions()) {
            Optional<String> meant = Suggestions.nearest(action.verb(), verbs);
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
        if (rule.actions().size() > MOST_CONCLUSIONS
                || rule.all(Expression.class).count() > MOST_TERMS) {
            problems.add(
                    rule.position(),
                    "A rule may have at most " + MOST_TERMS + " terms and operators, and " + MOST_CONCLUSIONS
                            + " conclusions. Split this one.");
            return;
        }
        Map<String, FactType> variables = variablesOf(Joins.NONE.after(rule.conditions(), this::pattern));
        rule.actions().forEach(action -> Verb.named(action.verb()).ifPresent(verb -> action(action, verb, variables)));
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
                            + (pattern.type().equals(FactType.LOCATION.toString())
                                            && phase.types().contains(FactType.CANDIDATE)
                                    ? " A Candidate has its Location's facts, classes and tags."
                                    : Suggestions.hint(pattern.type(), others)));
            return;
        }
        FactType type = typeOf(pattern);
        Map<String, FactType> variables = variablesOf(before);
        if (pattern.constraints().size() > MOST_CONSTRAINTS) {
            problems.add(pattern.position(), "A pattern may have at most " + MOST_CONSTRAINTS + " constraints.");
        }
        ConstraintChecker checker = new ConstraintChecker(phase, type, variables, ids, problems);
        pattern.constraints().forEach(constraint -> checker.require(constraint, ValueType.Kind.TRUTH));
        pattern.constraints().stream()
                .filter(constraint -> constraint.fold(RuleChecker::callDepth) > DEEPEST_CALLS)
                .forEach(constraint -> problems.add(
                        constraint.position(),
                        "Functions and divisions may be nested at most " + DEEPEST_CALLS
                                + " deep in a rule. Make this a fact with a formula."));
        type.joinField().ifPresent(field -> checkJoin(pattern, type, field));
        if (variables.containsKey(pattern.variable())) {
            problems.add(
                    pattern.position(), pattern.variable() + " is already bound in this rule. Choose another name.");
        }
        long joins = before.joined().stream().skip(1).filter(this::mayMatch).count();
        if (joins == MOST_JOINS + (type.joinField().isPresent() ? 0 : 1)) {
            problems.add(
                    pattern.position(),
                    "This joins too many patterns at once. Put \"exists\" before those whose variable is not needed.");
        }
    }

    private static int callDepth(Expression part, List<Integer> ofParts) {
        int own = part instanceof Expression.Call
                ? (ofParts.size() > 3 ? 2 : 1)
                : part.isJoinedBy(Operator.DIVIDE) ? 1 : 0;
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

    private void action(Rule.Action action, Verb verb, Map<String, FactType> variables) {
        List<Expression> arguments = action.arguments();
        Optional<List<Verb.Parameter>> signature = verb.signatures().stream()
                .filter(each -> each.size() + 1 == arguments.size())
                .findFirst();
        if (signature.isEmpty()) {
            problems.add(
                    action.position(),
                    "This has " + Numbers.count(arguments.size(), "argument") + ". Write it as " + verb.example()
                            + ".");
            return;
        }
        String subject = rule.subject().variable();
        if (!arguments.get(0).toString().equals(subject)) {
            problems.add(
                    arguments.get(0).position(),
                    "The first argument must be " + subject + ", the variable of the first pattern.");
        }
        if (verb == Verb.BIAS && rule.patterns().size() > 1) {
            problems.add(
                    action.position(),
                    "A bias cannot depend on other Features. For a synergy, write " + Verb.FAVOUR.example() + ".");
        }
        if (verb == Verb.CONFLICT && rule.patterns().size() > 2) {
            problems.add(
                    action.position(),
                    "A conflict is between two Features, so its rule has two patterns. Split this one.");
        }
        ConstraintChecker checker = new ConstraintChecker(phase, null, variables, ids, problems);
        for (int i = 1; i < arguments.size(); i++) {
            argument(arguments.get(i), signature.get().get(i - 1), checker);
        }
    }

    private void argument(Expression argument, Verb.Parameter parameter, ConstraintChecker checker) {
        switch (parameter.form()) {
            case ID -> {
                if (argument instanceof Expression.Text id) {
                    ids.check(parameter.ids(), id.value(), id.position(), problems);
                } else {
                    problems.add(argument.position(), "A name in quotes is needed here, as in \"" + argument + "\".");
                }
            }
            case FACTOR -> {
                if (!(argument instanceof Expression.Decimal factor)
                        || factor.value() < 0
                        || factor.value() > GREATEST_FACTOR) {
                    problems.add(
                            argument.position(),
                            "The factor must be a plain number from 0 to " + Numbers.text(GREATEST_FACTOR)
                                    + "; 1.5 raises a score by half.");
                }
            }
            case OTHER_FACT -> {
                if (!checker.variables().containsKey(argument.toString())
                        || argument.toString().equals(rule.subject().variable())) {
                    problems.add(
                            argument.position(),
                            "This must be the variable of the second pattern, written without \"exists\", as in $other : Nearby(...).");
                }
            }
            case VALUE -> {
                if (checker.typeOf(argument).kind() == ValueType.Kind.FACT) {
                    problems.add(argument.position(), argument + " is a whole fact. Give one of its fields.");
                }
            }
        }
    }
}
