package dev.landwright.placement.select;

import dev.landwright.expression.Formula;
import dev.landwright.expression.Reach;
import dev.landwright.location.graph.Parts;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.Noise;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.FactOrder;
import dev.landwright.pack.catalog.Scope;
import dev.landwright.placement.HandEdit;
import dev.landwright.source.Problems;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The chance of a world that was rolled again by hand. */
public final class Rolls {
    /** How far start rules can see facts. */
    private static final int AROUND_THE_START = 3;

    private Rolls() {}

    /** The last roll decides, except in a kept place and in the facts that it and the kept start's conditions read. */
    public static Noise of(Noise noise, List<HandEdit> edits, Catalog catalog, Topology topology) {
        if (edits.stream().noneMatch(edit -> edit.kind() == HandEdit.Kind.ROLL)) {
            return noise;
        }
        int reach = reachOfChance(catalog);
        Map<String, Long> ofFacts = new HashMap<>();
        Map<String, Long> ofFeatures = new HashMap<>();
        long last = 0;
        for (HandEdit edit : edits) {
            long roll = (long) edit.number();
            boolean keeps = edit.kind() == HandEdit.Kind.KEEP;
            last = edit.kind() == HandEdit.Kind.ROLL ? roll : last;
            if (keeps || (edit.kind() == HandEdit.Kind.START && edit.subject().equals(HandEdit.KEPT))) {
                Set<String> ids = Set.copyOf(edit.locationIds());
                int[] hops = topology.hopsFrom(
                        index -> ids.contains(topology.cell(index).id()));
                int most = keeps ? reach : AROUND_THE_START;
                keysOf(index -> hops[index] <= most, topology).forEach(key -> ofFacts.putIfAbsent(key, roll));
                keysOf(index -> keeps && hops[index] == 0, topology).forEach(key -> ofFeatures.putIfAbsent(key, roll));
            }
        }
        long elsewhere = last;
        return (seed, purpose, place, subject) -> {
            long roll = (subject.isEmpty() ? ofFacts : ofFeatures).getOrDefault(place, elsewhere);
            return noise.unit(roll == 0 ? seed : HashNoise.hash(seed, roll), purpose, place, subject);
        };
    }

    /** How many hops formulas carry the chance that falls on a Location. */
    private static int reachOfChance(Catalog catalog) {
        Map<String, Integer> reaches = new HashMap<>();
        for (FactDefinition fact : FactOrder.of(catalog.facts(), new Problems())) {
            Formula formula = fact.formula();
            if (formula != null) {
                Stream.concat(
                                fact.reads().stream().map(reaches::get).filter(Objects::nonNull),
                                Stream.of(0).filter(here -> formula.readsNoise()))
                        .max(Comparator.naturalOrder())
                        .ifPresent(hops -> reaches.put(
                                fact.id(),
                                hops
                                        + formula.reaches().stream()
                                                .mapToInt(Reach::hops)
                                                .max()
                                                .orElse(0)));
            }
        }
        return reaches.values().stream().reduce(0, Math::max);
    }

    /** What chance calls some Locations, and each part up to a Region that holds one. */
    private static List<String> keysOf(IntPredicate chosen, Topology topology) {
        int[] indices = IntStream.range(0, topology.size()).filter(chosen).toArray();
        List<String> keys = new ArrayList<>();
        IntStream.of(indices).forEach(index -> keys.add(topology.cell(index).id()));
        for (Scope scope : List.of(Scope.LOCATION, Scope.PROVINCE, Scope.AREA, Scope.REGION)) {
            Parts parts = new Parts(topology, scope, 0);
            IntStream.of(indices)
                    .forEach(index -> keys.add(parts.key(parts.holding(index).get(0))));
        }
        return keys;
    }
}
