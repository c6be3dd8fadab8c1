package dev.landwright.source;

import dev.landwright.problem.Problem;

/** A place in a source file; {@code offset} counts chars from 0. */
public record Position(SourceFile source, int offset) implements Comparable<Position> {
    public int line() {
        return source.lineOf(offset);
    }

    public Problem problem(String message) {
        int line = line();
        return new Problem(
                source.path(),
                line,
                offset - source.startOf(line) + 1,
                message + Lookalikes.noteOn(message),
                source.quotableLine(line));
    }

    @Override
    public int compareTo(Position other) {
        int byPath = source.path().compareTo(other.source.path());
        return byPath != 0 ? byPath : Integer.compare(offset, other.offset);
    }

    /** The file and line, as in {@code rules/gates/food.drl:14}. */
    @Override
    public String toString() {
        return source.path() + ":" + line();
    }
}
