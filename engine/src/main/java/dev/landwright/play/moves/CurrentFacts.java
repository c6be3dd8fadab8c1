package dev.landwright.play.moves;

import com.google.common.base.Suppliers;
import com.google.common.collect.ContiguousSet;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.derive.LocalDerivation;
import dev.landwright.play.state.LocationTruth;
import dev.landwright.wording.Numbers;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.pcollections.PMap;
import org.pcollections.TreePMap;

/**
 * Facts, classes and tags as they are now. Immutable; labels are worked out when they are first asked for.
 *
 * @param everywhere what the world's holdings add to facts in every Location
 */
record CurrentFacts(
        IndexedWorld indexed,
        Map<String, Double> everywhere,
        PMap<Integer, Facts> facts,
        PMap<Integer, Supplier<Place>> places) {
    CurrentFacts(IndexedWorld indexed) {
        this(indexed, Map.of(), TreePMap.<Integer, Facts>empty(), TreePMap.<Integer, Supplier<Place>>empty());
    }

    Facts facts(int index) {
        return factsIn(indexed, facts, index);
    }

    Place place(int index) {
        Supplier<Place> place = places.get(index);
        return place == null ? indexed.place(index) : place.get();
    }

    LocalDerivation.Shifts shifts(IntFunction<LocationTruth> truths) {
        return (cell, fact) -> truths.apply(cell).shifts().getOrDefault(fact, 0.0) + everywhere.getOrDefault(fact, 0.0);
    }

    /** {@code holdings} are the world's. */
    CurrentFacts under(Map<String, Double> holdings, IntFunction<LocationTruth> truths) {
        Playbook book = indexed.book();
        Map<String, Double> next = ImmutableMap.copyOf(Maps.transformValues(
                book.play().shifts(),
                shift -> Numbers.stored(
                        shift.evaluate(id -> book.catalog().parameters().containsKey(id)
                                ? indexed.facts(0).get(id)
                                : holdings.getOrDefault(id, book.holding(id).start())))));
        Set<String> moved = Sets.filter(
                next.keySet(), fact -> !everywhere.getOrDefault(fact, 0.0).equals(next.get(fact)));
        Set<Integer> all = ContiguousSet.closedOpen(0, indexed.topology().size());
        return new CurrentFacts(indexed, next, facts, places).following(truths, Maps.toMap(moved, fact -> all));
    }

    /** {@code moved} is, by fact, the Locations whose shifts have changed. */
    CurrentFacts following(IntFunction<LocationTruth> truths, Map<String, Set<Integer>> moved) {
        if (moved.isEmpty()) {
            return this;
        }
        Map<Integer, Facts> changed = indexed.derivation().follow(this::facts, this::place, shifts(truths), moved);
        PMap<Integer, Facts> next = facts.plusAll(changed);
        int reach = indexed.book().labeller().reach();
        Map<Integer, Supplier<Place>> stale = new HashMap<>();
        for (int index : changed.keySet()) {
            indexed.topology()
                    .within(index, reach)
                    .forEach(hop -> stale.computeIfAbsent(hop.index(), cell -> labelLater(indexed, next, cell)));
        }
        return new CurrentFacts(indexed, everywhere, next, places.plusAll(stale));
    }

    /** Static, so that a label that is never asked for keeps no earlier instance alive. */
    private static Supplier<Place> labelLater(IndexedWorld indexed, Map<Integer, Facts> facts, int index) {
        return Suppliers.memoize(() ->
                indexed.book().labeller().labelOne(indexed.topology(), cell -> factsIn(indexed, facts, cell), index));
    }

    private static Facts factsIn(IndexedWorld indexed, Map<Integer, Facts> changed, int index) {
        Facts own = changed.get(index);
        return own == null ? indexed.facts(index) : own;
    }
}
