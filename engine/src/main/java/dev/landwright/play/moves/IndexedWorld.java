package dev.landwright.play.moves;

import dev.landwright.noise.Noise;
import dev.landwright.placement.select.Rolls;
import com.google.common.base.Suppliers;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.Location;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.location.derive.Labeller;
import dev.landwright.location.derive.LocalDerivation;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.placement.Feature;
import dev.landwright.play.state.FeatureTruth;
import dev.landwright.play.state.FeatureView;
import dev.landwright.play.state.Hold;
import dev.landwright.play.state.LocationTruth;
import dev.landwright.play.state.LocationView;
import dev.landwright.problem.ProblemException;
import dev.landwright.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
    private final List<LocationView> views;
    private final Map<String, Integer> slots = new HashMap<>();
    private final LocalDerivation derivation;

    /** Throws a {@link ProblemException} if the world names a Location that it lacks, or an id twice. */
    public IndexedWorld(Playbook book, World world) {
        this.book = book;
        this.world = world;
        topology = Topology.of(world.locations());
        checkUnique(world.locations().stream().map(Location::id), "Location");
        checkUnique(world.features().stream().map(Feature::id), "Feature");
        Noise noise = Rolls.of(book.noise(), world.byHand(), book.catalog(), topology);
        FactDerivation stored =
                FactDerivation.resume(book.catalog(), noise, world.seed(), world.locations(), topology);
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
        derivation =
                new LocalDerivation(book.catalog(), book.labeller(), noise, world.seed(), topology, locations);
        truths = new ArrayList<>(
                Collections.nCopies(topology.size(), new LocationTruth(Hold.NONE, Map.of(), List.of())));
        views = new ArrayList<>(Collections.nCopies(topology.size(), LocationView.UNSEEN));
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
                location.cell(), facts, labels.classes(), labels.tags(), location.capacity(), location.suppliedFacts(),
 location.data(), Map.of());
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
                                    feature.risk())));
            views.set(index, views.get(index).with(feature.id(), FeatureView.unnoticed(feature.discovery())));
            slots.putIfAbsent(slot, index);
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

    /** The one that every faction begins with. */
    LocationView view(int index) {
        return views.get(index);
    }

    LocalDerivation derivation() {
        return derivation;
    }

    /** The Location of the Feature that fills one of the start's reservations. */
    Optional<Integer> slot(String reservation) {
        return Optional.ofNullable(slots.get(reservation));
    }

    double chance(String purpose, int index, String subject) {
        return book.noise().unit(world.seed(), purpose, topology.cell(index).id(), subject);
    }
}
