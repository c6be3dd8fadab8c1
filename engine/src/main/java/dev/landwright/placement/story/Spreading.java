package dev.landwright.placement.story;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.FairnessMeasure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Moves starts about their landmasses, one at a time, and keeps each move that makes the whole better: shares more
 * alike and more compact, starts further apart and on better sites. For one use.
 */
final class Spreading {
    // What each aim weighs against a site's standing, which runs from 0 to 1.
    private static final double UNEVEN_SHARES = 60;
    private static final double UNFAIR_GROUND = 20;
    private static final double UNFAIR_SHARES = 40;
    private static final double SPRAWL = 2;
    private static final double CROWDING = 3;
    private static final double FIRST_LEEWAY = 0.8;

    /** One move in so many may go anywhere on its landmass. */
    private static final int LEAP_EVERY = 6;

    /** What one start reaches first: {@code hops} to all its land together, and the {@code gap} to the next start. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Holding(int land, double hops, int gap, double[] sums) {}

    private final Topology topology;
    private final Shares shares;
    private final Siting.Terms terms;
    private final double[] standings;
    private final boolean coastsCount;
    private final List<double[]> ofShares = new ArrayList<>();
    private final List<FairnessMeasure> shareMeasures = new ArrayList<>();
    private final Map<Gauge, Map<Integer, Double>> ofSurroundings = new LinkedHashMap<>();
    private final int[] landmasses;
    private int rolls;

    Spreading(Topology topology, Shares shares, Siting.Terms terms, int[] landmasses, double[] worths) {
        this.topology = topology;
        this.shares = shares;
        this.terms = terms;
        this.landmasses = landmasses;
        standings = standings(terms.ranked(), terms.scores());
        for (Gauge gauge : terms.gauges()) {
            if (!gauge.measure().countsFeatures() && !gauge.measure().isOfShares()) {
                ofSurroundings.put(gauge, new HashMap<>());
            } else if (!gauge.measure().countsFeatures()) {
                ofShares.add(gauge.ofLocations());
                shareMeasures.add(gauge.measure());
            }
        }
        if (ofShares.isEmpty()) {
            ofShares.add(worths);
        }
        coastsCount = IntStream.range(0, topology.size())
                .filter(index -> !topology.cell(index).kind().isLand())
                .anyMatch(index -> ofShares.stream().anyMatch(values -> values[index] != 0));
    }

    /** From 1 for the best site down to 0. Equal scores stand equal. */
    private static double[] standings(List<Integer> ranked, double[] scores) {
        double[] standings = new double[scores.length];
        int better = 0;
        for (int place = 0; place < ranked.size(); place++) {
            better = scores[ranked.get(place)] < scores[ranked.get(better)] ? place : better;
            standings[ranked.get(place)] = 1 - (double) better / ranked.size();
        }
        return standings;
    }

    /** Changes the sites in place. Early moves may make things a little worse, which gets starts out of corners. */
    void improve(int[] sites, int moves) {
        Holding[] held = new Holding[sites.length];
        int[][] lands = new int[sites.length][];
        int[] all = IntStream.range(0, sites.length).toArray();
        measure(sites, all, held);
        keepLands(all, lands);
        int[][] fellows = IntStream.of(all)
                .mapToObj(start -> IntStream.of(all)
                        .filter(other -> landmasses[sites[other]] == landmasses[sites[start]])
                        .toArray())
                .toArray(int[][]::new);
        int[] now = sites.clone();
        double cost = cost(now, held);
        double least = cost;
        for (int move = 0; move < moves; move++) {
            int start = move % now.length;
            int was = now[start];
            boolean leap = move / now.length % LEAP_EVERY == LEAP_EVERY - 1;
            int[] land = lands[leap ? fellows[start][(int) (roll() * fellows[start].length)] : start];
            double luck = roll();
            int site = Ints.contains(terms.pinned(), was)
                    ? -1
                    : suitableFrom(land, (int) (land.length * (leap ? luck : luck * luck * luck)), now);
            if (site < 0) {
                continue;
            }
            now[start] = site;
            Holding[] then = held.clone();
            measure(now, fellows[start], then);
            double leeway = FIRST_LEEWAY / now.length * Math.max(0, 1 - 1.5 * move / moves);
            double next = cost(now, then);
            if (next < cost + leeway && keepsApart(now, start)) {
                cost = next;
                held = then;
                keepLands(fellows[start], lands);
                if (cost < least) {
                    least = cost;
                    System.arraycopy(now, 0, sites, 0, now.length);
                }
            } else {
                now[start] = was;
            }
        }
    }

    /** Divides the landmasses of these starts only, since a move changes no other. */
    private void measure(int[] sites, int[] starts, Holding[] held) {
        shares.divide(IntStream.of(starts).map(start -> sites[start]).toArray(), coastsCount);
        int[] land = new int[starts.length];
        double[] hops = new double[starts.length];
        for (int next = 0; next < shares.landReached; next++) {
            int location = shares.order[next];
            land[shares.owner[location]]++;
            hops[shares.owner[location]] += shares.hops[location];
        }
        List<double[]> sums = ofShares.stream().map(shares::sums).toList();
        for (int each = 0; each < starts.length; each++) {
            int own = each;
            held[starts[each]] = new Holding(
                    land[each],
                    hops[each],
                    shares.gaps[each],
                    sums.stream().mapToDouble(sum -> sum[own]).toArray());
        }
    }

    private void keepLands(int[] starts, int[][] lands) {
        int[][] measured = shares.lands();
        for (int each = 0; each < starts.length; each++) {
            lands[starts[each]] = measured[each];
        }
    }

    /** Moves a start to the nearest other site of its own land that suits. Returns false if there is none. */
    boolean replace(int[] sites, int start) {
        shares.divide(sites, false);
        int was = sites[start];
        for (int site : shares.lands()[start]) {
            sites[start] = site;
            if (site != was && terms.suits().test(site) && keepsApart(sites, start)) {
                return true;
            }
        }
        sites[start] = was;
        return false;
    }

    private int suitableFrom(int[] land, int first, int[] taken) {
        for (int next = 0; next < land.length; next++) {
            int site = land[(first + next) % land.length];
            if (!Ints.contains(taken, site) && terms.suits().test(site)) {
                return site;
            }
        }
        return -1;
    }

    private boolean keepsApart(int[] sites, int start) {
        return topology.within(sites[start], terms.minSpacing() - 1).stream()
                .skip(1)
                .noneMatch(hop -> Ints.contains(sites, hop.index()));
    }

    private double roll() {
        return terms.chance().applyAsDouble(rolls++);
    }

    private double cost(int[] sites, Holding[] held) {
        double land = 0;
        double hops = 0;
        for (Holding holding : held) {
            land += holding.land();
            hops += holding.hops();
        }
        // Starts that were packed evenly would lie about this far apart.
        double evenGap = Math.sqrt(land / sites.length);
        double cost = SPRAWL * StrictMath.log1p(hops / land);
        for (int start = 0; start < sites.length; start++) {
            double crowding = Math.max(0, 1 - held[start].gap() / evenGap);
            cost += (CROWDING * crowding - standings[sites[start]]) / sites.length;
        }
        for (int measure = 0; measure < ofShares.size(); measure++) {
            cost += UNEVEN_SHARES * unevenness(held, measure);
        }
        cost += UNFAIR_SHARES * shortfall(held);
        for (Map.Entry<Gauge, Map<Integer, Double>> known : ofSurroundings.entrySet()) {
            Gauge gauge = known.getKey();
            double[] scores = IntStream.of(sites)
                    .mapToDouble(site -> known.getValue()
                            .computeIfAbsent(site, at -> gauge.groundOf(Gauge.reachOf(gauge.measure(), at, topology))))
                    .toArray();
            double needed = gauge.measure().needed(Doubles.max(scores));
            for (double score : scores) {
                cost += score < needed && needed > 0 ? UNFAIR_GROUND * (1.1 - score / needed) / sites.length : 0;
            }
        }
        return cost;
    }

    /** How far the poorest shares lie below what the pack's measures allow, as parts of that. 0 if all are fair. */
    double shortfall(int[] sites) {
        Holding[] held = new Holding[sites.length];
        measure(sites, IntStream.range(0, sites.length).toArray(), held);
        return shortfall(held);
    }

    private double shortfall(Holding[] held) {
        double total = 0;
        for (int measure = 0; measure < shareMeasures.size(); measure++) {
            double poorest = Double.POSITIVE_INFINITY;
            double richest = 0;
            for (Holding holding : held) {
                poorest = Math.min(poorest, Math.max(0, holding.sums()[measure]));
                richest = Math.max(richest, holding.sums()[measure]);
            }
            double needed = shareMeasures.get(measure).needed(richest);
            total += poorest < needed ? 1 - poorest / needed : 0;
        }
        return total;
    }

    /** The variance, over the square of the mean. */
    private static double unevenness(Holding[] held, int measure) {
        double sum = 0;
        double squares = 0;
        for (Holding holding : held) {
            double value = holding.sums()[measure];
            sum += value;
            squares += value * value;
        }
        return sum == 0 ? 0 : squares * held.length / (sum * sum) - 1;
    }
}
