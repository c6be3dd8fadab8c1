package dev.landwright.location.derive;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import dev.landwright.expression.Expression;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.Cell;
import dev.landwright.location.Location;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.ClassDefinition;
import dev.landwright.rules.Conclusion;
import dev.landwright.rules.FactType;
import dev.landwright.rules.Phase;
import dev.landwright.rules.RuleBook;
import dev.landwright.rules.RuleSet;
import dev.landwright.rules.Verb;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives Locations the classes and tags that the rules conclude from their facts. Thread-safe. */
public final class Labeller {
    private final Catalog catalog;
    private final RuleBook rules;
    private final Comparator<String> byPriority;
    private final Supplier<Set<String>> namesRead = Suppliers.memoize(() -> rounds().stream()
            .flatMap(round -> round.rules().stream())
            .flatMap(rule -> rule.all(Expression.Name.class))
            .map(Expression.Name::name)
            .collect(Collectors.toSet()));

    @Inject
    public Labeller(Catalog catalog, RuleBook rules) {
        this.catalog = catalog;
        this.rules = rules;
        byPriority = Comparator.comparing(id -> requireNonNull(catalog.classes().get(id)), ClassDefinition.SHOWN_FIRST);
    }

    /** The Locations as they are before any rule has run. */
    public static List<Place> unlabelled(Topology topology, List<Facts> facts) {
        return IntStream.range(0, topology.size())
                .mapToObj(index -> unlabelled(topology.cell(index), facts.get(index)))
                .toList();
    }

    public static Place unlabelled(Cell cell, Facts facts) {
        return new Place(
                cell.id(),
                cell.kind(),
                cell.provinceId(),
                cell.areaId(),
                cell.regionId(),
                facts,
                List.of(),
                List.of(),
                Map.of());
    }

    /** With the classes and tags that it holds. */
    public static Place placeOf(Location location) {
        return unlabelled(location.cell(), location.facts())
                .labelled(location.classes(), location.tags())
                .withData(location.data());
    }

    /** The facts and the result are in the order of the cells. */
    public List<Place> label(Topology topology, List<Facts> facts) {
        return relabel(topology, unlabelled(topology, facts));
    }

    /** Adds to the classes and tags that the Locations have already. */
    public List<Place> relabel(Topology topology, List<Place> before) {
        List<Place> places = new ArrayList<>(before);
        for (int index = 0; index < places.size(); index++) {
            places.set(index, byHand(places.get(index), topology.cell(index)));
        }
        for (RuleSet round : rounds()) {
            new LocationRules(topology, List.copyOf(places)::get)
                    .run(
                            round,
                            (index, conclusion) ->
                                    places.set(index, with(places.get(index), topology.cell(index), conclusion)));
        }
        places.replaceAll(this::withData);
        return List.copyOf(places);
    }

    /** How many hops away a change of facts can alter a Location's classes or tags. */
    public int reach() {
        return rounds().stream().mapToInt(Labeller::reachOf).sum();
    }

    /** Whether they differ in a fact that some rule for classes or tags reads. */
    boolean tellsApart(Facts some, Facts others) {
        return namesRead.get().stream().anyMatch(name -> some.table().has(name) && some.get(name) != others.get(name));
    }

    /** Labels one Location, at a cost that does not grow with the world. */
    public Place labelOne(Topology topology, IntFunction<Facts> facts, int index) {
        return requireNonNull(labelSome(topology, facts, Set.of(index)).get(index));
    }

    Map<Integer, Place> labelSome(Topology topology, IntFunction<Facts> facts, Set<Integer> indices) {
        int needed = reach();
        Map<Integer, Integer> hopsAway = new TreeMap<>();
        for (int index : indices) {
            topology.within(index, needed).forEach(hop -> hopsAway.merge(hop.index(), hop.hops(), Math::min));
        }
        Map<Integer, Place> places = new HashMap<>();
        hopsAway.keySet()
                .forEach(index -> places.put(
                        index, byHand(unlabelled(topology.cell(index), facts.apply(index)), topology.cell(index))));
        for (RuleSet round : rounds()) {
            needed -= reachOf(round);
            int hops = needed;
            List<Integer> within = List.copyOf(
                    Maps.filterValues(hopsAway, away -> away <= hops).keySet());
            Map<Integer, Place> before = new HashMap<>(places);
            new LocationRules(topology, each -> requireNonNull(before.get(each)))
                    .run(
                            round,
                            within,
                            (each, conclusion) -> places.put(
                                    each, with(requireNonNull(places.get(each)), topology.cell(each), conclusion)));
        }
        places.keySet().retainAll(indices);
        places.replaceAll((index, place) -> withData(place));
        return places;
    }

    private List<RuleSet> rounds() {
        return Stream.of(Phase.CLASSES, Phase.TAGS)
                .flatMap(phase -> rules.rounds(phase).stream())
                .toList();
    }

    private static int reachOf(RuleSet round) {
        return Math.max(0, round.hops(FactType.NEIGHBOUR));
    }

    private Place withData(Place place) {
        return place.classes().isEmpty() || catalog.data().classes().isEmpty()
                ? place
                : place.withData(catalog.data()
                        .of(requireNonNull(catalog.classes().get(place.classes().get(0))), place.facts()::get));
    }

    private boolean hasHandClass(Cell cell) {
        return catalog.classes().containsKey(cell.handClass());
    }

    private Place byHand(Place place, Cell cell) {
        return hasHandClass(cell) ? place.labelled(List.of(cell.handClass()), place.tags()) : place;
    }

    private Place with(Place place, Cell cell, Conclusion conclusion) {
        boolean isClass = conclusion.verb() == Verb.MATCH_CLASS;
        if (isClass && hasHandClass(cell)) {
            return place;
        }
        return place.labelled(
                isClass ? plus(place.classes(), conclusion.id(), byPriority) : place.classes(),
                isClass ? place.tags() : plus(place.tags(), conclusion.id(), Comparator.naturalOrder()));
    }

    private static List<String> plus(List<String> labels, String label, Comparator<String> order) {
        if (labels.contains(label)) {
            return labels;
        }
        List<String> more = new ArrayList<>(labels);
        more.add(label);
        more.sort(order);
        return List.copyOf(more);
    }
}
