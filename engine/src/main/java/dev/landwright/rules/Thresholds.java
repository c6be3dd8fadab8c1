package dev.landwright.rules;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import dev.landwright.expression.Expression;
import dev.landwright.expression.ExpressionParser;
import dev.landwright.expression.Tokens;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.SourceFile;
import dev.landwright.yaml.Node;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Gives one comparison of a rule another number. The number keeps its place in the rule's file. */
final class Thresholds {
    /** Both are comparisons. */
    record Change(Expression.Binary was, Expression.Binary now) {
        Rule appliedTo(Rule rule) {
            UnaryOperator<Expression> change = test -> test.rewritten(node -> node.equals(was) ? now : node);
            return new Rule(rule.name(), rule.position(), changed(rule.conditions(), change), rule.actions());
        }
    }

    private Thresholds() {}

    /** Throws a {@link ProblemException} unless the text, as in "wood >= 40 instead of 30", means just one comparison. */
    static Change find(Rule rule, Node.Scalar written) {
        Tokens tokens =
                new Tokens(new SourceFile("", written.text()), 0, written.text().length());
        Expression.Binary wanted;
        Expression old;
        try {
            wanted =
                    ExpressionParser.parse(tokens) instanceof Expression.Binary test && isThreshold(test) ? test : null;
            old = null;
            if (tokens.accept("instead")) {
                tokens.expect("of");
                old = ExpressionParser.parse(tokens);
            }
        } catch (ProblemException unreadable) {
            wanted = null;
            old = null;
        }
        List<Expression.Binary> all = rule.all(Expression.Binary.class)
                .filter(Thresholds::isThreshold)
                .toList();
        String choices = all.isEmpty()
                ? " It compares nothing with a number."
                : all.stream().map(Object::toString).collect(joining(", ", " It has ", "."));
        if (wanted == null || !tokens.atEnd()) {
            throw fault(
                    written,
                    "Write one comparison of the rule at " + rule.position() + ", with its new number." + choices);
        }
        List<Expression.Binary> meant = like(wanted, old, all);
        if (meant.size() != 1) {
            throw fault(
                    written,
                    "The rule at " + rule.position()
                            + (meant.isEmpty() ? " has no such comparison." : " has several such comparisons.")
                            + choices
                            + (meant.stream().map(Object::toString).distinct().count() > 1
                                    ? " Say which, as in \"" + wanted + " instead of " + numberOf(meant.get(0)) + "\"."
                                    : " To change more than a number, replace the rule under \"override: rules:\"."));
        }
        return new Change(meant.get(0), with(meant.get(0), numberOf(wanted).value()));
    }

    private static List<Expression.Binary> like(
            Expression.Binary wanted, @Nullable Expression old, List<Expression.Binary> all) {
        return all.stream()
                .filter(test -> with(test, numberOf(wanted).value()).toString().equals(wanted.toString()))
                .filter(test -> old == null || numberOf(test).toString().equals(old.toString()))
                .toList();
    }

    private static boolean isThreshold(Expression.Binary test) {
        return !test.operator().isArithmetic()
                && !test.operator().isLogical()
                && test.parts().stream().anyMatch(Expression.Decimal.class::isInstance);
    }

    private static Expression.Decimal numberOf(Expression.Binary test) {
        return requireNonNull(Iterables.getLast(Iterables.filter(test.parts(), Expression.Decimal.class)));
    }

    private static Expression.Binary with(Expression.Binary test, double value) {
        Expression.Decimal old = numberOf(test);
        Expression number = new Expression.Decimal(value, old.position());
        return test.right().equals(old)
                ? new Expression.Binary(test.left(), test.operator(), number)
                : new Expression.Binary(number, test.operator(), test.right());
    }

    private static List<Condition> changed(List<Condition> conditions, UnaryOperator<Expression> change) {
        return conditions.stream().map(each -> changed(each, change)).toList();
    }

    private static Condition changed(Condition condition, UnaryOperator<Expression> change) {
        UnaryOperator<List<Expression>> each =
                tests -> tests.stream().map(change).toList();
        UnaryOperator<Condition.Pattern> inPattern = pattern -> pattern.with(each.apply(pattern.constraints()));
        return condition.visit(
                inPattern::apply,
                quantified -> new Condition.Quantified(
                        quantified.exists(), changed(quantified.inner(), change), quantified.position()),
                group -> new Condition.Group(group.any(), changed(group.members(), change), group.position()),
                forall -> new Condition.Forall(
                        inPattern.apply(forall.range()), each.apply(forall.demands()), forall.position()),
                accumulate -> new Condition.Accumulate(
                        inPattern.apply(accumulate.source()),
                        accumulate.totals().stream()
                                .map(total -> new Total(
                                        total.variable(),
                                        total.kind(),
                                        change.apply(total.argument()),
                                        total.position()))
                                .toList(),
                        each.apply(accumulate.demands()),
                        accumulate.position()));
    }

    private static ProblemException fault(Node.Scalar written, String message) {
        return new ProblemException(written.position().problem(message));
    }
}
