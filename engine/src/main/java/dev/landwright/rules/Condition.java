package dev.landwright.rules;

import static java.util.stream.Collectors.joining;

import dev.landwright.expression.Expression;
import dev.landwright.problem.Position;
import java.util.List;
import java.util.stream.Stream;

/** A part of a rule between {@code when} and {@code then}. {@code toString} gives it as an author would write it. */
public sealed interface Condition {
    Position position();

    Stream<Pattern> patterns();

    /**
     * A fact of one type for which every constraint holds.
     *
     * @param variable empty if the match is not bound
     * @param constraints split at each comma and each outermost {@code &&}
     */
    record Pattern(String variable, String type, List<Expression> constraints, Position position) implements Condition {
        @Override
        public Stream<Pattern> patterns() {
            return Stream.of(this);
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
        public Stream<Pattern> patterns() {
            return inner.patterns();
        }

        @Override
        public String toString() {
            return (exists ? "exists " : "not ") + inner;
        }
    }

    /** Conditions joined by {@code or} if {@code any}, else by {@code and}. */
    record Group(boolean any, List<Condition> members, Position position) implements Condition {
        @Override
        public Stream<Pattern> patterns() {
            return members.stream().flatMap(Condition::patterns);
        }

        @Override
        public String toString() {
            return members.stream().map(Condition::toString).collect(joining(any ? " or " : " and ", "(", ")"));
        }
    }
}
