package dev.landwright.suite;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import dev.landwright.expression.Formula;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.LocationFact;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.Border;
import dev.landwright.location.Cell;
import dev.landwright.location.Crossing;
import dev.landwright.location.Layout;
import dev.landwright.location.Location;
import dev.landwright.location.Point;
import dev.landwright.location.assembly.Geography;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.location.derive.Labeller;
import dev.landwright.location.derive.LocationRules;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.Noise;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.DataFields;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.placement.Feature;
import dev.landwright.placement.Score;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Gates;
import dev.landwright.placement.select.Placed;
import dev.landwright.placement.story.StartConditions;
import dev.landwright.rules.FactType;
import dev.landwright.rules.Phase;
import dev.landwright.rules.RuleSet;
import dev.landwright.suite.format.Given;
import dev.landwright.suite.format.StatedLocation;
import dev.landwright.yaml.Datum;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a case is given, as the small map that the engine's stages need. The case's own Location has the index 0.
 * Features lie along a road of their own, so that the Locations which hold them are nobody's neighbours.
 */
final class GivenMap {
    private static final Noise MIDDLING = (seed, purpose, subject, detail) -> 0.5;

    private final TestBench bench;
    private final Given given;
    private final Set<String> derived;
    private final Topology topology;
    private final List<Facts> facts;
    private final Supplier<List<Place>> places;
    private final Supplier<Place> elsewhere;

    GivenMap(TestBench bench, Given given, Set<String> derived) {
        this.bench = bench;
        this.given = given;
        this.derived = derived;
        Map<String, StatedLocation> grounds = given.locations();
        topology = new Topology(grounds.entrySet().stream()
                .map(ground -> cell(ground.getKey(), ground.getValue(), bordersOf(ground.getKey())))
                .toList());
        List<StatedLocation> stated = List.copyOf(grounds.values());
        Labeller labeller = new Labeller(bench.catalog(), bench.rules());
        Function<List<Facts>, List<Place>> rules = all -> labeller.relabel(
                topology,
                IntStream.range(0, stated.size())
                        .mapToObj(index -> Labeller.unlabelled(topology.cell(index), all.get(index))
                                .labelled(
                                        stated.get(index).classes(),
                                        stated.get(index).tags()))
                        .toList());
        facts = derived.isEmpty() ? stated.stream().map(this::factsOf).toList() : derive(stated, rules);
        places = Suppliers.memoize(() -> rules.apply(facts));
        elsewhere = Suppliers.memoize(
                () -> labeller.label(road(0), List.of(defaults(bench))).get(0));
    }

    static Facts defaults(TestBench bench) {
        return facts(bench, fact -> fact.defaultOn(LocationKind.LAND_INLAND));
    }

    private Facts factsOf(StatedLocation ground) {
        return facts(bench, ground::valueOf);
    }

    private static Facts facts(TestBench bench, ToDoubleFunction<FactDefinition> value) {
        return Facts.of(
                bench.rules().vocabulary().numbersOf(FactType.LOCATION),
                name -> value.applyAsDouble(
                        requireNonNull(bench.catalog().facts().get(name))));
    }

    /** Every other value is supplied, so that only the named formulas run, and only at the case's own Location. */
    private List<Facts> derive(List<StatedLocation> grounds, Function<List<Facts>, List<Place>> rules) {
        Map<String, double[]> supplied = new HashMap<>();
        bench.catalog()
                .facts()
                .forEach((name, fact) -> supplied.put(
                        name,
                        grounds.stream()
                                .mapToDouble(ground -> ground.valueOf(fact))
                                .toArray()));
        derived.forEach(name -> requireNonNull(supplied.get(name))[0] = Double.NaN);
        List<Cell> cells =
                IntStream.range(0, topology.size()).mapToObj(topology::cell).toList();
        Geography geography = new Geography(
                1, 1, Layout.PLAIN, cells, List.of(), List.of(), List.of(), Map.of(), supplied, List.of(), List.of());
        FactDerivation derivation = FactDerivation.start(bench.catalog(), MIDDLING, 0, geography, topology);
        boolean waitsForRules = derived.stream()
                .anyMatch(name ->
                        requireNonNull(bench.catalog().facts().get(name)).readsLabels());
        return (waitsForRules ? derivation.labelledBy(rules) : derivation).facts();
    }

    private Stream<Border> bordersOf(String name) {
        return given.neighbours().values().stream()
                .flatMap(each -> (each.name().equals(name)
                                ? each.beyond().stream().distinct()
                                : Stream.of(each.name())
                                        .filter(other -> each.beyond().contains(name)))
                        .map(other -> new Border(other, 1, each.km() * 1000, each.edgeSlope(), each.crossing())));
    }

    private static Topology road(int length) {
        return new Topology(IntStream.rangeClosed(0, length)
                .mapToObj(hops -> cell(
                        Integer.toString(hops),
                        null,
                        IntStream.of(hops - 1, hops + 1)
                                .filter(next -> next >= 0 && next <= length)
                                .mapToObj(next -> new Border(Integer.toString(next), 1, 1, 0, Crossing.OPEN))))
                .toList());
    }

    private static Cell cell(String id, @Nullable StatedLocation stated, Stream<Border> around) {
        List<Border> borders = around.toList();
        return stated == null
                ? new Cell(id, id, LocationKind.LAND_INLAND, "", "", "", List.of(), new Point(0, 0), 1, borders)
                : new Cell(
                        id,
                        id,
                        stated.kind(),
                        stated.provinceId(),
                        stated.areaId(),
                        stated.regionId(),
                        List.of(),
                        new Point(0, 0),
                        1,
                        borders);
    }

    /** No rule is run for them, unless a formula asks for a class or a tag. */
    Facts facts() {
        return facts.get(0);
    }

    Place here() {
        return places.get().get(0);
    }

    /** The Location so many hops along the Features' road. */
    Place alongRoad(int hops) {
        return hops == 0 ? here() : elsewhere.get();
    }

    /** The game's own values of a template so many hops along that road, or those that a given Feature there states. */
    Map<String, Object> dataOf(FeatureTemplate template, int hops) {
        return given.features().values().stream()
                .filter(feature -> feature.templateId().equals(template.id()) && hopsTo(feature) == hops)
                .findFirst()
                .map(this::dataOf)
                .orElseGet(() -> bench.catalog().data().of(template, formula -> valueOf(formula, hops == 0 ? 0 : -1)));
    }

    Map<String, Object> dataOf(Given.Feature feature) {
        Map<String, Datum> stated =
                new HashMap<>(bench.catalog().template(feature.templateId()).data());
        stated.putAll(feature.data());
        int index = feature.hops() == 0 ? topology.indexOf(feature.in()) : -1;
        return DataFields.values(bench.catalog().data().features(), stated, formula -> valueOf(formula, index));
    }

    /** Off the case's map, which is -1, every fact has its default. */
    private double valueOf(Formula formula, int index) {
        return index < 0
                ? formula.evaluate(defaults(bench)::get)
                : FactDerivation.resume(bench.catalog(), MIDDLING, 0, locations(), topology)
                        .evaluate(formula)[index];
    }

    /** As a world holds them. Their facts count as supplied, so that in play, too, no formula runs unasked. */
    List<Location> locations() {
        return IntStream.range(0, topology.size())
                .mapToObj(index -> {
                    Place place = places.get().get(index);
                    List<String> supplied = place.facts().table().names().stream()
                            .filter(fact -> index > 0 || !derived.contains(fact))
                            .toList();
                    return new Location(
                            topology.cell(index),
                            place.facts(),
                            place.classes(),
                            place.tags(),
                            Objects.requireNonNullElse(
                                    requireNonNull(given.locations().get(place.id()))
                                            .capacity(),
                                    Math.max(
                                            given.features().size(),
                                            bench.catalog().placement().storyCapacity())),
                            supplied,
                            Map.of(),
                            place.data());
                })
                .toList();
    }

    /** The given Features on their road; each one's id is its name in the case. One in a slot stands at a start. */
    Board board() {
        Board board = new Board(road(
                given.features().values().stream().mapToInt(this::hopsTo).max().orElse(0)));
        for (Given.Feature feature : given.features().values()) {
            FeatureTemplate template = bench.catalog().template(feature.templateId());
            board.add(new Placed(
                    feature.name(),
                    template,
                    hopsTo(feature),
                    feature.discovery(),
                    originOf(feature, bench.catalog())));
        }
        IntStream slotted = given.features().values().stream()
                .filter(feature -> feature.slot() != null)
                .mapToInt(this::hopsTo);
        return board.using(this::dataOf)
                .startingAt(IntStream.concat(slotted, given.startHops() == 0 ? IntStream.of(0) : IntStream.empty())
                        .toArray());
    }

    private int hopsTo(Given.Feature feature) {
        return feature.hops() + topology.hopsFrom(index -> index == 0)[topology.indexOf(feature.in())];
    }

    static Feature.Origin originOf(Given.Feature feature, Catalog catalog) {
        boolean drawn = feature.bySynergy() || !catalog.canGiveSynergy(catalog.template(feature.templateId()));
        return new Feature.Origin(
                drawn ? PlacedBy.SYNERGY : PlacedBy.SCORE,
                Objects.requireNonNullElse(feature.slot(), ""),
                "",
                new Score(1, 1, 1, 1, 1, 1, 1));
    }

    Gates gates() {
        return new Gates(bench.catalog(), bench.rules().of(Phase.GATES), topology, places.get(), List.of(0));
    }

    /** What rules about the Location see, the subject first. */
    List<Object> seenBy(RuleSet rules) {
        List<Object> facts = new ArrayList<>();
        LocationFact subject = new LocationRules(topology, places.get()::get).addFacts(rules, 0, facts);
        if (rules.hops(FactType.START_FEATURE) >= 0) {
            StartConditions.addFeatures(subject, board().within(0, Integer.MAX_VALUE), facts);
        }
        return facts;
    }
}
