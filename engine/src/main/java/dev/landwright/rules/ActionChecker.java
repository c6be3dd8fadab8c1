package dev.landwright.rules;

import com.google.common.collect.Lists;
import dev.landwright.expression.Evaluator;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Visitor;
import dev.landwright.source.Problems;
import dev.landwright.wording.Numbers;
import dev.landwright.yaml.Ids;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What a conclusion must look like. */
record ActionChecker(Rule rule, ConstraintChecker checker, Ids ids, Problems problems) {
    void check(Rule.Action action, Verb verb) {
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
                    "A conflict is between two Features, so its rule has two patterns. Split this one or, to limit how many "
                            + "stand together, give the template a count such as {within: 2, most: 3}.");
        }
        for (int i = 1; i < arguments.size(); i++) {
            argument(arguments.get(i), signature.get().get(i - 1));
        }
    }

    private void argument(Expression argument, Verb.Parameter parameter) {
        switch (parameter.form()) {
            case ID -> {
                if (argument instanceof Expression.Text id) {
                    ids.check(parameter.ids(), id.value(), id.position(), problems);
                } else {
                    problems.add(argument.position(), "A name in quotes is needed here, as in \"" + argument + "\".");
                }
            }
            case FACTOR -> factor(argument);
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

    /** A rule counts once, so its factor must be the same whichever way it matches. */
    private void factor(Expression factor) {
        checker.require(factor, ValueType.Kind.NUMBER);
        if (!problems.isEmpty()) {
            return;
        }
        if (factor.variables().findAny().isEmpty()) {
            double value = (Double) Evaluator.valueOf(factor, Visitor::refuse);
            if (value != Conclusion.asFactor(value)) {
                problems.add(
                        factor.position(),
                        "The factor must be from 0 to " + Numbers.text(Conclusion.GREATEST_FACTOR)
                                + "; 1.5 raises a score by half.");
            }
        }
        Set<String> read = factor.variables().collect(Collectors.toCollection(HashSet::new));
        for (Condition condition : Lists.reverse(rule.conditions())) {
            if (Joins.boundBy(condition).stream().anyMatch(read::contains)) {
                condition.tests().flatMap(Expression::variables).forEach(read::add);
            }
        }
        read.remove(rule.subject().variable());
        if (read.stream().anyMatch(checker.variables()::containsKey)) {
            problems.add(
                    factor.position(),
                    "This factor depends on which Feature is matched, and a rule counts only once. Say which with a total, as in "
                            + "accumulate(Nearby(candidate == $c, $h : hops); $nearest : min($h)).");
        }
    }
}
