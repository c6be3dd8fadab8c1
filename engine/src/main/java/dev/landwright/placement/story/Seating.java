package dev.landwright.placement.story;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Ints;
import dev.landwright.location.graph.Topology;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Decides how many starts each landmass gets, and gives them first sites that lie far apart. */
final class Seating {
    /** Every choice among so many of the largest landmasses is weighed. */
    private static final int LANDMASSES_WEIGHED = 8;

    /** The rest of the tolerance is left for dividing each landmass. */
    private static final double TOLERANCE_AMONG_LANDMASSES = 0.8;

    /** {@code ranked} is its land, best site first. */
    private static final class Landmass {
        final List<Integer> ranked = new ArrayList<>();
        double worth;
        int seats = Integer.MAX_VALUE;
        /** Set once its best site has proved to be in the way of others. */
        boolean fromTheRim;
    }

    /** At most so many starts on the landmass of a site. */
    record Limit(int site, int starts) {}

    private final Topology topology;
    private final Siting.Terms terms;
    private final double tolerance;
    private final IntFunction<Landmass> landmassOf;
    private final List<Landmass> landmasses;
    private final List<Landmass> ofPinned;
    private List<Limit> limits = List.of();

    /** By Location, {@code parts} numbers its landmass, and {@code worths} is what it adds to a share. */
    Seating(Topology topology, Siting.Terms terms, int[] parts, double[] worths, double tolerance) {
        this.topology = topology;
        this.terms = terms;
        this.tolerance = tolerance;
        Map<Integer, Landmass> byPart = new LinkedHashMap<>();
        landmassOf = location -> byPart.computeIfAbsent(parts[location], part -> new Landmass());
        for (int location : terms.ranked()) {
            Landmass landmass = landmassOf.apply(location);
            landmass.ranked.add(location);
            landmass.worth += Math.max(0, worths[location]);
        }
        ofPinned = IntStream.of(terms.pinned()).mapToObj(landmassOf).toList();
        landmasses = byPart.values().stream()
                .sorted(Comparator.comparingDouble(each -> -each.worth))
                .toList();
    }

    Limit oneFewerBeside(int site, int[] sites) {
        return new Limit(
                site,
                Collections.frequency(IntStream.of(sites).mapToObj(landmassOf).toList(), landmassOf.apply(site)) - 1);
    }

    private int seatsOn(Landmass landmass) {
        int seats = landmass.seats;
        for (Limit limit : limits) {
            seats = landmassOf.apply(limit.site()) == landmass ? Math.min(seats, limit.starts()) : seats;
        }
        return seats;
    }

    /** The pinned starts come first. Fewer than were wanted if no more sites lie far enough apart. */
    int[] seat(List<Limit> within) {
        limits = within;
        while (true) {
            List<Integer> sites = new ArrayList<>(Ints.asList(terms.pinned()));
            boolean seated = true;
            Multiset<Landmass> due = apportion(terms.wanted());
            for (Landmass landmass : due.elementSet()) {
                int found = Collections.frequency(ofPinned, landmass);
                while (found < due.count(landmass) && addSite(landmass, found == 0, sites)) {
                    found++;
                }
                if (found < due.count(landmass)) {
                    landmass.seats = landmass.fromTheRim ? found : landmass.seats;
                    landmass.fromTheRim = true;
                    seated = false;
                }
            }
            if (seated) {
                return Ints.toArray(sites);
            }
        }
    }

    private boolean addSite(Landmass landmass, boolean first, List<Integer> sites) {
        int[] hops = topology.hopsFrom(Set.copyOf(sites)::contains);
        int best = landmass.ranked.get(0);
        int[] remoteness =
                !first ? hops : landmass.fromTheRim ? topology.hopsFrom(index -> index == best) : new int[hops.length];
        Optional<Integer> site = landmass.ranked.stream()
                .filter(location -> hops[location] >= terms.minSpacing())
                .sorted(Comparator.comparingInt(location -> -remoteness[location]))
                .filter(terms.suits()::test)
                .findFirst();
        site.ifPresent(sites::add);
        return site.isPresent();
    }

    /** A landmass stays empty where a start on it would have much more or less than the others. */
    private Multiset<Landmass> apportion(int wanted) {
        List<Landmass> open =
                landmasses.stream().filter(each -> seatsOn(each) > 0).toList();
        Multiset<Landmass> best = apportion(wanted, open);
        int weighed = Math.min(open.size(), LANDMASSES_WEIGHED);
        for (int choice = 1; choice < 1 << weighed; choice++) {
            BitSet chosen = BitSet.valueOf(new long[] {choice});
            Multiset<Landmass> other =
                    apportion(wanted, chosen.stream().mapToObj(open::get).toList());
            if (other.size() == wanted && merit(other) > merit(best)) {
                best = other;
            }
        }
        return best;
    }

    /** Each start in turn goes where it would have the most. */
    private Multiset<Landmass> apportion(int wanted, List<Landmass> among) {
        Multiset<Landmass> due = LinkedHashMultiset.create(ofPinned);
        for (int start = due.size(); start < wanted; start++) {
            among.stream()
                    .filter(each -> due.count(each) < seatsOn(each))
                    .max(Comparator.comparingDouble(each -> each.worth / (due.count(each) + 1)))
                    .ifPresent(due::add);
        }
        return due;
    }

    /** What the poorest start has. Under 0 where the landmasses alone would make the starts unfair. */
    private double merit(Multiset<Landmass> due) {
        DoubleSummaryStatistics each = due.elementSet().stream()
                .mapToDouble(landmass -> landmass.worth / due.count(landmass))
                .summaryStatistics();
        double evenness = Math.min(1, each.getMin() / each.getMax() / (1 - TOLERANCE_AMONG_LANDMASSES * tolerance));
        return evenness == 1 ? each.getMin() : evenness - 1;
    }
}
