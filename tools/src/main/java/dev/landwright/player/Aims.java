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
        int urgent = 0;
        for (Overview.Holding store : planner.overview.holdings()) {
            if (experience.vitals().stream().anyMatch(vital -> vital.holding().equals(store.id()))) {
                continue;
            }
            double drain = Math.max(0, -experience.drift(store.id()));
            double cure = policy.takesCare() ? experience.priceOfALife(store.id()) : 0;
            double full = Math.min(drain * STOCKED + 1.5 * cure, 0.8 * (store.max() - store.min()));
            double left = store.amount() - store.min();
            // Cures are there to be used up in danger, and are no reason to leave it.
            double low = drain * SHORT + (planner.mayLinger() ? cure : 0);
            if (runsLow(store.id(), left, Math.min(low, full * 2 / 3), full)) {
                // Going without does harm, which must stop before healing can help.
                needs.add(
                        left < drain * SHORT / 2 ? urgent++ : needs.size(),
                        () -> planner.obtain(store.id(), store.min() + full));
            }
        }
        for (Experience.Vital vital : experience.vitals()) {
            double share = vital.margin(planner.held(vital.holding())) / vital.span();
            if (policy.takesCare() && runsLow(vital.holding(), share, HURT, WELL)) {
                needs.add(urgent, () -> planner.obtain(vital.holding(), vital.amountAt(WELL * vital.span())));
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
                .flatMap(term -> planner
                        .obtain(
                                term.holding(),
                                term.amount()
                                        + (term.comparison().equals(">")
                                                ? 0.001
                                                : term.comparison().equals("<") ? -0.001 : 0))
                        .stream())
                .min(Comparator.comparingDouble(Plan::cost));
    }

    /** It begins each quest that it comes on, since only then is it told what that brings. */
    static Optional<Plan> quests(Planner planner, double mostTicks) {
        return planner.any(planner.atlas
                        .activities()
                        .filter(each -> each.chainId() != null && planner.leastCost(each) <= mostTicks))
                .filter(plan -> plan.cost() <= mostTicks)
                .or(() -> planner.overview.quests().stream()
                        .filter(quest -> quest.next() != null
                                && quest.next().locationId() != null
                                && planner.leastCost(quest.next().locationId()) <= mostTicks)
                        .flatMap(quest -> planner.advance(quest).stream())
                        .filter(plan -> plan.cost() <= mostTicks)
                        .min(Comparator.comparingDouble(Plan::cost)));
    }

    /** Before the Core is founded, the first quest is the founding, if the pack has one. */
    static Optional<Plan> founding(Planner planner) {
        return planner.overview.quests().stream()
                .limit(planner.overview.coreLocationId() == null ? 1 : 0)
                .findFirst()
                .flatMap(planner::advance);
    }

    /** What is new to it, or tells more of a Feature where it stands. */
    Optional<Plan> novelty(Planner planner, double mostTicks) {
        return planner.any(planner.atlas
                        .activities()
                        .filter(each -> planner.leastCost(each) <= mostTicks)
                        .filter(each -> experience.isNew(each)
                                || (planner.isHere(each.locationId()) && reluctance(each) == 0 && planner.mayLinger())))
                .filter(plan -> plan.cost() <= mostTicks);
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
        return Planner.teachesOfLand(activity)
                ? 2 * activity.ticks() * activity.costs().size()
                : Planner.endsItsFeature(activity) ? 60 : 15;
    }
}
