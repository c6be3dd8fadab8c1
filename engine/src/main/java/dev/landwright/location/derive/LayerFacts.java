package dev.landwright.location.derive;

import dev.landwright.location.Cell;
import dev.landwright.location.assembly.Geography;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.source.Problems;
import dev.landwright.terrain.Graph;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Suggestions;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Refuses a map on which a fact that reads an author's layer would be wrong in silence. */
final class LayerFacts {
    private LayerFacts() {}

    static void check(Collection<FactDefinition> facts, Geography geography) {
        Problems problems = new Problems();
        for (FactDefinition fact : facts) {
            String measure = Objects.requireNonNullElse(fact.measure(), "");
            if (!measure.startsWith(Measure.LAYER)) {
                continue;
            }
            double[] values = geography.measures().get(measure);
            String layer = measure.substring(Measure.LAYER.length());
            if (values != null) {
                checkRange(fact, layer, values, geography.cells(), problems);
            } else if (!fact.statesFallback()
                    && !geography.suppliedFacts().containsKey(fact.id())
                    && !isDrawnFromAGraph(layer)) {
                problems.add(
                        fact.position(),
                        fact.id() + " reads the layer \"" + layer + "\", which this map does not have."
                                + Suggestions.hint(layer, layersOf(geography))
                                + " Supply the layer, or give the fact a \"fallback\" for maps without it.");
            }
        }
        problems.throwIfAny();
    }

    /** On a map with no corridors, 0 is the true share of corridor. */
    private static boolean isDrawnFromAGraph(String layer) {
        return Stream.of(Graph.Kind.values())
                .anyMatch(kind -> kind.isLayer() && kind.toString().equals(layer));
    }

    private static List<String> layersOf(Geography geography) {
        return geography.measures().keySet().stream()
                .filter(measure -> measure.startsWith(Measure.LAYER))
                .map(measure -> measure.substring(Measure.LAYER.length()))
                .toList();
    }

    private static void checkRange(
            FactDefinition fact, String layer, double[] values, List<Cell> cells, Problems problems) {
        DoubleSummaryStatistics read = IntStream.range(0, values.length)
                .filter(cell -> !Double.isNaN(values[cell])
                        && fact.on().includes(cells.get(cell).kind()))
                .mapToDouble(cell -> Numbers.stored(values[cell]))
                .summaryStatistics();
        if (read.getCount() > 0 && (fact.passesUnstatedEnd(read.getMin()) || fact.passesUnstatedEnd(read.getMax()))) {
            problems.add(
                    fact.position(),
                    "The layer \"" + layer + "\" runs from " + Numbers.text(read.getMin()) + " to "
                            + Numbers.text(read.getMax()) + " on this map, but " + fact.id() + " would be clamped to "
                            + Numbers.text(fact.min()) + ".." + Numbers.text(fact.max())
                            + ". State its \"min\" and \"max\".");
        }
    }
}
