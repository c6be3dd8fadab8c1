package dev.landwright.citadel.layout;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSortedSet;
import dev.landwright.citadel.Spot;
import dev.landwright.pack.catalog.citadel.Favours;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The topology of a site. Plots that share an edge form a cluster, and links join clusters across gaps.
 *
 * @param plots in reading order
 */
public record Silhouette(ImmutableSortedSet<Spot> plots, Spot core, List<Span> links) {

    /** The most cells that a grid has each way. */
    public static final int WIDEST = 40;
    /** The two plots at the ends of a link, which lie in one row or column. */
    public record Span(Spot from, Spot to) {
        public List<Spot> gap() {
            int right = Integer.signum(to.x() - from.x());
            int down = Integer.signum(to.y() - from.y());
            return IntStream.range(1, from.stepsTo(to))
                    .mapToObj(step -> from.plus(right * step, down * step))
                    .toList();
        }
    }

    /** How many links lie between the core and each plot that can be reached from it. */
    public Map<Spot, Integer> depths() {
        return distances(0);
    }

    /** How many steps lie between the core and each plot that can be reached from it. */
    Map<Spot, Integer> steps() {
        return distances(1);
    }

    private Map<Spot, Integer> distances(int ofSharedEdge) {
        Map<Spot, Integer> best = new HashMap<>(Map.of(core, 0));
        Deque<Spot> open = new ArrayDeque<>(List.of(core));
        while (!open.isEmpty()) {
            Spot from = open.remove();
            int sofar = requireNonNull(best.get(from));
            for (Spot to : neighbours(from)) {
                int distance = sofar + (from.stepsTo(to) == 1 ? ofSharedEdge : 1);
                if (distance < best.getOrDefault(to, Integer.MAX_VALUE)) {
                    best.put(to, distance);
                    open.add(to);
                }
            }
        }
        return best;
    }

    List<Spot> neighbours(Spot plot) {
        List<Spot> neighbours = new ArrayList<>(plot.around());
        for (Span link : links) {
            if (link.from().equals(plot) || link.to().equals(plot)) {
                neighbours.add(link.from().equals(plot) ? link.to() : link.from());
            }
        }
        neighbours.removeIf(spot -> !plots.contains(spot));
        return neighbours;
    }

    /** The plots that nothing joins to the core, in reading order. */
    public List<Spot> stranded() {
        Set<Spot> reached = steps().keySet();
        return plots.stream().filter(plot -> !reached.contains(plot)).toList();
    }

    public Silhouette only(Predicate<Spot> kept) {
        return new Silhouette(
                ImmutableSortedSet.copyOf(plots.stream().filter(kept).toList()), core, links);
    }

    public int width() {
        return plots.stream().mapToInt(Spot::x).max().orElse(-1) + 1;
    }

    public int height() {
        return plots.last().y() + 1;
    }

    public double measure(Favours.Outline outline) {
        return switch (outline) {
            case SOLID ->
                plots.stream()
                        .flatMap(plot -> plot.around().stream())
                        .filter(plots::contains)
                        .count();
            case LONG -> Math.max(width(), height()) / (double) Math.min(width(), height());
            case SPREAD -> plots.stream().mapToInt(core::stepsTo).sum();
        };
    }

    /** Equal for two silhouettes exactly if turning or mirroring makes the plots of one those of the other. */
    public String likeness() {
        int right = width() - 1;
        int bottom = height() - 1;
        return IntStream.range(0, 8)
                .mapToObj(way -> plots.stream()
                        .map(plot -> new Spot(
                                (way & 1) == 0 ? plot.x() : right - plot.x(),
                                (way & 2) == 0 ? plot.y() : bottom - plot.y()))
                        .map(plot -> (way & 4) == 0 ? plot : new Spot(plot.y(), plot.x()))
                        .sorted()
                        .toList()
                        .toString())
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }
}
