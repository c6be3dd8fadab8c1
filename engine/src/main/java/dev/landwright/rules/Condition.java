package dev.landwright.rules;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Operator;
import dev.landwright.source.Position;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A part of a rule between {@code when} and {@code then}. {@code toString} gives it as an author would write it. */
public sealed interface Condition {
    Position position();

    /** The visitor of conditions. No case has a default, so a new kind stops every caller from compiling. */
    <R> R visit(
            Function<Pattern, R> pattern,
            Function<Quantified, R> quantified,
            Function<Group, R> group,
            Function<Forall, R> forall,
            Function<Accumulate, R> accumulate);

    /** At every depth, in the order written. */
    default Stream<Pattern> patterns() {
        return visit(
                Stream::of,
                quantified -> quantified.inner().patterns(),
                group -> group.members().stream().flatMap(Condition::patterns),
                forall -> Stream.of(forall.range()),
                accumulate -> Stream.of(accumulate.source()));
    }

    /** Itself and the conditions inside it, outermost first. */
    default Stream<Condition> all() {
        Stream<Condition> inside = visit(
                pattern -> Stream.empty(),
                quantified -> quantified.inner().all(),
                group -> group.members().stream().flatMap(Condition::all),
                forall -> Stream.of(forall.range()),
                accumulate -> Stream.of(accumulate.source()));
        return Stream.concat(Stream.of(this), inside);
    }

    /** All that it works out, at every depth: constraints, other tests, and the arguments of totals. */
    default Stream<Expression> tests() {
        return visit(
                pattern -> pattern.constraints().stream(),
                quantified -> quantified.inner().tests(),
                group -> group.members().stream().flatMap(Condition::tests),
                forall -> Stream.concat(forall.range().tests(), forall.demands().stream()),
                accumulate -> Streams.concat(
                        accumulate.source().tests(),
                        accumulate.totals().stream().map(Total::argument),
                        accumulate.demands().stream()));
    }

    /** As in {@code $w : wood}. */
    record Binding(String variable, Expression value, Position position) {}

    /**
     * A fact of one type for which every constraint holds.
     *
     * @param variable empty if the match is not bound
     * @param constraints split at each comma and each outermost {@code &&}
     * @param bindings for the checks alone, once {@link Bindings} has written each value out wherever it is used
     */
    record Pattern(
            String variable, String type, List<Expression> constraints, List<Binding> bindings, Position position)
            implements Condition {
        public Pattern with(List<Expression> others) {
            return new Pattern(variable, type, others, bindings, position);
        }

        Pattern named(String other) {
            return new Pattern(other, type, constraints, bindings, position);
        }

        Pattern and(List<Expression> moreConstraints, List<Binding> moreBindings) {
            return new Pattern(
                    variable,
                    type,
                    Stream.concat(constraints.stream(), moreConstraints.stream())
                            .toList(),
                    Stream.concat(bindings.stream(), moreBindings.stream()).toList(),
                    position);
        }

        /** If it is about an earlier pattern's match, by {@code this == $x}, its other constraints. */
        Optional<List<Expression>> askedOf(Pattern earlier) {
            List<String> same = List.of("this == " + earlier.variable, earlier.variable + " == this");
            List<Expression> rest = constraints.stream()
                    .filter(constraint -> !same.contains(constraint.toString()))
                    .toList();
            return type.equals(earlier.type) && rest.size() < constraints.size() ? Optional.of(rest) : Optional.empty();
        }

        @Override
        public <R> R visit(
                Function<Pattern, R> pattern,
                Function<Quantified, R> quantified,
                Function<Group, R> group,
                Function<Forall, R> forall,
                Function<Accumulate, R> accumulate) {
            return pattern.apply(this);
        }

        @Override
        public String toString() {
            return (variable.isEmpty() ? "" : variable + " : ") + type + "(" + listed(constraints) + ")";
        }
    }

    /** {@code exists} or {@code not}. */
    record Quantified(boolean exists, Condition inner, Position position) implements Condition {
        @Override
        public <R> R visit(
                Function<Pattern, R> pattern,
                Function<Quantified, R> quantified,
                Function<Group, R> group,
                Function<Forall, R> forall,
                Function<Accumulate, R> accumulate) {
            return quantified.apply(this);
        }

        @Override
        public String toString() {
            return (exists ? "exists " : "not ") + inner;
        }
    }

    /** Conditions joined by {@code or} if {@code any}, else by {@code and}. */
    record Group(boolean any, List<Condition> members, Position position) implements Condition {
        /** One member stands alone. */
        public Condition with(List<Condition> others) {
            return others.size() == 1 ? others.get(0) : new Group(any, others, position);
        }

        @Override
        public <R> R visit(
                Function<Pattern, R> pattern,
                Function<Quantified, R> quantified,
                Function<Group, R> group,
                Function<Forall, R> forall,
                Function<Accumulate, R> accumulate) {
            return group.apply(this);
        }

        @Override
        public String toString() {
            return members.stream().map(Condition::toString).collect(joining(any ? " or " : " and ", "(", ")"));
        }
    }

    /** Every match of {@code range}, if there is any, meets all the demands. */
    record Forall(Pattern range, List<Expression> demands, Position position) implements Condition {
        /** What must not exist. */
        public Pattern exception(FactType type) {
            Expression all = demands.stream()
                    .reduce((left, right) -> new Expression.Binary(left, Operator.AND, right))
                    .orElseThrow();
            return range.with(type.constraintsOf(range)).and(List.of(new Expression.Not(all, position)), List.of());
        }

        @Override
        public <R> R visit(
                Function<Pattern, R> pattern,
                Function<Quantified, R> quantified,
                Function<Group, R> group,
                Function<Forall, R> forall,
                Function<Accumulate, R> accumulate) {
            return forall.apply(this);
        }

        @Override
        public String toString() {
            Pattern each = range.variable().isEmpty() ? range.named("$each") : range;
            return "forall(" + each + " " + each.type() + "(this == " + each.variable() + ", " + listed(demands) + "))";
        }
    }

    /** Totals over the matches of {@code source}, which meet all the demands. */
    record Accumulate(Pattern source, List<Total> totals, List<Expression> demands, Position position)
            implements Condition {
        public Accumulate demanding(List<Expression> others) {
            return new Accumulate(source, totals, others, position);
        }

        @Override
        public <R> R visit(
                Function<Pattern, R> pattern,
                Function<Quantified, R> quantified,
                Function<Group, R> group,
                Function<Forall, R> forall,
                Function<Accumulate, R> accumulate) {
            return accumulate.apply(this);
        }

        @Override
        public String toString() {
            return "accumulate(" + source + "; " + listed(totals) + (demands.isEmpty() ? "" : "; ") + listed(demands)
                    + ")";
        }
    }

    private static String listed(List<?> items) {
        return items.stream().map(Object::toString).collect(joining(", "));
    }
}
