package dev.landwright.validation.checks;

import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.StoryProfile;
import dev.landwright.placement.Start;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.story.Gauge;
import dev.landwright.placement.story.StartScores;
import dev.landwright.validation.Invariant;
import dev.landwright.world.World;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The starts' shares, spacing and fairness. A pack that has been {@code retuned} since holds a world only to the first. */
record StartChecks(World world, Catalog catalog, Board board, boolean retuned, Violations violations) {

    void run(FactDerivation facts) {
        Topology topology = board.topology();
        int[] sites =
                world.startLocationIds().stream().mapToInt(topology::indexOf).toArray();
        if (sites.length > 1) {
            world.starts().forEach(this::checkShare);
        }
        StoryProfile.Start story = catalog.story().start();
        if (retuned || story == null || sites.length == 0) {
            return;
        }
        StartScores scores = new StartScores(Gauge.of(catalog, facts, topology.size()), topology, sites, board.all());
        Streams.forEachPair(world.starts().stream(), scores.starts().stream(), (stored, due) -> {
            if (!stored.scores().equals(due.scores())) {
                add("The start " + stored.locationId() + " records the scores " + stored.scores() + ", but has "
                        + due.scores() + ".");
            }
        });
        List<String> ids = world.startLocationIds();
        for (int start = 0; start < sites.length; start++) {
            String id = ids.get(start);
            scores.tooNear(start, story.minSpacing()).stream()
                    .filter(other -> id.compareTo(other) < 0 && !board.pins().excusesStartAt(id))
                    .forEach(other -> add("The starts " + id + " and " + other + " are nearer than their minSpacing of "
                            + story.minSpacing() + "."));
        }
        for (Optional<StartScores.Deficit> next = scores.deficit(); next.isPresent(); next = scores.deficit()) {
            String id = ids.get(next.get().start());
            if (!board.pins().excusesStartAt(id)) {
                add("The start " + id + " " + next.get() + ".");
            }
            scores.excuse(next.get());
        }
    }

    private void checkShare(Start start) {
        Topology topology = board.topology();
        int site = topology.indexOf(start.locationId());
        Traverser<Integer> inShare = Traverser.forGraph(index -> IntStream.of(topology.neighbours(index))
                .filter(other -> topology.startOf(other) == site)
                .boxed()
                .toList());
        if (Collections.frequency(world.startLocationIds(), start.locationId()) > 1) {
            add(start.locationId() + " is a start twice.");
        } else if (start.share().stream().anyMatch(id -> topology.startOf(topology.indexOf(id)) != site)) {
            add("The share of " + start.locationId() + " overlaps another.");
        } else if (topology.startOf(site) != site
                || Iterables.size(inShare.breadthFirst(site)) != start.share().size()) {
            add("The share of " + start.locationId() + " is not one piece that holds its start.");
        }
    }

    private void add(String fault) {
        violations.add(Invariant.START, fault);
    }
}
