package dev.landwright.explain;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import dev.landwright.location.graph.Parts;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.pack.catalog.Reservation;
import dev.landwright.pack.catalog.Scope;
import dev.landwright.pack.catalog.StoryProfile;
import dev.landwright.placement.HandEdit;
import dev.landwright.placement.Start;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Placed;
import dev.landwright.placement.story.Gauge;
import dev.landwright.wording.Numbers;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Accounts for the starts of a world. */
record Starts(Replay replay) {

    /** Empty where there is nothing to compare. */
    List<PlacementOverview.StartRow> rows() {
        List<Start> starts = replay.placement().starts();
        if (starts.size() < 2) {
            return List.of();
        }
        Topology topology = replay.board().topology();

        return IntStream.range(0, starts.size())
                .mapToObj(each -> {
                    Start start = starts.get(each);
                    int site = topology.indexOf(start.locationId());
                    int land = (int) start.share().stream()
                            .filter(id ->
                                    topology.cell(topology.indexOf(id)).kind().isLand())
                            .count();
                    int[] hops = topology.hopsFrom(index -> index == site);
                    int gap = IntStream.of(sites())
                            .filter(other -> other != site)
                            .map(other -> hops[other])
                            .min()
                            .orElseThrow();
                    return new PlacementOverview.StartRow(
                            start.locationId(),
                            replay.location(site).name(),
                            land,
                            Math.min(gap, Measure.MOST_HOPS),
                            start.scores());
                })
                .toList();
    }

    private int[] sites() {
        return replay.placement().starts().stream()
                .mapToInt(start -> replay.indexOf(start.locationId()))
                .toArray();
    }

    /** Null if the pack has no start. */
    @Nullable
    StartStanding standingOf(int site) {
        StoryProfile.Start story = replay.catalog().story().start();
        if (story == null) {
            return null;
        }
        Topology topology = replay.board().topology();
        int place = Ints.indexOf(sites(), site);
        boolean land = topology.cell(site).kind().isLand();
        List<LocationExplanation.Label> failed = land ? replay.failedStartConditions(story, site) : List.of();
        return new StartStanding(
                place >= 0,
                place >= 0
                        ? whyChosen(site, place)
                        : !land
                                ? "It is no start, because it is water."
                                : "It is no start. " + whyNot(story, site, failed),
                Numbers.stored(scoreOf(site)),
                topology.startOf(site) == Topology.UNSHARED
                        ? ""
                        : topology.cell(topology.startOf(site)).id(),
                failed,
                place < 0
                        ? Map.of()
                        : Maps.toMap(
                                new TreeSet<>(story.reserves().keySet()),
                                id -> filling(requireNonNull(story.reserves().get(id)), site)),
                place < 0 ? List.of() : measures(site, place));
    }

    private double scoreOf(int site) {
        return replay.placement().startTrace().scores().get(site);
    }

    private String rankOf(int site) {
        double[] land = IntStream.range(0, replay.world().locations().size())
                .filter(index -> replay.location(index).kind().isLand())
                .mapToDouble(this::scoreOf)
                .toArray();
        return "Its start score of " + Numbers.text(scoreOf(site)) + " ranks "
                + (DoubleStream.of(land).filter(other -> other > scoreOf(site)).count() + 1) + " of "
                + Numbers.count(land.length, "land Location") + ".";
    }

    private String whyChosen(int site, int place) {
        int count = sites().length;
        boolean byHand = replay.placement().byHand().stream()
                .anyMatch(edit -> edit.kind() == HandEdit.Kind.START
                        && edit.locationIds().contains(replay.location(site).id()));
        return (count == 1 ? "It is the start" : "It is start " + (place + 1) + " of " + count)
                + (byHand
                        ? ", set by hand. "
                        : count == 1
                                ? ": the best site that meets every condition and could be supplied. "
                                : ", chosen with the others for even, compact shares and good sites. ")
                + rankOf(site);
    }

    private String whyNot(StoryProfile.Start story, int site, List<LocationExplanation.Label> failed) {
        if (!failed.isEmpty()) {
            return "It fails " + Numbers.count(failed.size(), "condition") + ".";
        }
        String refusal = replay.placement().startTrace().refusals().get(site);
        if (refusal != null) {
            return "It was tried, but " + refusal + ".";
        }
        int[] sites = sites();
        if (sites.length == 1) {
            return rankOf(site) + " The start, " + replay.location(sites[0]).id() + ", came first.";
        }
        Topology topology = replay.board().topology();
        Parts landmasses = new Parts(topology, Scope.LANDMASS, 0);
        List<Integer> landmass = landmasses.members(landmasses.holding(site).get(0));
        if (IntStream.of(sites).noneMatch(landmass::contains)) {
            return "Its landmass of " + Numbers.count(landmass.size(), "Location")
                    + " has none: a start there would have a share unlike the others', or no site.";
        }
        int[] hops = topology.hopsFrom(index -> index == site);
        int nearest = Collections.min(Ints.asList(sites), Comparator.comparingInt(start -> hops[start]));
        return rankOf(site) + " The start " + replay.location(nearest).id() + " is "
                + Numbers.count(hops[nearest], "hop") + " away"
                + (hops[nearest] < story.minSpacing()
                        ? ", and starts keep " + story.minSpacing() + " apart."
                        : ". The search for even, compact shares settled on that.");
    }

    private List<String> filling(Reservation slot, int site) {
        return replay.board().within(site, slot.within()).stream()
                .map(Board.Near::feature)
                .filter(feature -> slot.accepts(feature.template().id(), feature.discovery()))
                .map(Placed::id)
                .toList();
    }

    private List<StartStanding.Measured> measures(int site, int place) {
        List<Start> starts = replay.placement().starts();
        return replay.catalog().story().fairness().stream()
                .map(measure -> {
                    BitSet reach = Gauge.reachOf(measure, site, replay.board().topology());
                    List<Placed> counted = replay.board().all().stream()
                            .filter(each -> reach.get(each.location())
                                    && measure.worthOf(each.template()) != null
                                    && !each.origin().laterPart())
                            .toList();
                    List<Double> scores = Lists.transform(
                            starts, start -> requireNonNull(start.scores().get(measure.id())));
                    return new StartStanding.Measured(
                            measure.id(),
                            measure.reach(),
                            scores.get(place),
                            Collections.max(scores),
                            counted.stream().map(Placed::id).toList(),
                            counted.stream()
                                    .filter(each -> each.origin().reservation().equals(measure.id()))
                                    .map(Placed::id)
                                    .toList());
                })
                .toList();
    }
}
