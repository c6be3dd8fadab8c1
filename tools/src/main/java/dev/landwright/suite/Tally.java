package dev.landwright.suite;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import dev.landwright.location.Location;
import dev.landwright.location.graph.Parts;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Scope;
import dev.landwright.placement.Fairness;
import dev.landwright.placement.Feature;
import dev.landwright.suite.format.WorldsCase;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What one test counts in a world, or in a part of one.
 *
 * @param label as in "seed 3, Region R2"
 * @param counts null where the seed gave no world
 */
record Tally(long seed, String label, @Nullable Multiset<Item> counts) {

    private static final int WHOLLY_FAIR = 100_000;

    /** What can be counted, and the whole that a percentage of it is of. */
    enum Kind {
        ALL_LOCATIONS,
        ALL_PROVINCES,
        CAPACITY,
        /** The Locations that suit a template. */
        SUITING,
        LOCATIONS,
        PROVINCES,
        FEATURES,
        TEMPLATE,
        /** The Locations that a template covers. */
        PARTS,
        FAMILY,
        CLASS,
        TAG,
        OF_CAPACITY,
        OCCUPIED,
        STARTS,
        /** In parts of {@link #ALL_FAIR}. */
        FAIRNESS,
        ALL_FAIR,
        MISFITS;

        Kind whole() {
            return switch (this) {
                case LOCATIONS -> ALL_LOCATIONS;
                case PROVINCES -> ALL_PROVINCES;
                case FEATURES -> CAPACITY;
                case FAIRNESS -> ALL_FAIR;
                case TEMPLATE, FAMILY -> FEATURES;
                default -> LOCATIONS;
            };
        }

        Item of(Object id) {
            return new Item(this, id.toString());
        }

        Item all() {
            return of("");
        }
    }

    record Item(Kind kind, String id) {}

    /** One for each part that has a Location that counts, or one for the world in any case. */
    static List<Tally> of(WorldsCase test, GeneratedWorld generation, Topology topology, Catalog catalog) {
        World world = generation.world();
        Set<String> templates = Set.copyOf(test.of().in(catalog));
        ListMultimap<String, Feature> held = Multimaps.index(
                Iterables.filter(world.features(), feature -> templates.contains(feature.templateId())),
                Feature::locationId);
        Predicate<Location> counted = test.where().asTest();
        Parts parts = new Parts(topology, test.per(), 0);
        List<Tally> tallies = new ArrayList<>();
        for (int part = 0; part < parts.size(); part++) {
            int own = part;
            Multiset<Item> counts = count(Lists.transform(parts.members(part), world.locations()::get), counted, held);
            counts.add(Kind.MISFITS.all(), (int)
                    world.byHand().stream().filter(edit -> !edit.fits()).count());
            counts.add(Kind.STARTS.all(), (int) world.startLocationIds().stream()
                    .map(topology::indexOf)
                    .filter(start -> parts.members(own).contains(start)
                            && counted.test(world.locations().get(start)))
                    .count());
            counts.add(Kind.ALL_FAIR.all(), WHOLLY_FAIR);
            test.expect().fairness().keySet().forEach(id -> counts.add(Kind.FAIRNESS.of(id), WHOLLY_FAIR));
            Fairness.of(world.starts())
                    .forEach(each -> counts.setCount(
                            Kind.FAIRNESS.of(each.measure()), (int) Math.round(WHOLLY_FAIR * each.ratio())));
            if (test.expect().correlation() != null) {
                templates.forEach(id ->
                        counts.add(Kind.SUITING.of(id), generation.ledger().landSuiting(id)));
            }
            if (test.per() == Scope.WORLD) {
                tallies.add(new Tally(world.seed(), "seed " + world.seed(), counts));
            } else if (counts.contains(Kind.LOCATIONS.all()) && !parts.isLeftOver(part)) {
                tallies.add(new Tally(world.seed(), "seed " + world.seed() + ", " + parts.name(part), counts));
            }
        }
        return tallies;
    }

    private static Multiset<Item> count(
            List<Location> all, Predicate<Location> counted, ListMultimap<String, Feature> held) {
        Multiset<Item> counts = HashMultiset.create();
        List<Location> chosen = all.stream().filter(counted).toList();
        counts.add(Kind.ALL_LOCATIONS.all(), all.size());
        counts.add(Kind.ALL_PROVINCES.all(), provincesOf(all));
        counts.add(Kind.LOCATIONS.all(), chosen.size());
        counts.add(Kind.PROVINCES.all(), provincesOf(chosen));
        for (Location location : chosen) {
            List<Feature> features = held.get(location.id());
            counts.add(Kind.CAPACITY.all(), location.capacity());
            counts.add(Kind.OF_CAPACITY.of(location.capacity()));
            counts.add(Kind.CLASS.of(location.derivedClass()));
            location.tags().forEach(tag -> counts.add(Kind.TAG.of(tag)));
            counts.add(Kind.OCCUPIED.all(), features.isEmpty() ? 0 : 1);
            counts.add(Kind.FEATURES.all(), features.size());
            features.forEach(feature -> counts.add(Kind.PARTS.of(feature.templateId())));
            features.stream()
                    .filter(feature -> !feature.origin().laterPart())
                    .forEach(feature -> counts.addAll(
                            List.of(Kind.TEMPLATE.of(feature.templateId()), Kind.FAMILY.of(feature.family()))));
        }
        return counts;
    }

    private static int provincesOf(List<Location> locations) {
        return (int) locations.stream()
                .map(location -> location.cell().provinceId())
                .distinct()
                .count();
    }

    /** Their sum; or the first that is of no world, since a sum without it would hide the failure. */
    static Tally pooled(List<Tally> tallies) {
        Multiset<Item> sum = HashMultiset.create();
        for (Tally tally : tallies) {
            if (tally.counts == null) {
                return tally;
            }
            sum.addAll(tally.counts);
        }
        return new Tally(tallies.get(0).seed, "in all", sum);
    }

    /** Not a number if there was no world, or if a share is asked of nothing. */
    double figure(Item item, boolean asShare) {
        if (counts == null) {
            return Double.NaN;
        }
        return asShare
                ? 100.0 * counts.count(item) / counts.count(item.kind().whole().all())
                : counts.count(item);
    }
}
