package dev.landwright.rules;

import static java.util.stream.Collectors.joining;

import dev.landwright.expression.Expression;
import dev.landwright.source.Position;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A part of a rule between {@code when} and {@code then}. {@code toString} gives it as an author would write it. */
public sealed interface Condition {
    Position position();

    /** The visitor of conditions. No case has a default, so a new kind stops every caller from compiling. */
    <R> R visit(Function<Pattern, R> pattern, Function<Quantified, R> quantified, Function<Group, R> group);

    /** At every depth, in the order written. */
    default Stream<Pattern> patterns() {
        return visit(
                Stream::of,
                quantified -> quantified.inner().patterns(),
                group -> group.members().stream().flatMap(Condition::patterns));
    }

    /** The constraints of all its patterns. */
    default Stream<Expression> tests() {
        return patterns().flatMap(pattern -> pattern.constraints().stream());
    }

    /**
     * A fact of one type for which every constraint holds.
     *
     * @param variable empty if the match is not bound
     * @param constraints split at each comma and each outermost {@code &&}
     */
    record Pattern(String variable, String type, List<Expression> constraints, Position position) implements Condition {
        public Pattern with(List<Expression> others) {
            return new Pattern(variable, type, others, position);
        }

        @Override
        public <R> R visit(Function<Pattern, R> pattern, Function<Quantified, R> quantified, Function<Group, R> group) {
            return pattern.apply(this);
        }

        @Override
        public String toString() {
            return (variable.isEmpty() ? "" : variable + " : ")
                    + type
                    + constraints.stream().map(Expression::toString).collect(joining(", ", "(", ")"));
        }
    }

    /** {@code exists} or {@code not}. */
    record Quantified(boolean exists, Condition inner, Position position) implements Condition {
        @Override
        public <R> R visit(Function<Pattern, R> pattern, Function<Quantified, R> quantified, Function<Group, R> group) {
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
        public <R> R visit(Function<Pattern, R> pattern, Function<Quantified, R> quantified, Function<Group, R> group) {
            return group.apply(this);
        }

        @Override
        public String toString() {
            return members.stream().map(Condition::toString).collect(joining(any ? " or " : " and ", "(", ")"));
        }
    }
}
