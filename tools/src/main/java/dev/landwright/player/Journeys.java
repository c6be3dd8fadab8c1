package dev.landwright.player;

import static java.util.Objects.requireNonNull;

import dev.landwright.Game;
import dev.landwright.play.Blocker;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Plans journeys, a step at a time: by known ways, through what blocks them, or into the unknown towards a far place. */
final class Journeys {
    /** Unknown land is guessed to take so many ticks for each km, as the crow flies. */
    private static final double TICKS_FOR_A_KM = 0.4;

    private final Planner planner;
    private final Game game;
    private final Atlas atlas;
    private final Ways ways;
    private final Map<String, Optional<Plan>> plans = new HashMap<>();

    Journeys(Planner planner, Caution caution, Game game) {
        this.planner = planner;
        this.game = game;
        atlas = planner.atlas;
        ways = new Ways(atlas, game.here(), caution::toll, planner::stands);
    }

    double leastCost(String locationId) {
        return ways.to(locationId).map(Ways.Leg::cost).orElseGet(() -> guess(game.here(), locationId));
    }

    boolean isNextDoor(String locationId) {
        return atlas.page(game.here()).dossier().approaches().stream()
                .anyMatch(each -> each.locationId().equals(locationId));
    }

    Optional<Plan> to(String locationId) {
        if (!plans.containsKey(locationId)) {
            plans.put(locationId, Optional.empty());
            plans.put(locationId, plan(locationId));
        }
        return requireNonNull(plans.get(locationId));
    }

    private Optional<Plan> plan(String locationId) {
        Optional<Ways.Leg> known = ways.to(locationId);
        if (known.filter(way -> way.blocked() == 0).isPresent()) {
            return follow(known.get());
        }
        Stream<Ways.Leg> edges = ways.all().filter(way -> way.from() != null && bordersTheUnknown(way.locationId()));
        return Plan.cheapest(
                Stream.concat(known.stream(), edges),
                way -> way.cost() + guess(way.locationId(), locationId),
                way -> follow(way).map(plan -> plan.plus(guess(way.locationId(), locationId))));
    }

    private double guess(String from, String to) {
        return TICKS_FOR_A_KM * atlas.metresBetween(from, to) / 1000;
    }

    private boolean bordersTheUnknown(String locationId) {
        return atlas.page(locationId).dossier().approaches().stream().anyMatch(each -> !atlas.has(each.locationId()));
    }

    private Optional<Plan> follow(Ways.Leg way) {
        List<Ways.Leg> steps = way.steps();
        Plan plan = Plan.DONE;
        Set<Blocker> lifted = new HashSet<>();
        for (Ways.Leg step : steps) {
            for (Blocker blocker : step.blockers()) {
                Optional<Plan> remedy = lifted.add(blocker)
                        ? new Remedies(
                                        planner,
                                        atlas.page(requireNonNull(step.from()).locationId()))
                                .lift(blocker, null)
                        : Optional.of(Plan.DONE);
                if (remedy.isEmpty()) {
                    return remedy;
                }
                plan = plan.then(remedy.get());
            }
        }
        return Optional.of(
                steps.isEmpty() ? plan : plan.then(Plan.step(steps.get(0).locationId(), way.cost())));
    }
}
