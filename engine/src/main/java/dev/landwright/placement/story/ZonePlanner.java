package dev.landwright.placement.story;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.landwright.location.Cell;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.StoryProfile;
import dev.landwright.placement.Zone;
import dev.landwright.placement.select.Quota;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Grows zones from the best Provinces outwards, over land, keeping them apart. */
public final class ZonePlanner {
    /** On a small map, a zone leaves at least this share of the land Provinces outside, if its least size allows. */
    private static final double SHARE_LEFT_OUTSIDE = 0.75;

    private final StoryProfile.Zones profile;
    private final Topology topology;
    private final double[] scores;
    private final ListMultimap<String, Integer> cellsByProvince = ArrayListMultimap.create();
    private final Map<String, Double> meanScores = new TreeMap<>();
    private final Set<String> unavailable = new HashSet<>();

    public ZonePlanner(StoryProfile.Zones profile, Topology topology, double[] scores) {
        this.profile = profile;
        this.topology = topology;
        this.scores = scores;
        for (int index = 0; index < topology.size(); index++) {
            if (topology.cell(index).kind().isLand()) {
                cellsByProvince.put(topology.cell(index).provinceId(), index);
            }
        }
        cellsByProvince
                .asMap()
                .forEach((id, cells) -> meanScores.put(
                        id, cells.stream().map(cell -> scores[cell]).reduce(0.0, Double::sum) / cells.size()));
    }

    /** Where several starts would share the land evenly, if they could stand anywhere, on good ground for zones. */
    public int[] sitesFor(int starts, int[] pinned, List<Gauge> gauges, IntToDoubleFunction chance) {
        List<Integer> ranked = cellsByProvince.values().stream()
                .sorted(Comparator.comparingDouble((Integer cell) -> -scores[cell])
                        .thenComparing(cell -> cell))
                .toList();
        return new Siting(
                        topology,
                        new Siting.Terms(
                                starts, pinned, profile.minSpacing(), site -> true, ranked, scores, gauges, chance))
                .next(site -> false);
    }

    /**
     * Grows a zone at each of the sites, and then as many more as the budget has.
     *
     * @param chance gives a value from 0 to 1 for the Province that a zone grows from
     */
    public List<Zone> plan(int[] sites, ToDoubleFunction<String> chance) {
        int wanted = Quota.scaled(profile.budget(), cellsByProvince.size());
        int roomFor = (int) (meanScores.size() * (1 - SHARE_LEFT_OUTSIDE)) / Math.max(1, sites.length);
        List<String> bestFirst = meanScores.keySet().stream()
                .sorted(Comparator.comparingDouble(id -> -meanScore(id)))
                .toList();
        List<Zone> zones = new ArrayList<>();
        Function<String, SortedSet<String>> grown = first -> {
            int size = profile.minProvinces()
                    + (int) (chance.applyAsDouble(first) * (profile.maxProvinces() - profile.minProvinces() + 1));
            return grow(first, Math.max(profile.minProvinces(), Math.min(size, roomFor)));
        };
        List<String> seats = IntStream.of(sites)
                .mapToObj(site -> topology.cell(site).provinceId())
                .distinct()
                .toList();
        unavailable.addAll(seats);
        List<SortedSet<String>> ofSites = new ArrayList<>();
        for (String seat : seats) {
            SortedSet<String> members = grown.apply(seat);
            unavailable.addAll(members);
            ofSites.add(members);
        }
        ofSites.forEach(members -> zones.add(settle("Z" + (zones.size() + 1), members)));
        for (String first : bestFirst) {
            if (zones.size() < wanted && !unavailable.contains(first)) {
                SortedSet<String> members = grown.apply(first);
                if (members.size() >= profile.minProvinces()) {
                    zones.add(settle("Z" + (zones.size() + 1), members));
                }
            }
        }
        if (zones.isEmpty() && wanted > 0) {
            throw new ProblemException(profile.position()
                    .problem("No " + profile.name() + " fits: it needs " + profile.minProvinces()
                            + " land Provinces that touch, and this world has "
                            + Numbers.count(meanScores.size(), "land Province")
                            + " in all. Use more Locations or more land, or lower minProvinces."));
        }
        return zones;
    }

    /** The next Province is the one with the most shared borders, which keeps a zone round; then the best. */
    private SortedSet<String> grow(String first, int size) {
        SortedSet<String> members = new TreeSet<>(List.of(first));
        while (members.size() < size) {
            Map<String, Integer> borders = new TreeMap<>();
            for (int cell : cellsOf(members)) {
                for (int neighbour : topology.neighbours(cell)) {
                    Cell other = topology.cell(neighbour);
                    if (other.kind().isLand()
                            && !members.contains(other.provinceId())
                            && !unavailable.contains(other.provinceId())) {
                        borders.merge(other.provinceId(), 1, Integer::sum);
                    }
                }
            }
            if (borders.isEmpty()) {
                break;
            }
            members.add(Collections.max(
                            borders.entrySet(),
                            Map.Entry.<String, Integer>comparingByValue()
                                    .thenComparingDouble(entry -> meanScore(entry.getKey())))
                    .getKey());
        }
        return members;
    }

    private Zone settle(String id, SortedSet<String> members) {
        List<Integer> cells = cellsOf(members);
        for (int cell : cells) {
            topology.within(cell, profile.minSpacing() - 1)
                    .forEach(hop -> unavailable.add(topology.cell(hop.index()).provinceId()));
        }
        int heart = Collections.max(
                cells,
                Comparator.comparingInt((Integer cell) -> depth(cell, members))
                        .thenComparingDouble(cell -> scores[cell]));
        return new Zone(id, List.copyOf(members), topology.cell(heart).id());
    }

    private int depth(int cell, Set<String> members) {
        int depth = 0;
        while (depth < members.size()
                && topology.within(cell, depth + 1).stream()
                        .allMatch(hop ->
                                members.contains(topology.cell(hop.index()).provinceId()))) {
            depth++;
        }
        return depth;
    }

    private List<Integer> cellsOf(SortedSet<String> provinces) {
        return provinces.stream()
                .flatMap(id -> cellsByProvince.get(id).stream())
                .toList();
    }

    private double meanScore(String province) {
        return requireNonNull(meanScores.get(province));
    }
}
