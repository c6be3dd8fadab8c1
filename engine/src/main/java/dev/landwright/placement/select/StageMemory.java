package dev.landwright.placement.select;

import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.primitives.Doubles;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.assembly.Geography;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.Noise;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.placement.select.Gates.Verdict;
import dev.landwright.rules.Phase;
import dev.landwright.rules.Rule;
import dev.landwright.rules.RuleBook;
import dev.landwright.rules.RuleSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the last world of one map took from its slowest stages, each with all that it was made from. After an edit, a stage
 * whose inputs are equal is not run again, and of the gates only the rules that changed are. Not thread-safe.
 */
public final class StageMemory {
    /** Remembers nothing, so any thread may use it. */
    public static final StageMemory NONE = new StageMemory(false);

    private record Kept<T>(List<?> inputs, T result) {}

    private final boolean remembers;
    private @Nullable Kept<FactDerivation> facts;
    /** Those of the sources and those of all templates, which see the Locations at different stages. By each rule's meaning. */
    private final Map<Boolean, Kept<Map<Object, List<Verdict>>>> verdicts = new HashMap<>();

    public StageMemory() {
        this(true);
    }

    private StageMemory(boolean remembers) {
        this.remembers = remembers;
    }

    /** As {@link FactDerivation#start}. */
    public FactDerivation facts(Catalog catalog, Noise noise, long seed, Geography geography, Topology topology) {
        if (!remembers) {
            return FactDerivation.start(catalog, noise, seed, geography, topology);
        }
        List<?> inputs = List.of(
                List.copyOf(catalog.facts().values()),
                noise,
                seed,
                geography.cells(),
                byValue(geography.measures()),
                byValue(geography.suppliedFacts()));
        Kept<FactDerivation> kept = facts;
        if (kept == null || !kept.inputs.equals(inputs)) {
            kept = new Kept<>(inputs, FactDerivation.start(catalog, noise, seed, geography, topology));
            facts = kept;
        }
        return kept.result;
    }

    private static Map<String, List<Double>> byValue(Map<String, double[]> columns) {
        return Map.copyOf(Maps.transformValues(columns, Doubles::asList));
    }

    Gates gates(Catalog catalog, RuleBook book, RuleSet rules, Topology topology, List<Place> places) {
        List<Integer> everywhere = IntStream.range(0, places.size()).boxed().toList();
        if (!remembers) {
            return new Gates(catalog, rules, topology, places, everywhere);
        }
        boolean ofAll = rules.equals(book.of(Phase.GATES));
        List<?> inputs = List.of(everywhere.stream().map(topology::cell).toList(), places);
        Kept<Map<Object, List<Verdict>>> kept = verdicts.get(ofAll);
        Map<Object, List<Verdict>> earlier = kept != null && kept.inputs.equals(inputs) ? kept.result : Map.of();
        Map<Object, List<Verdict>> now = new HashMap<>();
        Map<String, Object> unknown = new HashMap<>();
        for (Rule rule : rules.rules()) {
            Object meaning = book.meaningOf(rule);
            List<Verdict> known = earlier.get(meaning);
            if (known == null) {
                unknown.put(rule.name(), meaning);
            } else {
                now.put(meaning, known);
            }
        }
        RuleSet changed = now.isEmpty()
                ? rules
                : book.probe(rules.rules().stream()
                        .filter(rule -> unknown.containsKey(rule.name()))
                        .toList());
        ListMultimap<String, Verdict> found =
                Multimaps.index(Verdict.of(changed, topology, places, everywhere), Verdict::rule);
        unknown.forEach((rule, meaning) -> now.put(meaning, found.get(rule)));
        verdicts.put(ofAll, new Kept<>(inputs, now));
        return new Gates(catalog, rules, places, everywhere, Iterables.concat(now.values()));
    }
}
