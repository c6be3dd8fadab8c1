package dev.landwright.source;

import dev.landwright.problem.Problem;
import java.util.Optional;

/** A place in a source file; {@code offset} counts chars from 0. */
public record Position(SourceFile source, int offset) implements Comparable<Position> {
    /** In a table, the row. */
    public int line() {
        return cell().map(Cell::row).orElseGet(() -> source.lineOf(offset));
    }

    public Optional<Cell> cell() {
        return source.cellAt(offset);
    }

    public Problem problem(String message) {
        if (source.isTable()) {
            return cell().orElseThrow().problem(source.path(), message + Lookalikes.noteOn(message));
        }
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

    /** The file and line, as in {@code rules/gates/food.drl:14}, or the file and cell. */
    @Override
    public String toString() {
        return source.path() + ":" + cell().map(Cell::toString).orElseGet(() -> String.valueOf(line()));
    }
}
