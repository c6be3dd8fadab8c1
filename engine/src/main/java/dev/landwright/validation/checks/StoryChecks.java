package dev.landwright.validation.checks;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.Location;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.Reservation;
import dev.landwright.pack.catalog.StoryProfile;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Placed;
import dev.landwright.placement.select.Room;
import dev.landwright.placement.story.Gauge;
import dev.landwright.placement.story.Reservations;
import dev.landwright.placement.story.StartConditions;
import dev.landwright.placement.story.StoryMeasures;
import dev.landwright.rules.RuleSet;
import dev.landwright.validation.Invariant;
import dev.landwright.wording.Numbers;
import dev.landwright.world.World;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The start, the reserved slots, and all that follows from the story: pressure and capacity. In a world of a pack that has been {@code retuned} since, capacities, clues and what formulas give are taken as stated. */
record StoryChecks(
        World world, Catalog catalog, Board board, List<Place> places, boolean retuned, Violations violations) {
    void run(RuleSet startRules, FactDerivation facts) {
        Map<String, Reservation> slotOfFeature = new HashMap<>();
        StoryProfile.Start start = catalog.story().start();
        if ((start == null) != world.starts().isEmpty()) {
            violations.add(
                    Invariant.START,
                    start == null
                            ? "The world has a start, but the pack's story has none."
                            : "The world has no start.");
        } else if (start != null) {
            for (String startId : world.startLocationIds()) {
                boolean excused = board.pins().excusesStartAt(startId);
                int location = board.topology().indexOf(startId);
                Set<String> unmet = StartConditions.unmet(start, startRules, location, board, places::get);
                for (String condition : excused ? Set.<String>of() : unmet) {
                    violations.add(
                            Invariant.START,
                            "The start, " + startId + ", does not meet the condition \"" + condition + "\".");
                }
                new StoryChecks(world, catalog, board, places, retuned, excused ? new Violations() : violations)
                        .checkSlots("", location, start.reserves(), slotOfFeature);
            }
            findTopUps(facts, slotOfFeature);
        }
        new WholeChecks(board, retuned, violations).run();
        for (Placed feature : board.all()) {
            if (feature.origin().anchorId().isEmpty() && !retuned) {
                // What is set by hand stands without its clues, but those that it has must be its own.
                Violations found = board.pins().holds(feature.id()) ? new Violations() : violations;
                new StoryChecks(world, catalog, board, places, false, found)
                        .checkClues(feature, new WholeChecks(board, false, found), slotOfFeature);
            }
        }
        board.all().stream()
                .filter(feature -> !board.pins().holds(feature.id()))
                .filter(feature -> retuned
                        ? feature.origin().anchorId().isEmpty()
                        : !feature.origin().laterPart())
                .forEach(feature -> checkOrigin(feature, slotOfFeature.get(feature.id())));
        checkPressure(facts);
        checkCapacity(facts);
    }

    private void findTopUps(FactDerivation facts, Map<String, Reservation> slotOfFeature) {
        for (Gauge gauge : Gauge.of(catalog, facts, places.size())) {
            Reservation slot = gauge.measure().slotFor(gauge.topUp());
            BitSet reach = new BitSet();
            world.startLocationIds()
                    .forEach(id -> reach.or(
                            Gauge.reachOf(gauge.measure(), board.topology().indexOf(id), board.topology())));
            board.all().stream()
                    .filter(feature -> feature.origin().anchorId().isEmpty()
                            && feature.origin().reservation().equals(slot.id()))
                    .filter(feature -> retuned
                            || (reach.get(feature.location())
                                    && slot.anyOf().contains(feature.template().id())))
                    .forEach(feature -> slotOfFeature.put(feature.id(), slot));
        }
    }

    private void checkClues(Placed feature, WholeChecks wholes, Map<String, Reservation> slotOfFeature) {
        for (Reservation slot : new TreeMap<>(feature.template().clues()).values()) {
            if (slot.trail() > 1) {
                wholes.trailTo(feature, slot).forEach(clue -> slotOfFeature.put(clue.id(), slot));
            } else {
                checkSlots(feature.id(), feature.location(), Map.of(slot.id(), slot), slotOfFeature);
            }
        }
    }

    private void checkSlots(
            String anchorId, int location, Map<String, Reservation> slots, Map<String, Reservation> slotOfFeature) {
        for (Reservation slot : new TreeMap<>(slots).values()) {
            List<Placed> inReach = Lists.transform(board.within(location, slot.within()), Board.Near::feature);
            inReach.stream()
                    .filter(feature -> feature.origin().anchorId().equals(anchorId)
                            && feature.origin().reservation().equals(slot.id())
                            && slot.anyOf().contains(feature.template().id()))
                    .limit((long) slot.number()
                            * (anchorId.isEmpty() ? world.starts().size() : 1))
                    .forEach(feature -> slotOfFeature.put(feature.id(), slot));
            if (!Reservations.isFilled(slot, inReach)) {
                String start = world.starts().size() == 1
                        ? "the start"
                        : "the start " + places.get(location).id();
                violations.add(
                        Invariant.STORY,
                        (slot.number() == 1 ? "Nothing fills" : "Fewer than " + slot.number() + " fill")
                                + " the slot \"" + slot.id() + "\" of " + (anchorId.isEmpty() ? start : anchorId)
                                + ".");
            }
        }
    }

    private void checkOrigin(Placed feature, @Nullable Reservation slot) {
        PlacedBy step = feature.origin().step();
        PlacedBy wanted = feature.template().placedBy();
        boolean allowed = switch (step) {
            case HAND -> false;
            case RESERVATION -> slot != null;
            case SOURCE -> wanted == PlacedBy.SOURCE;
            case SCORE, SYNERGY -> wanted == PlacedBy.SCORE || wanted == PlacedBy.SYNERGY;
        };
        if (!allowed) {
            violations.add(Invariant.STORY, feature.id() + " cannot have been placed by " + step + " here.");
        }
        Discovery expected = slot == null || slot.discovery() == null
                ? feature.template().defaultDiscoveryState()
                : slot.discovery();
        if (feature.discovery() != expected) {
            violations.add(
                    Invariant.DISCOVERY,
                    feature.id() + " begins " + feature.discovery() + ", but must begin " + expected + ".");
        }
    }

    private void checkPressure(FactDerivation facts) {
        FactDerivation expected = facts.with(StoryMeasures.ofZones(world.zones(), board.topology()))
                .with(StoryMeasures.ofSources(board, catalog));
        List<String> held = catalog.facts().values().stream()
                .filter(fact -> !retuned
                        || (fact.formula() == null
                                && world.locations().get(0).facts().table().has(fact.id())))
                .map(FactDefinition::id)
                .sorted()
                .toList();
        for (int index = 0; index < places.size(); index++) {
            Facts stored = places.get(index).facts();
            Facts derived = expected.factsOf(index);
            String differing = stored.equals(derived)
                    ? ""
                    : held.stream()
                            .filter(fact -> stored.get(fact) != derived.get(fact))
                            .limit(3)
                            .collect(joining(", "));
            if (!differing.isEmpty()) {
                violations.add(
                        Invariant.PRESSURE,
                        "At " + places.get(index).id() + ", these do not follow from the zones and sources: "
                                + differing + ".");
            }
        }
    }

    private void checkCapacity(FactDerivation facts) {
        Room room =
                new Room(catalog.placement(), facts.evaluate(catalog.placement().capacityScore()), board);
        for (int index = 0; index < places.size(); index++) {
            Location location = world.locations().get(index);
            List<Placed> held = board.at(index);
            int capacity = retuned ? location.capacity() : room.capacity(index);
            if (location.capacity() != capacity) {
                violations.add(
                        Invariant.CAPACITY,
                        location.id() + " states a capacity of " + location.capacity() + ", but its facts give "
                                + capacity + ".");
            } else if (held.size() > capacity) {
                violations.add(
                        Invariant.CAPACITY,
                        location.id() + " holds " + Numbers.count(held.size(), "Feature") + ", over its capacity of "
                                + capacity + ".");
            }
        }
    }
}
