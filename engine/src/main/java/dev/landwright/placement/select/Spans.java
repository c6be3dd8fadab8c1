package dev.landwright.placement.select;

import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.Span;
import dev.landwright.placement.Feature;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Grows a Feature from its first part, always onto the adjoining Location that suits it best. */
public final class Spans {
    private record Step(Placed from, Candidate to) {}

    private final Scene scene;
    private final Board board;
    private final Conflicts conflicts;
    private final IntPredicate hasRoom;

    public Spans(Scene scene, Board board, Conflicts conflicts, IntPredicate hasRoom) {
        this.scene = scene;
        this.board = board;
        this.conflicts = conflicts;
        this.hasRoom = hasRoom;
    }

    /** Returns a sentence if it stays too small, and then the caller must take it back. */
    public Optional<String> grow(Placed first) {
        FeatureTemplate template = first.template();
        Span span = template.span();
        if (span == null) {
            return Optional.empty();
        }
        int wanted = span.size().wholeAt(scene.noise("span", template, first.location()));
        List<Placed> parts = new ArrayList<>(List.of(first));
        Set<Integer> tried = new HashSet<>(Set.of(first.location()));
        while (parts.size() < wanted) {
            List<Step> steps = (span.shape() == Span.Shape.LINE
                            ? fromEnds(parts)
                            : parts.stream().flatMap(this::around))
                    .filter(step -> !tried.contains(step.to.location))
                    .sorted(Comparator.comparingDouble((Step step) -> -step.to.staticScore())
                            .thenComparing(step -> scene.place(step.to.location).id()))
                    .toList();
            Optional<Step> best = steps.stream()
                    .filter(step -> tried.add(step.to.location) && fits(step.to, first))
                    .findFirst();
            if (best.isEmpty()) {
                break;
            }
            Step step = best.get();
            Feature.Origin origin = new Feature.Origin(
                    first.origin().step(), "", step.from.id(), step.to.score().stored(), first.id());
            boolean atFront = step.from.equals(parts.get(0));
            parts.add(atFront ? 0 : parts.size(), board.add(template, step.to.location, first.discovery(), origin));
        }
        return parts.size() >= span.size().least()
                ? Optional.empty()
                : Optional.of("A " + span.shape() + " that begins here stops at "
                        + Numbers.count(parts.size(), "Location") + ", and its size is " + span.size()
                        + ". Beyond them its gate is closed, or another Feature is in the way.");
    }

    private Stream<Step> around(Placed part) {
        return Arrays.stream(board.topology().neighbours(part.location()))
                .filter(location -> scene.gates().letsGrow(part.template().id(), location))
                .mapToObj(location -> new Step(part, scene.candidate(part.template(), location)));
    }

    private Stream<Step> fromEnds(List<Placed> line) {
        Placed front = line.get(0);
        Placed back = line.get(line.size() - 1);
        return Stream.concat(onward(front, back, line), onward(back, front, line));
    }

    /** A line never touches itself, and never turns back towards its other end. */
    private Stream<Step> onward(Placed end, Placed otherEnd, List<Placed> line) {
        Topology topology = board.topology();
        List<Topology.Hop> around = topology.within(otherEnd.location(), line.size() - 1);
        int length = around.stream()
                .filter(hop -> hop.index() == end.location())
                .findFirst()
                .orElseThrow()
                .hops();
        Set<Integer> barred = around.stream()
                .filter(hop -> hop.hops() < length)
                .map(Topology.Hop::index)
                .collect(Collectors.toCollection(HashSet::new));
        line.stream()
                .filter(part -> !part.equals(end))
                .forEach(part ->
                        Arrays.stream(topology.neighbours(part.location())).forEach(barred::add));
        return around(end).filter(step -> !barred.contains(step.to.location));
    }

    private boolean fits(Candidate part, Placed first) {
        return hasRoom.test(part.location) && conflicts.allow(scene, part, first.id(), board);
    }
}
