package dev.landwright.placement.story;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.Reservation;
import dev.landwright.pack.catalog.StoryProfile;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Scene;
import dev.landwright.problem.ProblemException;
import dev.landwright.rules.RuleSet;
import dev.landwright.wording.Numbers;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds starts that each meet every condition once their reserved Features are in place, and that are fair to one
 * another. One start is the best such site. Several are chosen together, and one that fails gives way to another.
 */
public final class StartSearch {
    /** By Location: its start score, and why it was given up if it was tried, in a clause. */
    public record Trace(List<Double> scores, Map<Integer, String> refusals) {
        public static final Trace NONE = new Trace(List.of(), Map.of());
    }

    private static final int TRIES_A_START = 50;

    private final StoryProfile.Start start;
    private final RuleSet rules;
    private final Scene scene;
    private final Board board;
    private final Reservations reservations;
    private final double[] scores;
    private final List<Gauge> gauges;
    private final StartFaults faults;
    private final Set<String> withoutFeatures;
    private final Map<Integer, Boolean> meetsOnItsOwn = new HashMap<>();
    private final int wanted;
    private final int[] pinned;

    public StartSearch(
            StoryProfile.Start start, RuleSet rules, Reservations reservations, FactDerivation facts, int wanted) {
        this.wanted = wanted;
        this.start = start;
        this.rules = rules;
        this.reservations = reservations;

        scene = reservations.scene();
        board = reservations.board();
        scores = facts.evaluate(start.score());
        gauges = Gauge.of(scene.catalog(), facts, scores.length);
        faults = new StartFaults(start, rules);
        withoutFeatures = StartConditions.thatReadNoFeature(start, rules);
        pinned = board.pins().startsIn(board.topology(), wanted);
    }

    public Trace trace() {
        return new Trace(Doubles.asList(scores), faults.refusals());
    }

    /** Leaves the starts' Features on the board, or throws with what stood in the way. */
    public StartScores find() {
        List<Integer> ranked = IntStream.range(0, scores.length)
                .filter(index -> scene.place(index).kind().isLand())
                .boxed()
                .sorted(Comparator.comparingDouble((Integer index) -> -scores[index])
                        .thenComparing(index -> scene.place(index).id()))
                .toList();
        if (ranked.isEmpty()) {
            throw failure("No Location can be the start, because this world has no land.", ranked);
        }
        return wanted == 1 ? findOne(ranked) : findSeveral(ranked);
    }

    private StartScores findOne(List<Integer> ranked) {
        for (int site : pinned.length > 0 ? Ints.asList(pinned) : ranked) {
            StartScores settled = isPinned(site) || suits(site) ? settle(new int[] {site}, board.topology()) : null;
            if (settled != null) {
                return settled;
            }
        }
        throw failure("No Location can be the start. Try another seed or map, or relax what follows.", ranked);
    }

    private StartScores findSeveral(List<Integer> ranked) {
        Siting siting = new Siting(
                board.topology(),
                new Siting.Terms(
                        wanted,
                        pinned,
                        start.minSpacing(),
                        this::suits,
                        ranked,
                        scores,
                        gauges,
                        roll -> scene.noise().unit(scene.seed(), "starts", Integer.toString(roll), "")));
        int[] sites = siting.next(faults::isRefused);
        if (sites.length < wanted) {
            throw failure(
                    "This world has room for only " + sites.length + " of " + wanted + " starts: "
                            + ranked.stream().filter(this::suits).count() + " of its "
                            + Numbers.count(ranked.size(), "land Location")
                            + " meet the conditions, and starts keep " + Numbers.count(start.minSpacing(), "hop")
                            + " apart. Ask for fewer starts or more Locations, or relax story.start.",
                    ranked);
        }
        for (int tries = 0; sites.length == wanted && tries < TRIES_A_START * wanted; tries++) {
            StartScores settled = settle(sites, siting.sharesOf(sites));
            if (settled != null) {
                return settled;
            }
            sites = siting.next(faults::isRefused);
        }
        throw failure(
                "This world has no " + wanted
                        + " sites that can all be supplied and are fair to one another. Ask for fewer, try another seed or map, or relax what follows.",
                ranked);
    }

    private boolean isPinned(int site) {
        return Ints.contains(pinned, site);
    }

    private boolean suits(int site) {
        return !faults.isRefused(site)
                && meetsOnItsOwn.computeIfAbsent(site, location -> {
                    SortedSet<String> unmet = unmetAt(location);
                    unmet.retainAll(withoutFeatures);
                    faults.judged(unmet);
                    return unmet.isEmpty();
                });
    }

    private SortedSet<String> unmetAt(int site) {
        return StartConditions.unmet(start, rules, site, board, scene::place);
    }

    /** Supplies the sites. If any fails, it is refused, the board is as it was, and the result is null. */
    private @Nullable StartScores settle(int[] sites, Topology divided) {
        int before = board.all().size();
        board.startingAt(sites);
        List<List<Reservation>> missing = IntStream.of(sites)
                .mapToObj(site -> reservations.fill(start.reserves().values(), site, null))
                .toList();
        StartScores scores = new StartScores(gauges, divided, sites, board.all());
        boolean supplied = IntStream.range(0, sites.length)
                .allMatch(each -> isPinned(sites[each]) || missing.get(each).isEmpty());
        Optional<StartScores.Deficit> deficit = supplied ? topUp(scores) : Optional.empty();
        deficit.ifPresent(lack -> faults.refuse(sites[lack.start()], lack));
        for (int each = 0; each < sites.length && deficit.isEmpty(); each++) {
            SortedSet<String> unmet = unmetAt(sites[each]);
            // One that was not topped up may fail a condition for that reason alone.
            if (!isPinned(sites[each]) && (!missing.get(each).isEmpty() || (supplied && !unmet.isEmpty()))) {
                int site = sites[each];
                Map<String, String> obstacles = new TreeMap<>();
                missing.get(each).forEach(slot -> obstacles.put(slot.id(), reservations.obstacleTo(slot, site)));
                faults.refuse(site, obstacles, unmet);
            }
        }
        if (IntStream.of(sites).noneMatch(faults::isRefused)) {
            return scores;
        }
        board.keepFirst(before);
        return null;
    }

    /** Raises whichever start is behind until none is, and returns the one that cannot be raised. */
    private Optional<StartScores.Deficit> topUp(StartScores scores) {
        Optional<StartScores.Deficit> deficit = scores.deficit();
        int counted = board.all().size();
        while (deficit.isPresent()) {
            if (!raise(deficit.get(), scores)) {
                if (!isPinned(scores.locations()[deficit.get().start()])) {
                    break;
                }
                scores.excuse(deficit.get());
            }
            scores.count(board.all().subList(counted, board.all().size()));
            counted = board.all().size();
            deficit = scores.deficit();
        }
        return deficit;
    }

    /** Takes the template of which the start has the fewest, for variety, and empty Locations before others. */
    private boolean raise(StartScores.Deficit deficit, StartScores scores) {
        Gauge gauge = deficit.gauge();
        BitSet reach = scores.reachOf(deficit);
        List<Integer> locations = reach.stream().boxed().toList();
        String site = scene.place(scores.locations()[deficit.start()]).id();
        List<String> templates = gauge.topUp().stream()
                .sorted(Comparator.comparingLong((String template) -> board.of(template).stream()
                                .filter(each -> reach.get(each.location()))
                                .count())
                        .thenComparingDouble(template -> scene.noise().unit(scene.seed(), "top-up", site, template)))
                .toList();
        return Stream.of(true, false)
                .anyMatch(onlyEmpty -> templates.stream()
                        .anyMatch(template -> reservations.add(
                                gauge.measure().slotFor(List.of(template)),
                                locations,
                                at -> gauge.worthOf(template, at) > 0
                                        && (!onlyEmpty || board.at(at).isEmpty()))));
    }

    private ProblemException failure(String headline, List<Integer> land) {
        return faults.failure(headline, land.size(), !board.pins().edits().isEmpty());
    }
}
