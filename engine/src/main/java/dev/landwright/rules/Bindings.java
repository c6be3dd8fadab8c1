package dev.landwright.rules;

import dev.landwright.expression.Expression;
import dev.landwright.expression.Visitor;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Writes each field binding out where it is used, so that {@code $w} becomes {@code $l.wood}, and nothing after it need
 * know of bindings. A variable that is not in scope stays, for the checks to report.
 */
final class Bindings {
    /** Bindings that build on bindings could double the text at each step. */
    private static final int MOST_ADDED = 200;

    /** Every variable in scope. Those of patterns and totals stand for themselves, and have no value here. */
    private final Map<String, Optional<Expression>> scope;

    private final AtomicLong added;

    private Bindings(Map<String, Optional<Expression>> scope, AtomicLong added) {
        this.scope = scope;
        this.added = added;
    }

    private Bindings inner() {
        return new Bindings(new HashMap<>(scope), added);
    }

    /** Throws a {@link ProblemException} where a variable is bound twice, or stands for too much. */
    static Rule writtenOut(Rule rule) {
        Bindings bindings = new Bindings(new HashMap<>(), new AtomicLong());
        List<Condition> conditions =
                rule.conditions().stream().map(bindings::condition).toList();
        List<Rule.Action> actions = rule.actions().stream()
                .map(action -> new Rule.Action(action.verb(), bindings.each(action.arguments(), ""), action.position()))
                .toList();
        return new Rule(rule.name(), rule.position(), conditions, actions);
    }

    private Condition condition(Condition condition) {
        return condition.visit(
                this::pattern,
                quantified -> new Condition.Quantified(
                        quantified.exists(), inner().condition(quantified.inner()), quantified.position()),
                group -> group.with(group.members().stream()
                        .map(member -> (group.any() ? inner() : this).condition(member))
                        .toList()),
                forall -> {
                    Bindings inner = inner();
                    Condition.Pattern range = inner.pattern(forall.range());
                    return new Condition.Forall(
                            range, inner.each(forall.demands(), range.variable()), forall.position());
                },
                this::accumulate);
    }

    private Condition accumulate(Condition.Accumulate accumulate) {
        Bindings inner = inner();
        Condition.Pattern source = inner.pattern(accumulate.source());
        List<Total> totals = accumulate.totals().stream()
                .map(total -> total.with(inner.value(total.argument(), source.variable())))
                .toList();
        totals.forEach(total -> bind(total.variable(), null, total.position()));
        return new Condition.Accumulate(
                source.named(accumulate.source().variable()),
                totals,
                each(accumulate.demands(), ""),
                accumulate.position());
    }

    /** A pattern that has no variable goes by that of its first binding. */
    private Condition.Pattern pattern(Condition.Pattern pattern) {
        String owner = pattern.variable().isEmpty() && !pattern.bindings().isEmpty() && !scope.isEmpty()
                ? pattern.bindings().get(0).variable()
                : pattern.variable();
        bind(pattern.variable(), null, pattern.position());
        List<Condition.Binding> bindings = new ArrayList<>();
        for (Condition.Binding binding : pattern.bindings()) {
            Expression value = value(binding.value(), owner);
            bind(binding.variable(), value.withOwner("", owner), binding.position());
            bindings.add(new Condition.Binding(binding.variable(), value, binding.position()));
        }
        return new Condition.Pattern(
                owner, pattern.type(), each(pattern.constraints(), owner), List.copyOf(bindings), pattern.position());
    }

    private void bind(String variable, @Nullable Expression value, Position at) {
        if (variable.startsWith("$") && scope.put(variable, Optional.ofNullable(value)) != null) {
            throw new ProblemException(boundTwice(variable, at));
        }
    }

    static Problem boundTwice(String variable, Position at) {
        return at.problem(variable + " is already bound in this rule. Choose another name.");
    }

    private List<Expression> each(List<Expression> parts, String inHand) {
        return parts.stream().map(part -> value(part, inHand)).toList();
    }

    private Expression value(Expression part, String inHand) {
        return part.rewritten(node -> node instanceof Expression.Name name ? meaningOf(name) : node)
                .withOwner(inHand, "");
    }

    private Expression meaningOf(Expression.Name name) {
        Optional<Expression> value = scope.getOrDefault(name.variable(), Optional.empty());
        if (value.isPresent() && !name.name().isEmpty()) {
            throw new ProblemException(
                    name.position().problem(name.variable() + " is one value, not a whole fact. Write it alone."));
        }
        if (value.isPresent()
                && added.addAndGet(value.get().all(Expression.class).count() - 1) > MOST_ADDED) {
            throw new ProblemException(name.position()
                    .problem("Written out, this rule's variables add more than " + MOST_ADDED
                            + " terms and operators. Make " + name + " a fact with a formula."));
        }
        return value.map(bound -> bound.rewritten(node -> movedTo(name.position(), node)))
                .orElse(name);
    }

    /** So that a message or an underline points at the use. */
    private static Expression movedTo(Position at, Expression node) {
        return node.accept(new Visitor<>(
                decimal -> new Expression.Decimal(decimal.value(), at),
                text -> new Expression.Text(text.value(), at),
                truth -> new Expression.Truth(truth.value(), at),
                name -> new Expression.Name(name.variable(), name.name(), at),
                not -> new Expression.Not(not.operand(), at),
                binary -> binary,
                among -> among,
                call -> new Expression.Call(call.function(), call.arguments(), at),
                choice -> choice));
    }
}
