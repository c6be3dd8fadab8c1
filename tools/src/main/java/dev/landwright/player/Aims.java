package dev.landwright.player;

import dev.landwright.dossier.Activity;
import dev.landwright.dossier.Overview;
import dev.landwright.pack.play.Stage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import static java.util.stream.Collectors.toSet;

/** What the auto player wants, most pressing first: to live, to have stores, to win, to go on with its quests, and to find out more. */
final class Aims {
    /** It heals when less than the first share of a life is left, and until it has the second. */
    private static final double HURT = 0.5;

    private static final double WELL = 0.85;
    /** It stocks up when upkeep would use a holding up within the first number of ticks, and until it lasts the second. */
    private static final int SHORT = 25;

    private static final int STOCKED = 80;

    private final Experience experience;
    private final Policy policy;
    private final Set<String> refilling = new HashSet<>();

    Aims(Experience experience, Policy policy) {
        this.experience = experience;
        this.policy = policy;
    }

    Optional<Plan> upkeep(Planner planner) {
        List<Supplier<Optional<Plan>>> needs = new ArrayList<>();
        Set<String> vital = experience.vitals().stream().map(Experience.Vital::holding).collect(toSet());
        for (Overview.Holding each : planner.overview.holdings()) {
            double drain = vital.contains(each.id()) ? 0 : -experience.drift(each.id());
            double full = Math.min(each.min() + drain * STOCKED, 0.8 * each.max());
            if (!vital.contains(each.id()) && runsLow(each.id(), each.amount(), Math.min(each.min() + drain * SHORT, full / 2), full)) {
                // With none left, the harm of going without must stop before any healing can help.
                needs.add(() -> planner.obtain(each.id(), full));
            }
        }
        for (Experience.Vital each : experience.vitals()) {
            if (policy == Policy.CAREFUL && runsLow(each.holding(), each.margin(planner.held(each.holding())) / each.span(), HURT, WELL)) {
                boolean starving = planner.overview.holdings().stream()
                        .anyMatch(store -> refilling.contains(store.id()) && !vital.contains(store.id())
                                && store.amount() - store.min() < -experience.drift(store.id()) * SHORT / 2);
                needs.add(starving ? needs.size() : 0, () -> planner.obtain(each.holding(), each.amountAt(WELL * each.span())));
            }
        }
        return needs.stream().map(Supplier::get).flatMap(Optional::stream).findFirst();
    }

    private boolean runsLow(String holding, double amount, double low, double full) {
        if (amount < low) {
            refilling.add(holding);
        } else if (amount >= full) {
            refilling.remove(holding);
        }
        return refilling.contains(holding);
    }

    

    static Optional<Plan> victory(Planner planner) {
        return planner.overview.goals().stream()
                .filter(Overview.Ending::won)
                .flatMap(goal -> goal.terms().stream())
                .filter(term -> !term.met())
                .flatMap(term -> planner.obtain(term.holding(), term.amount()
                        + (term.comparison().equals(">") ? 0.001 : term.comparison().equals("<") ? -0.001 : 0)).stream())
                .min(Comparator.comparingDouble(Plan::cost));
    }

    /** Which quest leads to a victory is not told, so it keeps to the one that it has come furthest in, and then begins others. */
    static Optional<Plan> quests(Planner planner) {
        return planner.overview.quests().stream()
                .sorted(Comparator.comparingInt(quest -> -quest.stepsDone()))
                .flatMap(quest -> Stream.ofNullable(quest.next()))
                .map(step -> take(planner, step))
                .flatMap(Optional::stream)
                .findFirst()
                .or(() -> planner.any(planner.atlas.activities().filter(each -> each.chainId() != null)));
    }

    private static Optional<Plan> take(Planner planner, Overview.Step step) {
        String place = step.locationId();
        if (place == null) {
            return Optional.empty();
        }
        List<Activity> there = planner.atlas.page(place).activities();
        List<Activity> own = there.stream().filter(each -> each.handle().equals(step.handle())).toList();
        List<Activity> listed = own.stream().filter(each -> each.activityId().equals(step.activityId())).toList();
        return !listed.isEmpty()
                ? planner.any(listed.stream())
                : planner.any(own.stream().filter(each -> Planner.brings(each, Stage.DISCOVERED)))
                        .or(() -> planner.any(there.stream().filter(Planner::teachesOfLand)));
    }

    /** With no way to any aim in sight, it does what is new, and first what brings more to light. */
    Optional<Plan> search(Planner planner) {
        return Plan.cheapest(
                planner.atlas.activities().filter(each -> reluctance(each) < Double.POSITIVE_INFINITY),
                each -> planner.leastCost(each) + reluctance(each),
                each -> planner.finish(each).map(plan -> plan.plus(reluctance(each))));
    }

    /** In ticks. */
    private double reluctance(Activity activity) {
        if (activity.repeatable()) {
            return Planner.brings(activity, Activity.Outcome.Kind.SEARCH, id -> true)
                    ? 20 * (1 + experience.timesDone(activity))
                    : Double.POSITIVE_INFINITY;
        }
        if (Planner.brings(activity, Stage.DISCOVERED) || Planner.brings(activity, Stage.SURVEYED)) {
            return 0;
        }
        return Planner.teachesOfLand(activity) ? 2 * activity.ticks() * activity.costs().size() : Planner.endsItsFeature(activity) ? 60 : 15;
    }
}
