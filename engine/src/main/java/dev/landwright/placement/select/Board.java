package dev.landwright.placement.select;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.primitives.Ints;
import dev.landwright.facts.matched.CandidateFact;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.Reservation;
import dev.landwright.placement.Feature;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The Features placed so far, by Location and by template. Not thread-safe. */
public final class Board {
    /** A Feature, its distance, and the game's own values of it. */
    public record Near(Placed feature, int hops, Map<String, Object> data) {}

    private Topology topology;
    private final Pins pins;
    private boolean closed;
    private int[] starts = {};
    private BiFunction<FeatureTemplate, Integer, Map<String, Object>> data = (template, location) -> Map.of();
    private final List<Placed> inOrder = new ArrayList<>();
    private final ListMultimap<Integer, Placed> byLocation = ArrayListMultimap.create();
    private final ListMultimap<String, Placed> byTemplate = ArrayListMultimap.create();
    private final ListMultimap<String, Placed> byWhole = ArrayListMultimap.create();

    public Board(Topology topology) {
        this(topology, Pins.NONE);
    }

    public Board(Topology topology, Pins pins) {
        this.topology = topology;
        this.pins = pins;
    }

    /** With a finished world's Features on it. */
    public static Board of(List<Feature> features, Catalog catalog, Topology topology) {
        return of(features, catalog, topology, Pins.NONE);
    }

    public static Board of(List<Feature> features, Catalog catalog, Topology topology, Pins pins) {
        Board board = new Board(topology, pins);
        features.forEach(feature -> board.add(feature, catalog));
        return board;
    }

    void add(Feature feature, Catalog catalog) {
        add(new Placed(
                feature.id(),
                catalog.template(feature.templateId()),
                topology.indexOf(feature.locationId()),
                feature.discovery(),
                feature.origin()));
    }

    /** Says where the game's own values come from, which changes as the facts are settled. */
    public Board using(BiFunction<FeatureTemplate, Integer, Map<String, Object>> values) {
        data = values;
        return this;
    }

    /** Says where the starts are, or are being tried. */
    public Board startingAt(int... sites) {
        starts = sites.clone();
        return this;
    }

    public Board startingAt(List<String> locationIds) {
        return startingAt(locationIds.stream().mapToInt(topology::indexOf).toArray());
    }

    /** The starts with a slot that takes the template at that Location, however the Feature came there. */
    Set<Integer> startsServedBy(FeatureTemplate template, int location, Collection<Reservation> slots) {
        return slots.stream()
                .filter(slot -> slot.anyOf().contains(template.id()))
                .flatMap(slot -> topology.within(location, slot.within()).stream())
                .map(Topology.Hop::index)
                .filter(index -> Ints.contains(starts, index))
                .collect(Collectors.toSet());
    }

    public Map<String, Object> dataOf(FeatureTemplate template, int location) {
        return data.apply(template, location);
    }

    public Near near(Placed feature, int hops) {
        return new Near(feature, hops, dataOf(feature.template(), feature.location()));
    }

    /** A template at a Location, as rules see it. */
    public CandidateFact candidate(FeatureTemplate template, int location, Place place, int startHops) {
        return new CandidateFact(template, place, startHops, dataOf(template, location));
    }

    /** From now on its topology has the starts' shares. */
    void divide(Topology withShares) {
        topology = withShares;
    }

    /** From now on nothing is added to a kept place. Until now, a later pin or start could fill its slots there. */
    void closeWhatIsKept() {
        closed = true;
    }

    boolean isBarred(FeatureTemplate template, int location) {
        return pins.whyBarred(template, topology.cell(location).id(), closed) != null;
    }

    public Pins pins() {
        return pins;
    }

    void replace(Placed old, Feature.Origin origin) {
        Placed now = new Placed(old.id(), old.template(), old.location(), old.discovery(), origin);
        for (List<Placed> list : List.of(
                inOrder,
                byLocation.get(old.location()),
                byTemplate.get(old.template().id()),
                byWhole.get(old.origin().wholeId()))) {
            Collections.replaceAll(list, old, now);
        }
    }

    public Topology topology() {
        return topology;
    }

    public void add(Placed feature) {
        inOrder.add(feature);
        byLocation.put(feature.location(), feature);
        byTemplate.put(feature.template().id(), feature);
        if (!feature.origin().wholeId().isEmpty()) {
            byWhole.put(feature.origin().wholeId(), feature);
        }
    }

    public Placed add(FeatureTemplate template, int location, Discovery discovery, Feature.Origin origin) {
        String id = Feature.idOf(template.id(), topology.cell(location).id(), count(template, location) + 1);
        Feature.Origin own = template.makesWholes() && origin.anchorId().isEmpty()
                ? new Feature.Origin(origin.step(), origin.reservation(), "", origin.score(), id)
                : origin;
        Placed feature = new Placed(id, template, location, discovery, own);
        add(feature);
        return feature;
    }

    /** Takes back all but the first so many Features. */
    public void keepFirst(int count) {
        while (inOrder.size() > count) {
            Placed last = inOrder.remove(inOrder.size() - 1);
            byLocation.remove(last.location(), last);
            List<Placed> fellows = byTemplate.get(last.template().id());
            fellows.remove(fellows.size() - 1);
            byWhole.remove(last.origin().wholeId(), last);
        }
    }

    /** This and the other lists are live views, in the order of placement. */
    public List<Placed> all() {
        return Collections.unmodifiableList(inOrder);
    }

    /** The story, and all that is set by hand. */
    public List<Placed> aheadOfTheQueue() {
        return inOrder.stream()
                .takeWhile(feature -> feature.origin().reserved() || pins.holds(feature.id()))
                .toList();
    }

    public List<Placed> at(int location) {
        return Collections.unmodifiableList(byLocation.get(location));
    }

    public List<Placed> of(String template) {
        return Collections.unmodifiableList(byTemplate.get(template));
    }

    /** The first part, the later ones and the clues of its trails. */
    public List<Placed> whole(String wholeId) {
        return Collections.unmodifiableList(byWhole.get(wholeId));
    }

    /** The Feature, and the later parts that it is the first of. */
    public List<Placed> partsOf(Placed first) {
        return Stream.concat(
                        Stream.of(first),
                        byWhole.get(first.id()).stream()
                                .filter(each -> each.origin().laterPart()))
                .toList();
    }

    public int count(FeatureTemplate template, int location) {
        int count = 0;
        for (Placed feature : byLocation.get(location)) {
            count += feature.template().id().equals(template.id()) ? 1 : 0;
        }
        return count;
    }

    /** Nearest first. */
    public List<Near> within(int location, int hops) {
        List<Near> found = new ArrayList<>();
        for (Topology.Hop hop : hops < 0 ? List.<Topology.Hop>of() : topology.within(location, hops)) {
            for (Placed feature : byLocation.get(hop.index())) {
                found.add(near(feature, hop.hops()));
            }
        }
        return found;
    }

    /** The nearest Feature of the template that is closer than so many hops, and is not of this whole. */
    public Optional<Near> nearest(FeatureTemplate template, int location, int closerThan, String wholeId) {
        return within(location, closerThan - 1).stream()
                .filter(near -> near.feature().template().id().equals(template.id())
                        && !near.feature().isOf(wholeId))
                .findFirst();
    }
}
