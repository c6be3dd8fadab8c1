package dev.landwright.placement.story;

import dev.landwright.location.graph.Topology;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.Reservation;
import dev.landwright.pack.catalog.TemplateLimits;
import dev.landwright.placement.Feature;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Candidate;
import dev.landwright.placement.select.Conflicts;
import dev.landwright.placement.select.Scene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Fills the slots that the start and the sources reserve. */
public record Reservations(Scene scene, Board board, Conflicts conflicts) {
    /** Fills the tightest first, and returns those that could not be filled. */
    public List<Reservation> fill(Collection<Reservation> reservations, int location, String anchorId) {
        List<Reservation> tightestFirst = reservations.stream()
                .sorted(Comparator.comparingInt(Reservation::within).thenComparing(Reservation::id))
                .toList();
        List<Reservation> unfilled = new ArrayList<>();
        for (Reservation reservation : tightestFirst) {
            if (!isFilled(reservation, location, board) && !place(reservation, location, anchorId)) {
                unfilled.add(reservation);
            }
        }
        return unfilled;
    }

    public static boolean isFilled(Reservation reservation, int location, Board board) {
        return board.within(location, reservation.within()).stream()
                .anyMatch(near -> reservation.accepts(
                        near.feature().template().id(), near.feature().discovery()));
    }

    private boolean place(Reservation reservation, int location, String anchorId) {
        List<Candidate> candidates = new ArrayList<>();
        for (Topology.Hop hop : board.topology().within(location, reservation.within())) {
            for (String template : reservation.anyOf()) {
                if (scene.gates().isOpen(template, hop.index())) {
                    candidates.add(scene.candidate(scene.catalog().template(template), hop.index()));
                }
            }
        }
        Optional<Candidate> best = candidates.stream()
                .sorted(Comparator.comparingDouble((Candidate each) -> -each.staticScore())
                        .thenComparing(each -> each.template.id())
                        .thenComparing(each -> scene.place(each.location).id()))
                .filter(this::fits)
                .findFirst();
        best.ifPresent(winner -> board.add(
                winner.template,
                winner.location,
                Objects.requireNonNullElse(reservation.discovery(), winner.template.defaultDiscoveryState()),
                new Feature.Origin(
                        PlacedBy.RESERVATION,
                        reservation.id(),
                        anchorId,
                        winner.score().stored())));
        return best.isPresent();
    }

    private boolean fits(Candidate candidate) {
        TemplateLimits limits = scene.catalog().limitsOf(candidate.template);
        return !limits.isOff()
                && board.pins().whyBarred(candidate.template, scene.place(candidate.location).id(), true) == null
                && board.at(candidate.location).size()
                        < scene.catalog().placement().storyCapacity()
                && board.count(candidate.template, candidate.location) < candidate.template.maxPerLocation()
                && board.nearest(candidate.template, candidate.location, limits.minSpacing())
                        .isEmpty()
                && conflicts
                        .against(candidate.template, candidate.location, board, scene::place)
                        .isEmpty();
    }
}
