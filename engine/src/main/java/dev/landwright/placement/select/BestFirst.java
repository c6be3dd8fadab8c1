package dev.landwright.placement.select;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Items, highest score first. Java's PriorityQueue would visit two items for each comparison, and in a large world most
 * visits miss the processor's cache. Here the scores lie together, and only a tie looks at the items.
 */
final class BestFirst<T> {
    private final Comparator<T> amongEquals;
    private final List<T> items = new ArrayList<>();
    private double[] scores = new double[16];

    BestFirst(Comparator<T> amongEquals) {
        this.amongEquals = amongEquals;
    }

    boolean isEmpty() {
        return items.isEmpty();
    }

    /** It must not be empty. */
    double bestScore() {
        return scores[0];
    }

    void add(T item, double score) {
        int place = items.size();
        scores = place < scores.length ? scores : Arrays.copyOf(scores, 2 * place);
        items.add(item);
        for (; place > 0 && goesBefore(item, score, (place - 1) / 2); place = (place - 1) / 2) {
            move((place - 1) / 2, place);
        }
        items.set(place, item);
        scores[place] = score;
    }

    T takeBest() {
        T best = items.get(0);
        int last = items.size() - 1;
        int place = 0;
        for (int child = 1; child < last; child = 2 * place + 1) {
            child += child + 1 < last && goesBefore(child + 1, child) ? 1 : 0;
            if (goesBefore(last, child)) {
                break;
            }
            move(child, place);
            place = child;
        }
        move(last, place);
        items.remove(last);
        return best;
    }

    /** In no particular order. */
    List<T> takeAll() {
        List<T> all = List.copyOf(items);
        items.clear();
        return all;
    }

    private boolean goesBefore(int place, int other) {
        return goesBefore(items.get(place), scores[place], other);
    }

    private boolean goesBefore(T item, double score, int other) {
        return score == scores[other] ? amongEquals.compare(item, items.get(other)) < 0 : score > scores[other];
    }

    private void move(int from, int to) {
        items.set(to, items.get(from));
        scores[to] = scores[from];
    }
}
