package dev.landwright.validation.checks;

import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.Reservation;
import dev.landwright.pack.catalog.Span;
import dev.landwright.placement.Feature;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Placed;
import dev.landwright.validation.Invariant;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Features over several Locations. In a world of a pack that has been {@code retuned} since, any size and shape will do. */
record WholeChecks(Board board, boolean retuned, Violations violations) {

    void run() {
        for (Placed feature : board.all()) {
            Feature.Origin origin = feature.origin();
            if (origin.laterPart()) {
                checkJoined(feature);
            } else if (!retuned && origin.anchorId().isEmpty() && !board.pins().holds(feature.id())) {
                checkShape(feature);
            }
            if (origin.anchorId().isEmpty()
                    && !origin.wholeId().isEmpty()
                    && !origin.wholeId().equals(feature.id())) {
                violations.add(Invariant.SPANS, feature.id() + " is not joined to " + origin.wholeId() + ".");
            }
        }
    }

    private void checkJoined(Placed part) {
        List<Placed> whole = board.whole(part.origin().wholeId());
        boolean joined = whole.subList(0, Math.max(0, whole.indexOf(part))).stream()
                .anyMatch(earlier -> earlier.id().equals(part.origin().anchorId())
                        && earlier.template().id().equals(part.template().id())
                        && earlier.origin().step() == part.origin().step()
                        && earlier.discovery() == part.discovery()
                        && adjoin(earlier, part));
        if (!joined) {
            violations.add(
                    Invariant.SPANS, part.id() + " does not adjoin an earlier part of its whole that it is like.");
        }
    }

    private void checkShape(Placed first) {
        Span span = first.template().span();
        List<Placed> parts = board.partsOf(first);
        if (span == null
                ? parts.size() > 1
                : parts.size() < span.size().least()
                        || parts.size() > span.size().most()) {
            violations.add(
                    Invariant.SPANS,
                    first.id() + " covers " + Numbers.count(parts.size(), "Location") + ", but its size is "
                            + (span == null ? 1 : span.size()) + ".");
        } else if (span != null && parts.stream().anyMatch(part -> board.count(part.template(), part.location()) > 1)) {
            violations.add(Invariant.SPANS, first.id() + " covers a Location that its template covers already.");
        } else if (span != null && span.shape() == Span.Shape.LINE && !isLine(parts)) {
            violations.add(Invariant.SPANS, first.id() + " is a line, but forks or touches itself.");
        }
    }

    private boolean isLine(List<Placed> parts) {
        List<Long> adjoining = parts.stream()
                .map(part -> parts.stream().filter(other -> adjoin(part, other)).count())
                .toList();
        return adjoining.stream().allMatch(count -> count <= 2)
                && adjoining.stream().anyMatch(count -> count < 2);
    }

    private boolean adjoin(Placed one, Placed other) {
        return Arrays.stream(board.topology().neighbours(one.location())).anyMatch(each -> each == other.location());
    }

    /** The clues that lead to a Feature through this slot, as far as each is near the last and farther from it. */
    List<Placed> trailTo(Placed goal, Reservation slot) {
        Topology topology = board.topology();
        List<Placed> trail = new ArrayList<>();
        List<Topology.Hop> around = topology.within(goal.location(), slot.within() * slot.trail());
        for (Placed last = goal; trail.size() < slot.trail(); last = trail.get(trail.size() - 1)) {
            Placed from = last;
            Optional<Placed> next = board.within(from.location(), slot.within()).stream()
                    .map(Board.Near::feature)
                    .filter(clue -> clue.origin().anchorId().equals(from.id())
                            && clue.origin().reservation().equals(slot.id())
                            && clue.origin().wholeId().equals(goal.id())
                            && slot.anyOf().contains(clue.template().id())
                            && hopsTo(clue, around) > hopsTo(from, around))
                    .findFirst();
            if (next.isEmpty()) {
                violations.add(
                        Invariant.STORY,
                        "The trail \"" + slot.id() + "\" to " + goal.id() + " ends after "
                                + Numbers.count(trail.size(), "clue") + " of " + slot.trail() + ".");
                break;
            }
            trail.add(next.get());
        }
        return trail;
    }

    private static int hopsTo(Placed feature, List<Topology.Hop> around) {
        return around.stream()
                .filter(hop -> hop.index() == feature.location())
                .mapToInt(Topology.Hop::hops)
                .sum();
    }
}
