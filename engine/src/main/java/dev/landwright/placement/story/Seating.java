package dev.landwright.placement.story;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Ints;
import dev.landwright.location.graph.Parts;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.Scope;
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
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Decides how many starts each landmass gets, and gives them first sites that lie far apart. */
final class Seating {
    /** Every choice among so many of the largest landmasses is weighed. */
    private static final int LANDMASSES_WEIGHED = 8;

    /** {@code ranked} is its land, best site first. */
    private static final class Landmass {
        final List<Integer> ranked = new ArrayList<>();
        double worth;
        int seats = Integer.MAX_VALUE;
        /** Set once its best site has proved to be in the way of others. */
        boolean fromTheRim;
    }

    private final Topology topology;
    private final int minSpacing;
    private final IntPredicate suits;
    private final int[] pinned;
    private final double tolerance;
    private final List<Landmass> landmasses;
    private final List<Landmass> ofPinned;

    /** {@code pinned} are the starts that are set by hand. {@code worths} is what shares are to be alike in. */
    Seating(
            Topology topology,
            List<Integer> ranked,
            double[] worths,
            double tolerance,
            int minSpacing,
            IntPredicate suits,
            int[] pinned) {
        this.topology = topology;
        this.minSpacing = minSpacing;
        this.suits = suits;
        this.pinned = pinned;
        this.tolerance = tolerance;
        Parts parts = new Parts(topology, Scope.LANDMASS, 0);
        Map<Integer, Landmass> byPart = new LinkedHashMap<>();
        for (int location : ranked) {
            Landmass landmass = byPart.computeIfAbsent(parts.holding(location).get(0), part -> new Landmass());
            landmass.ranked.add(location);
            landmass.worth += Math.max(0, worths[location]);
        }
        ofPinned = IntStream.of(pinned)
                .mapToObj(site -> requireNonNull(byPart.get(parts.holding(site).get(0))))
                .toList();
        landmasses = byPart.values().stream()
                .sorted(Comparator.comparingDouble(each -> -each.worth))
                .toList();
    }

    /** The pinned starts come first. Fewer than were wanted if no more sites lie far enough apart. */
    int[] seat(int wanted) {
        while (true) {
            List<Integer> sites = new ArrayList<>(Ints.asList(pinned));
            boolean seated = true;
            for (Multiset.Entry<Landmass> due : apportion(wanted).entrySet()) {
                Landmass landmass = due.getElement();
                int found = Collections.frequency(ofPinned, landmass);
                while (found < due.getCount() && addSite(landmass, found == 0, sites)) {
                    found++;
                }
                if (found < due.getCount()) {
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
                .filter(location -> hops[location] >= minSpacing)
                .sorted(Comparator.comparingInt(location -> -remoteness[location]))
                .filter(suits::test)
                .findFirst();
        site.ifPresent(sites::add);
        return site.isPresent();
    }

    /** A landmass stays empty where a start on it would have much more or less than the others. */
    private Multiset<Landmass> apportion(int wanted) {
        List<Landmass> open = landmasses.stream().filter(each -> each.seats > 0).toList();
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
                    .filter(each -> due.count(each) < each.seats)
                    .max(Comparator.comparingDouble(each -> each.worth / (due.count(each) + 1)))
                    .ifPresent(due::add);
        }
        return due;
    }

    /** What the poorest start has, marked down as far as the richest would have to be cut back. */
    private double merit(Multiset<Landmass> due) {
        DoubleSummaryStatistics each = due.entrySet().stream()
                .mapToDouble(entry -> entry.getElement().worth / entry.getCount())
                .summaryStatistics();
        double kept = Math.min(1, each.getMin() / each.getMax() / (1 - tolerance));
        return each.getMin() * kept * kept * kept;
    }
}
