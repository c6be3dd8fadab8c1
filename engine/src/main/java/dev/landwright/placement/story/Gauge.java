package dev.landwright.placement.story;

import dev.landwright.expression.Formula;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FairnessMeasure;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.placement.select.Placed;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** One measure of fairness on one map: what each Location adds, and what a Feature would add there. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read in the search's inner loop.
public record Gauge(
        FairnessMeasure measure, double[] ofLocations, Map<String, double[]> ofTemplates, List<String> topUp) {

    /** One for each of the pack's measures, in the order of their ids. */
    public static List<Gauge> of(Catalog catalog, FactDerivation facts, int locations) {
        Map<String, double[]> values = new HashMap<>();
        Function<Formula, double[]> everywhere =
                formula -> values.computeIfAbsent(formula.toString(), text -> facts.evaluate(formula));
        List<Gauge> gauges = new ArrayList<>();
        for (FairnessMeasure measure : catalog.story().fairness()) {
            Map<String, double[]> worths = new HashMap<>();
            for (FeatureTemplate template : catalog.templates()) {
                Optional.ofNullable(measure.worthOf(template))
                        .ifPresent(worth -> worths.put(template.id(), everywhere.apply(worth)));
            }
            Formula ground = measure.locations();
            gauges.add(new Gauge(
                    measure,
                    ground == null ? new double[locations] : everywhere.apply(ground),
                    worths,
                    measure.topUpIn(catalog)));
        }
        return gauges;
    }

    /** Whether only the Locations of a share count, so that its extent decides the score. */
    boolean isOfShareGround() {
        return measure.isOfShares() && !measure.countsFeatures();
    }

    double worthOf(String template, int location) {
        double[] worths = ofTemplates.get(template);
        return worths == null ? 0 : worths[location];
    }

    /** A cluster or a line counts once, where it begins. */
    public double worthOf(Placed feature) {
        return feature.origin().laterPart() ? 0 : worthOf(feature.template().id(), feature.location());
    }

    /** The Locations that count for a start. */
    public static BitSet reachOf(FairnessMeasure measure, int start, Topology topology) {
        BitSet reach = new BitSet();
        if (measure.isOfShares()) {
            IntStream.range(0, topology.size())
                    .filter(index -> !topology.hasShares() || topology.startOf(index) == start)
                    .forEach(reach::set);
        } else {
            topology.within(start, measure.within()).forEach(hop -> reach.set(hop.index()));
        }
        return reach;
    }

    double groundOf(BitSet reach) {
        double sum = 0;
        for (int index = reach.nextSetBit(0); index >= 0; index = reach.nextSetBit(index + 1)) {
            sum += ofLocations[index];
        }
        return sum;
    }
}
