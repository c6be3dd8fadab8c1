package dev.landwright.location.graph;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Dijkstra's search, for ways of any kind in any order. {@link CheapestWays} is the one for work on every cell. */
public final class BestWays {
    /** A way from the start, which ends at the cell with this index. */
    public interface Way {
        int index();
    }

    private BestWays() {}

    /**
     * The best way to each cell that can be reached, best first, and each found only when it is asked for.
     *
     * @param onward the ways that go one step further than a way, to the cells that the predicate says are still open
     */
    public static <W extends Way> Stream<W> from(
            W start, Comparator<W> order, BiFunction<W, IntPredicate, Stream<W>> onward) {
        Set<Integer> settled = new HashSet<>(List.of(start.index()));
        Queue<W> waiting = new PriorityQueue<>(order);
        return Stream.iterate(start, Objects::nonNull, last -> {
            onward.apply(last, index -> !settled.contains(index)).forEach(waiting::add);
            W next = waiting.poll();
            while (next != null && !settled.add(next.index())) {
                next = waiting.poll();
            }
            return next;
        });
    }
}
