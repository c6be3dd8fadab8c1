package dev.landwright.placement.story;

import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.placement.Zone;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Placed;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The measures that follow from where the zones and the sources are, one value for each cell. */
public final class StoryMeasures {
    private StoryMeasures() {}

    public static Map<String, double[]> ofZones(List<Zone> zones, Topology topology) {
        Set<String> provinces =
                zones.stream().flatMap(zone -> zone.provinceIds().stream()).collect(Collectors.toSet());
        Set<String> hearts = zones.stream().map(Zone::heartLocationId).collect(Collectors.toSet());
        IntPredicate inside = index -> provinces.contains(topology.cell(index).provinceId());
        return Map.of(
                Measure.ZONE_COVER.id(),
                        IntStream.range(0, topology.size())
                                .mapToDouble(index -> inside.test(index) ? 100 : 0)
                                .toArray(),
                Measure.ZONE_HOPS.id(), topology.measuredHopsFrom(inside),
                Measure.ZONE_DEPTH.id(), topology.measuredHopsFrom(inside.negate()),
                Measure.ZONE_HEART_HOPS.id(),
                        topology.measuredHopsFrom(
                                index -> hearts.contains(topology.cell(index).id())));
    }

    /** Influence falls evenly with each hop; where several sources of one kind reach, the strongest counts. */
    public static Map<String, double[]> ofSources(Board board, Catalog catalog) {
        Map<String, double[]> measures = new HashMap<>(ofSources(board, ""));
        catalog.sourceKinds().forEach(kind -> measures.putAll(ofSources(board, kind)));
        return measures;
    }

    private static Map<String, double[]> ofSources(Board board, String kind) {
        Topology topology = board.topology();
        double[] influences = new double[topology.size()];
        BitSet sources = new BitSet();
        for (Placed feature : board.all()) {
            FeatureTemplate.Influence influence = feature.template().influence();
            if (influence != null && influence.kind().equals(kind)) {
                sources.set(feature.location());
                for (Topology.Hop hop : topology.within(feature.location(), influence.reach())) {
                    influences[hop.index()] = Math.max(influences[hop.index()], influence.at(hop.hops()));
                }
            }
        }
        return Map.of(
                Measure.SOURCE_INFLUENCE.idFor(kind),
                influences,
                Measure.SOURCE_HOPS.idFor(kind),
                topology.measuredHopsFrom(sources::get));
    }
}
