package dev.landwright.source;

import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import java.util.Collection;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** Collects problems so that a user sees them all at once. Not thread-safe. */
public final class Problems {
    private static final int MOST_KEPT = 5_000;
    private static final int MOST_READ = 200;
    private static final Problem OVERFLOW = Problem.of("Only the first " + MOST_KEPT + " problems are listed.");

    private final SortedSet<Problem> found = new TreeSet<>();

    public void add(Problem problem) {
        found.add(found.size() >= MOST_KEPT ? OVERFLOW : problem);
    }

    public void add(Position at, String message) {
        add(at.problem(message));
    }

    public void addAll(Collection<Problem> problems) {
        problems.forEach(this::add);
    }

    /** Whether further problems are dropped, so that the search for them may as well stop. */
    public boolean isFull() {
        return found.size() > MOST_KEPT;
    }

    /** Whether there are more than anyone will read, so that further ones are not worth a costly hint. */
    public boolean isCrowded() {
        return found.size() >= MOST_READ;
    }

    public boolean isEmpty() {
        return found.isEmpty();
    }

    /** Sorted by file and position, without repeats. */
    public List<Problem> list() {
        return List.copyOf(found);
    }

    public void throwIfAny() {
        if (!found.isEmpty()) {
            throw new ProblemException(list());
        }
    }
}
