package dev.landwright.citadel.library;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import dev.landwright.citadel.Spot;
import dev.landwright.citadel.layout.Silhouette;
import java.util.List;
import java.util.Map;

/**
 * A silhouette of the library, with the level that reveals each plot. Immutable.
 *
 * @param weight how often it is rolled among those of its class and size, before a profile's favours
 * @param tranches the level that reveals each plot, in reading order
 */
public record Template(
        String id, String shapeClass, double weight, Silhouette silhouette, Map<Spot, Integer> tranches) {
    public Template {
        tranches = ImmutableMap.copyOf(tranches);
    }

    public int slots() {
        return silhouette.plots().size();
    }

    /** The rows as an author writes them, every plot numbered. */
    public List<String> drawing() {
        return Drawing.rows(
                silhouette,
                plot -> plot.equals(silhouette.core()) ? Drawing.CORE : Character.forDigit(tranche(plot), 10));
    }

    public Spot core() {
        return silhouette.core();
    }

    /** The empty cells that its links cross. */
    public List<Spot> linkCells() {
        return silhouette.links().stream().flatMap(link -> link.gap().stream()).toList();
    }

    int tranche(Spot plot) {
        return requireNonNull(tranches.get(plot));
    }

    Template withTranches(Map<Spot, Integer> changed) {
        return new Template(id, shapeClass, weight, silhouette, changed);
    }

    @Override
    public String toString() {
        return id + "\n" + String.join("\n", drawing());
    }
}
