package dev.landwright.citadel.library;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import dev.landwright.citadel.Spot;
import dev.landwright.citadel.layout.Silhouette;
import java.util.List;
import java.util.Map;

/** A silhouette of the library, with the level that reveals each plot. Immutable. */
public final class Template {
    private final String id;
    private final String shapeClass;
    private final double weight;
    private final Silhouette silhouette;
    private final Map<Spot, Integer> tranches;

    Template(String id, String shapeClass, double weight, Silhouette silhouette, Map<Spot, Integer> tranches) {
        this.id = id;
        this.shapeClass = shapeClass;
        this.weight = weight;
        this.silhouette = silhouette;
        this.tranches = ImmutableMap.copyOf(tranches);
    }

    public String id() {
        return id;
    }

    public String shapeClass() {
        return shapeClass;
    }

    /** How often it is rolled among those of its class and size, before a profile's favours. */
    public double weight() {
        return weight;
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

    /** The level that reveals each plot, in reading order. */
    public Map<Spot, Integer> tranches() {
        return tranches;
    }

    /** The empty cells that its links cross. */
    public List<Spot> linkCells() {
        return silhouette.links().stream().flatMap(link -> link.gap().stream()).toList();
    }

    public Silhouette silhouette() {
        return silhouette;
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
