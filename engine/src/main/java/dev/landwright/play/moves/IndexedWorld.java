package dev.landwright.play.moves;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.SetMultimap;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.Location;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.location.derive.Labeller;
import dev.landwright.location.derive.LocalDerivation;
import dev.landwright.location.graph.SeaCrossings;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.Noise;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.Reservation;
import dev.landwright.placement.Feature;
import dev.landwright.placement.select.Budgets;
import dev.landwright.placement.select.FeatureData;
import dev.landwright.placement.select.Gates;
import dev.landwright.placement.select.Rolls;
import dev.landwright.placement.story.Shares;
import dev.landwright.play.state.FeatureTruth;
import dev.landwright.play.state.LocationTruth;
import dev.landwright.problem.ProblemException;
import dev.landwright.world.World;
import dev.landwright.yaml.Datum;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A world as it was before play, indexed for one pack. Immutable, and shared by every state of a game. */
public final class IndexedWorld {
    private final Playbook book;
    private final World world;
    private final Topology topology;
    private final List<Location> locations;
    private final List<Supplier<Place>> places;
    private final List<LocationTruth> truths;
    private final Map<String, Feature> generated;
    private final Supplier<Gates> gates;
    private final SetMultimap<String, Integer> slots = LinkedHashMultimap.create();
    private final LocalDerivation derivation;
    private final Noise noise;
    private final Supplier<FeatureData> data;
    private final Map<Integer, int[]> seaCrossings = new ConcurrentHashMap<>();

    /** Throws a {@link ProblemException} if the world names a Location that it lacks, or an id twice. */
    public IndexedWorld(Playbook book, World world) {
        this.book = book;
        this.world = world;
        topology = Shares.topologyOf(world.locations(), world.starts());
        checkUnique(world.locations().stream().map(Location::id), "Location");
        checkUnique(world.features().stream().map(Feature::id), "Feature");
        noise = Rolls.of(book.noise(), world.byHand(), book.catalog(), topology);
        FactDerivation stored = FactDerivation.resume(book.catalog(), noise, world.seed(), world.locations(), topology);
        // Labels are worked out when they are asked for, unless facts wait on them.
        boolean relabel =
                !isOfThisPack() && book.catalog().facts().values().stream().anyMatch(FactDefinition::readsLabels);
        FactDerivation own = isOfThisPack() ? stored : stored.byItsOwnFormulas();
        FactDerivation settled = relabel ? own.labelledBy(all -> book.labeller().label(topology, all)) : own;
        List<Facts> facts = settled.facts();
        locations = IntStream.range(0, facts.size())
                .mapToObj(index -> withFacts(
                        world.locations().get(index),
                        facts.get(index),
                        settled.places().get(index)))
                .toList();
        places = IntStream.range(0, facts.size())
                .<Supplier<Place>>mapToObj(index -> Suppliers.memoize(() -> label(index)))
                .toList();
        derivation = new LocalDerivation(book.catalog(), book.labeller(), noise, world.seed(), topology, locations);
        truths = new ArrayList<>(Collections.nCopies(topology.size(), LocationTruth.BARE));
        generated = Maps.uniqueIndex(world.features(), Feature::id);
        gates = Suppliers.memoize(() -> new Gates(
                book.catalog(),
                book.gateRules(),
                topology,
                Lists.transform(places, Supplier::get),
                IntStream.range(0, Budgets.readsGates(book.catalog()) ? topology.size() : 0)
                        .boxed()
                        .toList()));
        data = Suppliers.memoize(() -> {
            FactDerivation asMade = FactDerivation.resume(book.catalog(), noise, world.seed(), locations, topology);
            return new FeatureData(book.catalog(), asMade::evaluate);
        });
        setOutFeatures();
    }

    private static void checkUnique(Stream<String> ids, String noun) {
        Set<String> seen = new HashSet<>();
        ids.filter(id -> !seen.add(id)).findFirst().ifPresent(id -> {
            throw new ProblemException(
                    "The world has the " + noun + " \"" + id + "\" twice. \"landwright validate\" lists its faults.");
        });
    }

    private static Location withFacts(Location location, Facts facts, Place labels) {
        return new Location(
                location.cell(),
                facts,
                labels.classes(),
                labels.tags(),
                location.capacity(),
                location.suppliedFacts(),
                location.factsBefore(),
                location.data());
    }

    /** Features are shuffled, so that the order in which they are noticed tells nothing of their templates. */
    private void setOutFeatures() {
        List<Feature> shuffled = world.features().stream()
                .sorted(Comparator.comparingLong((Feature each) -> HashNoise.hash(world.seed(), each.id()))
                        .thenComparing(Feature::id))
                .toList();
        for (Feature feature : shuffled) {
            int index = topology.indexOf(feature.locationId());
            String slot =
                    feature.origin().anchorId().isEmpty() ? feature.origin().reservation() : "";
            truths.set(
                    index,
                    truths.get(index)
                            .with(FeatureTruth.fresh(
                                    feature.id(),
                                    feature.templateId(),
                                    slot,
                                    feature.strength(),
                                    feature.quality(),
                                    feature.risk(),
                                    feature.discovery())));
            slots.put(slot, index);
        }
    }

    /** What follows from formulas and rules is as it was stored only under the pack that made the world. */
    private boolean isOfThisPack() {
        return world.pack().contentHash().equals(book.pack().contentHash());
    }

    private Place label(int index) {
        Location location = locations.get(index);
        return isOfThisPack() ? Labeller.placeOf(location) : book.labeller().labelOne(topology, this::facts, index);
    }

    Playbook book() {
        return book;
    }

    public World world() {
        return world;
    }

    public Topology topology() {
        return topology;
    }

    Facts facts(int index) {
        return locations.get(index).facts();
    }

    Place place(int index) {
        return places.get(index).get();
    }

    LocationTruth truth(int index) {
        return truths.get(index);
    }

    /** The Feature as the world was made with it. */
    public Optional<Feature> generated(String featureId) {
        return Optional.ofNullable(generated.get(featureId));
    }

    /** The game's own values of a template there, on the land as it was made. */
    Map<String, Object> dataOf(FeatureTemplate template, int index) {
        return book.catalog().data().features().isEmpty()
                ? Map.of()
                : data.get().of(template, index);
    }

    /** A Feature keeps what formulas gave it when the world was made. Its constants follow an edited pack. */
    Map<String, Object> dataOf(String featureId, FeatureTemplate template, int index) {
        Feature made = generated.get(featureId);
        if (made == null || !made.templateId().equals(template.id())) {
            return dataOf(template, index);
        }
        if (isOfThisPack() && !made.data().isEmpty()) {
            return made.data();
        }
        return ImmutableSortedMap.copyOf(Maps.transformEntries(dataOf(template, index), (name, today) -> {
            Datum stated = template.data().get(name);
            Object stored = made.data().get(name);
            return stated != null
                            && !stated.isConstant()
                            && requireNonNull(today).getClass().isInstance(stored)
                    ? stored
                    : today;
        }));
    }

    int capacity(int index) {
        return locations.get(index).capacity();
    }

    /** The pack's counts as they apply to this world, with nothing spent. */
    Budgets budgets() {
        return new Budgets(book.catalog(), topology, gates.get(), this::capacity, noise, world.seed());
    }

    int seaCrossing(int core, int to) {
        return seaCrossings.computeIfAbsent(core, from -> SeaCrossings.from(from, topology))[to];
    }

    LocalDerivation derivation() {
        return derivation;
    }

    /** The Location of the Feature that fills one of a start's reservations. The id is empty for a world's only start. */
    Optional<Integer> slot(String reservation, String startId) {
        Set<Integer> filled = slots.get(reservation);
        return startId.isEmpty()
                ? filled.stream().findFirst()
                : topology.within(topology.indexOf(startId), Reservation.MOST_HOPS).stream()
                        .map(Topology.Hop::index)
                        .filter(filled::contains)
                        .findFirst();
    }

    double chance(String purpose, int index, String subject) {
        return book.noise().unit(world.seed(), purpose, topology.cell(index).id(), subject);
    }
}
