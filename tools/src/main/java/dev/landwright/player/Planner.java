package dev.landwright.player;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import com.google.common.primitives.Doubles;
import dev.landwright.Game;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.Overview;
import dev.landwright.pack.play.ControlRoute;
import dev.landwright.pack.play.Stage;
import dev.landwright.play.Blocker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works backwards from an aim to a move that can be made now. It serves one moment of a game. */
final class Planner {
    private static final int DEEPEST = 8;
    /** Aims that lead to each other would otherwise be tried in every order. */
    private static final int MOST_RETRIES = 200;
    /** What is guessed for work whose pace is not known. */
    private static final int USUAL_ATTEMPTS = 2;

    final Atlas atlas;
    final Overview overview;
    final List<String> ladder;
    private final Experience experience;
    private final Caution caution;
    private final Journeys journeys;
    private final Map<String, Overview.Holding> holdings;
    private final IdentityHashMap<Activity, Optional<Plan>> plans = new IdentityHashMap<>();
    private final Set<String> beingObtained = new HashSet<>();
    private @Nullable Ways waysFromCore;
    private int depth;
    private int failures;

    Planner(Game game, Atlas atlas, Experience experience, Policy policy) {
        this.atlas = atlas;
        this.experience = experience;
        overview = game.overview();
        holdings = Maps.uniqueIndex(overview.holdings(), Overview.Holding::id);
        caution = new Caution(this, experience, policy.takesCare());
        ladder = game.knowledgeLadder();
        journeys = new Journeys(this, caution, game);
    }

    double held(String holding) {
        Overview.Holding known = holdings.get(holding);
        return known == null ? 0 : known.amount();
    }

    double most(String holding) {
        Overview.Holding known = holdings.get(holding);
        return known == null ? 0 : known.max();
    }

    boolean isHere(String locationId) {
        return locationId.equals(overview.locationId());
    }

    double leastCost(Activity activity) {
        return (activity.available() ? 0 : journeys.leastCost(activity.locationId())) + ticks(activity);
    }

    double leastCost(String locationId) {
        return journeys.leastCost(locationId);
    }

    /** The way from the Core that keeps most to connected land. */
    Optional<Ways.Leg> fromTheCore(String locationId) {
        String core = overview.coreLocationId();
        if (waysFromCore == null && core != null) {
            waysFromCore = new Ways(
                    atlas,
                    core,
                    place -> place.control().controlRouteState() == ControlRoute.CONNECTED ? 0 : 10,
                    blocker -> true);
        }
        return waysFromCore == null ? Optional.empty() : waysFromCore.to(locationId);
    }

    boolean mayLinger() {
        return caution.mayLinger();
    }

    /** Takes a quest's next step or, while that is only a clue, follows it. */
    Optional<Plan> advance(Overview.Quest quest) {
        Overview.Step step = quest.next();
        if (step == null || step.locationId() == null) {
            return Optional.empty();
        }
        List<Activity> there = atlas.page(step.locationId()).activities();
        List<Activity> own = there.stream()
                .filter(each -> each.handle().equals(step.handle()))
                .toList();
        List<Activity> listed = own.stream()
                .filter(each -> each.activityId().equals(step.activityId()))
                .toList();
        return !listed.isEmpty()
                ? any(listed.stream())
                : any(own.stream().filter(each -> brings(each, Stage.DISCOVERED)))
                        .or(() -> any(there.stream().filter(Planner::teachesOfLand)));
    }

    static int attempts(Activity activity) {
        return requireNonNullElse(activity.attempts(), USUAL_ATTEMPTS);
    }

    private static double ticks(Activity activity) {
        return attempts(activity) * Math.max(1.0, activity.ticks());
    }

    Optional<Plan> any(Stream<Activity> activities) {
        return Plan.cheapest(activities, this::leastCost, this::finish);
    }

    /** Empty if it knows of no way, as when the activity is needed for its own sake. */
    Optional<Plan> finish(Activity aim) {
        if (depth >= DEEPEST || plans.containsKey(aim)) {
            return plans.getOrDefault(aim, Optional.empty());
        }
        plans.put(aim, Optional.empty());
        depth++;
        Optional<Plan> plan = prepare(aim).map(ready -> ready.then(Plan.attempt(aim, ticks(aim))));
        depth--;
        // What failed as a means to one thing may serve another.
        if (plan.isPresent() || depth == 0) {
            plans.put(aim, plan);
        } else if (++failures < MOST_RETRIES) {
            plans.remove(aim);
        }
        return plan;
    }

    private Optional<Plan> prepare(Activity aim) {
        boolean inReach = isHere(aim.locationId()) || (aim.available() && journeys.isNextDoor(aim.locationId()));
        List<Supplier<Optional<Plan>>> parts = new ArrayList<>();

        wants(aim, inReach).forEach((holding, amount) -> parts.add(() -> obtain(holding, amount)));
        for (Blocker blocker : aim.blockers()) {
            if (lacked(blocker)
                    .filter(id -> wants(aim, true).containsKey(id) || !stands(blocker))
                    .isEmpty()) {
                parts.add(() -> new Remedies(this, atlas.page(aim.locationId())).lift(blocker, aim));
            }
        }
        parts.add(() -> caution.before(aim, inReach));
        Plan plan = Plan.DONE;
        for (Supplier<Optional<Plan>> part : parts) {
            Plan next = part.get().orElse(null);
            if (next == null) {
                return Optional.empty();
            }
            plan = plan.then(next);
        }
        Plan ready = plan;

        return inReach ? Optional.of(ready) : journeys.to(aim.locationId()).map(ready::then);
    }

    /**
     * The holdings to get first, each with its amount. For far work that is the whole price, and what upkeep eats on the way.
     * The one that takes the most of its store comes last, since getting the others may use it up.
     */
    private Map<String, Double> wants(Activity aim, boolean inReach) {
        Map<String, Double> wants =
                new TreeMap<>(Comparator.comparing((String id) -> -most(id)).thenComparing(id -> id));
        for (Activity.Amount cost : aim.costs()) {
            double whole = cost.amount() * attempts(aim)
                    + Math.max(0, -experience.drift(cost.holding()))
                            * (journeys.leastCost(aim.locationId()) + ticks(aim));
            double amount =
                    inReach ? cost.amount() : Math.max(cost.amount(), Math.min(whole, most(cost.holding()) / 2));
            if (held(cost.holding()) < amount) {
                wants.put(cost.holding(), amount);
            }
        }
        aim.needs().stream()
                .filter(need -> held(need.holding()) < need.amount())
                .forEach(need -> wants.merge(need.holding(), need.amount(), Math::max));
        return wants;
    }

    /** The holding that a blocker asks for more of. */
    Optional<String> lacked(Blocker blocker) {
        return Doubles.tryParse(blocker.needed()) == null
                ? Optional.empty()
                : overview.holdings().stream()
                        .filter(each -> each.name().equals(blocker.subject()))
                        .map(Overview.Holding::id)
                        .findFirst();
    }

    /** False if it asks for a holding that has been got since it was read. */
    boolean stands(Blocker blocker) {
        return lacked(blocker)
                .map(id -> held(id) < Double.parseDouble(blocker.needed()))
                .orElse(true);
    }

    /** Brings a holding up or down to an amount, by work, by a quest, or by waiting for what time has been seen to do. */
    Optional<Plan> obtain(String holding, double amount) {
        double gap = amount - held(holding);
        if (amount > most(holding) || !beingObtained.add(holding)) {
            return Optional.empty();
        }
        Optional<Plan> byWork = Plan.cheapest(
                atlas.activities().filter(each -> gain(each, holding) * gap > 0),
                each -> leastCost(each) + rest(each, gap / gain(each, holding)),
                each -> finish(each).map(plan -> plan.plus(rest(each, gap / gain(each, holding)))));
        byWork = byWork.or(() -> overview.quests().stream()
                .filter(quest -> quest.brings().contains(holding)
                        && experience.vitals().stream()
                                .noneMatch(vital -> vital.holding().equals(holding)))
                .flatMap(quest -> advance(quest).stream())
                .findFirst());
        beingObtained.remove(holding);
        double wait = gap / experience.drift(holding);
        return wait > 0 && wait < byWork.map(Plan::cost).orElse(Double.POSITIVE_INFINITY) && caution.mayLinger()
                ? Optional.of(Plan.waiting(Math.ceil(wait)))
                : byWork;
    }

    /** What it takes, after doing a thing once, to come back and to have done so many times as much. */
    private double rest(Activity source, double times) {
        return journeys.leastCost(source.locationId())
                + (Math.ceil(times) - 1) * (2 + ticks(source) + source.costs().size());
    }

    /** What finishing it adds to a holding. A reward of no known amount is taken to be 1. */
    static double gain(Activity activity, String holding) {
        double gain = 0;
        for (Activity.Outcome outcome : activity.outcomes()) {
            if (outcome.kind() == Activity.Outcome.Kind.REWARD && outcome.id().equals(holding)) {
                gain += requireNonNullElse(outcome.amount(), 1.0);
            }
        }
        for (Activity.Amount taught : activity.trains()) {
            gain += taught.holding().equals(holding) ? taught.amount() * attempts(activity) : 0;
        }
        for (Activity.Amount cost : activity.costs()) {
            gain -= cost.holding().equals(holding) ? cost.amount() * attempts(activity) : 0;
        }
        return gain;
    }

    static boolean brings(Activity activity, Activity.Outcome.Kind kind, Predicate<String> id) {
        return activity.outcomes().stream().anyMatch(outcome -> outcome.kind() == kind && id.test(outcome.id()));
    }

    static boolean brings(Activity activity, Stage stage) {
        return brings(activity, Activity.Outcome.Kind.STAGE, stage.toString()::equals);
    }

    static boolean teachesOfLand(Activity activity) {
        return brings(activity, Activity.Outcome.Kind.KNOWLEDGE, step -> true);
    }

    static boolean endsItsFeature(Activity activity) {
        return brings(activity, Stage.DEPLETED) || brings(activity, Stage.DESTROYED);
    }
}
