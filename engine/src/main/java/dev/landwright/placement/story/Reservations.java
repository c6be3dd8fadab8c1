package dev.landwright.placement.story;

import com.google.common.collect.Lists;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.Reservation;
import dev.landwright.pack.catalog.TemplateLimits;
import dev.landwright.placement.Feature;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Candidate;
import dev.landwright.placement.select.Conflicts;
import dev.landwright.placement.select.Placed;
import dev.landwright.placement.select.Scene;
import dev.landwright.placement.select.Spans;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Fills the slots that the start reserves, and those of Features' clues. */
public record Reservations(Scene scene, Board board, Conflicts conflicts) {

    /**
     * Fills the tightest first, and returns those that could not be filled.
     *
     * @param anchor the Feature whose clues they are; null for the start
     */
    public List<Reservation> fill(Collection<Reservation> reservations, int location, @Nullable Placed anchor) {
        List<Reservation> tightestFirst = reservations.stream()
                .sorted(Comparator.comparingInt(Reservation::within).thenComparing(Reservation::id))
                .toList();
        List<Reservation> unfilled = new ArrayList<>();
        for (Reservation slot : tightestFirst) {
            if (!fill(slot, location, anchor)) {
                unfilled.add(slot);
            }
        }
        return unfilled;
    }

    /** A clue stands alone, whatever parts and clues its template has, so that no chain can form. */
    private boolean fill(Reservation slot, int location, @Nullable Placed anchor) {
        if (anchor == null) {
            boolean placed = true;
            while (placed && !isFilled(slot, location)) {
                placed = add(slot, around(location, slot), at -> true);
            }
            return placed;
        }
        return slot.trail() > 1
                ? new Trail(slot, anchor).laidFrom(anchor, slot.trail())
                : isFilled(slot, location)
                        || place(slot, around(location, slot), anchor.id(), "", at -> true, clue -> true);
    }

    /** Places one more Feature for a slot of a start, at one of these Locations. Returns whether it could. */
    boolean add(Reservation slot, List<Integer> locations, IntPredicate where) {
        return place(slot, locations, "", "", where, this::isWhole);
    }

    private List<Integer> around(int location, Reservation slot) {
        return Lists.transform(board.topology().within(location, slot.within()), Topology.Hop::index);
    }

    /** Returns a sentence if a clue finds no place, and then the caller must take the Feature back. */
    public Optional<String> fillClues(Placed feature) {
        return fill(feature.template().clues().values(), feature.location(), feature).stream()
                .findFirst()
                .map(clue -> clue.unfilledAt(feature.id()));
    }

    private boolean isWhole(Placed feature) {
        return new Spans(scene, board, conflicts, this::hasRoom)
                .grow(feature)
                .or(() -> fillClues(feature))
                .isEmpty();
    }

    public boolean isFilled(Reservation slot, int location) {
        return isFilled(slot, Lists.transform(board.within(location, slot.within()), Board.Near::feature));
    }

    /** The parts of one cluster or line count as one Feature. */
    public static boolean isFilled(Reservation slot, List<Placed> inReach) {
        return inReach.stream()
                        .filter(feature -> slot.accepts(feature.template().id(), feature.discovery()))
                        .map(feature ->
                                feature.origin().laterPart() ? feature.origin().wholeId() : feature.id())
                        .distinct()
                        .count()
                >= slot.number();
    }

    /** Leaves the best that fits and that {@code kept} approves of on the board, with whatever that added. */
    private boolean place(
            Reservation slot,
            List<Integer> locations,
            String anchorId,
            String wholeId,
            IntPredicate where,
            Predicate<Placed> kept) {
        List<Candidate> candidates = new ArrayList<>();
        for (int location : locations) {
            for (String template : slot.anyOf()) {
                if (scene.gates().isOpen(template, location)) {
                    candidates.add(scene.candidate(scene.catalog().template(template), location));
                }
            }
        }
        candidates.sort(Comparator.comparingDouble((Candidate each) -> -each.staticScore())
                .thenComparing(each -> each.template.id())
                .thenComparing(each -> scene.place(each.location).id()));
        int before = board.all().size();
        for (Candidate each : candidates) {
            if (where.test(each.location)
                    && !scene.catalog().limitsOf(each.template).isOff()
                    && hasRoom(each.location)
                    && conflicts.allow(scene, each, wholeId, board)) {
                if (kept.test(board.add(
                        each.template,
                        each.location,
                        Objects.requireNonNullElse(slot.discovery(), each.template.defaultDiscoveryState()),
                        new Feature.Origin(
                                PlacedBy.RESERVATION,
                                slot.id(),
                                anchorId,
                                each.score().stored(),
                                wholeId)))) {
                    return true;
                }
                board.keepFirst(before);
            }
        }
        return false;
    }

    /** What keeps a slot of a start empty, in a few words: whatever stops the nearest Feature whose gate is open. */
    String obstacleTo(Reservation slot, int start) {
        for (int location : around(start, slot)) {
            for (String id : slot.anyOf()) {
                FeatureTemplate template = scene.catalog().template(id);
                if (scene.gates().isOpen(id, location) && board.count(template, location) == 0) {
                    return obstacleTo(template, location);
                }
            }
        }
        return slot.number() == 1 ? "no gate open" : "too few gates open";
    }

    private String obstacleTo(FeatureTemplate template, int location) {
        TemplateLimits limits = scene.catalog().limitsOf(template);
        if (limits.isOff()) {
            return "a budget or chance of 0";
        }
        return conflicts.against(template, location, board, scene::place).stream()
                .map(conflict -> "the rule " + conflict.rule())
                .findFirst()
                .or(() -> board.nearest(template, location, limits.minSpacing(), "")
                        .map(near -> "the minSpacing of " + template.id()))
                .orElse(
                        hasRoom(location)
                                ? "no room for its parts or clues, or a bar by hand"
                                : "no room beside other Features");
    }

    public boolean hasRoom(int location) {
        return board.at(location).size() < scene.catalog().placement().storyCapacity();
    }

    /** Laid outwards from where it leads. A dead end is tried once for each place in the row, which bounds the search. */
    private final class Trail {
        private final Reservation slot;
        private final Placed goal;
        private final Map<Integer, Integer> hops;
        private final Set<List<Integer>> tried = new HashSet<>();

        Trail(Reservation slot, Placed goal) {
            this.slot = slot;
            this.goal = goal;
            hops = board.topology().within(goal.location(), slot.within() * slot.trail()).stream()
                    .collect(Collectors.toMap(Topology.Hop::index, Topology.Hop::hops));
        }

        boolean laidFrom(Placed last, int left) {
            return left == 0
                    || (tried.add(List.of(last.location(), left))
                            && place(
                                    slot,
                                    around(last.location(), slot),
                                    last.id(),
                                    goal.id(),
                                    at -> hops.getOrDefault(at, 0) > hops.getOrDefault(last.location(), 0),
                                    clue -> laidFrom(clue, left - 1)));
        }
    }
}
