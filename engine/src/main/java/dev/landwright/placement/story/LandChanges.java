package dev.landwright.placement.story;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Table;
import dev.landwright.expression.Formula;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.Location;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.location.derive.Labeller;
import dev.landwright.location.derive.LocalDerivation;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.Noise;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.LandEffect;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Placed;
import dev.landwright.wording.Known;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Applies the effects of a finished board, in the order of placement. They become shifts, which run through the formulas
 * once, as those of play do. Nothing is placed afterwards, so no change can set off another. For one use.
 */
public final class LandChanges {
    private final Catalog catalog;
    private final Board board;
    private final FactDerivation facts;
    private final List<Place> before;
    private final Table<Integer, String, Double> shifts = HashBasedTable.create();
    private final SetMultimap<Integer, String> setFacts = HashMultimap.create();
    private final ImmutableSetMultimap.Builder<Integer, String> causes = ImmutableSetMultimap.builder();
    private final Map<Formula, double[]> values = new HashMap<>();

    /** {@code before} has the facts of the derivation, and their labels. */
    public LandChanges(Catalog catalog, Board board, FactDerivation facts, List<Place> before) {
        this.catalog = catalog;
        this.board = board;
        this.facts = facts;
        this.before = before;
    }

    public ChangedLand apply(Noise noise, long seed, Labeller labeller) {
        List<Placed> acting = board.all().stream()
                .filter(feature -> !feature.template().effects().isEmpty()
                        && !feature.origin().laterPart())
                .toList();
        if (acting.isEmpty()) {
            return new ChangedLand(before, before, causes.build());
        }
        LocalDerivation balancing = derivation(noise, seed, labeller);
        for (Placed feature : acting) {
            for (LandEffect effect : feature.template().effects()) {
                reached(feature, effect).forEach((cell, hops) -> {
                    change(cell, effect, hops, balancing);
                    causes.put(cell, feature.id());
                });
            }
        }
        List<Facts> after = new ArrayList<>(Lists.transform(before, Place::facts));
        Map<String, Set<Integer>> moved = Maps.transformValues(shifts.columnMap(), cells -> Set.copyOf(cells.keySet()));
        derivation(noise, seed, labeller)
                .follow(after::get, before::get, this::shiftOf, Map.copyOf(moved))
                .forEach(after::set);
        return new ChangedLand(before, labeller.label(board.topology(), after), causes.build());
    }

    /** By cell, the hops to the nearest part: a Feature over several Locations acts once on each. */
    private Map<Integer, Integer> reached(Placed feature, LandEffect effect) {
        Map<Integer, Integer> nearest = new TreeMap<>();
        for (Placed part : board.partsOf(feature)) {
            board.topology()
                    .within(part.location(), effect.reach())
                    .forEach(hop -> nearest.merge(hop.index(), hop.hops(), Math::min));
        }
        nearest.values().removeIf(hops -> hops < effect.from());
        return nearest;
    }

    private void change(int cell, LandEffect effect, int hops, LocalDerivation balancing) {
        Facts was = before.get(cell).facts();
        Facts now = Facts.of(was.table(), fact -> was.get(fact) + shiftOf(cell, fact));
        Map<String, Double> wanted = new TreeMap<>();
        effect.shifts()
                .forEach((fact, amount) -> wanted.put(fact, now.get(fact) + at(cell, amount) * effect.fading(hops)));
        effect.sets().forEach((fact, value) -> wanted.put(fact, at(cell, value)));
        Map<String, Double> change = new TreeMap<>();
        wanted.forEach((fact, value) -> {
            FactDefinition definition = Known.get(catalog.facts(), fact, "fact");
            if (definition.on().includes(before.get(cell).kind())) {
                change.put(fact, definition.clamp(value) - now.get(fact));
            }
        });
        Stream.of(change, balancing.offsets(cell, now, change))
                .forEach(each -> each.forEach((fact, amount) -> shifts.put(cell, fact, shiftOf(cell, fact) + amount)));
        setFacts.putAll(cell, effect.sets().keySet());
    }

    private double at(int cell, Formula formula) {
        return values.computeIfAbsent(formula, facts::evaluate)[cell];
    }

    private double shiftOf(int cell, String fact) {
        Double shift = shifts.get(cell, fact);
        return shift == null ? 0 : shift;
    }

    /** A fact that has been set counts as supplied, or its formula would move it off the value. */
    private LocalDerivation derivation(Noise noise, long seed, Labeller labeller) {
        Topology topology = board.topology();
        List<Location> locations = IntStream.range(0, topology.size())
                .mapToObj(cell -> new Location(
                        topology.cell(cell),
                        before.get(cell).facts(),
                        before.get(cell).classes(),
                        before.get(cell).tags(),
                        0,
                        Stream.concat(facts.suppliedAt(cell), setFacts.get(cell).stream())
                                .toList()))
                .toList();
        return new LocalDerivation(catalog, labeller, noise, seed, topology, locations);
    }
}
