package dev.landwright.player;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.Overview;
import dev.landwright.play.Event;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the auto player has learnt of the game's triggers, by what happened to it. */
final class Experience {
    /** It judges upkeep and yields by so many of the last ticks. */
    private static final int RECENT = 100;

    /**
     * A holding that a defeat hangs on.
     *
     * @param sign 1 if more of it is safer, and -1 if less is
     * @param span how far from {@code limit} it counts as whole
     */
    record Vital(String holding, double limit, double sign, double span) {
        double margin(double amount) {
            return sign * (amount - limit);
        }

        double amountAt(double margin) {
            return limit + sign * margin;
        }
    }

    private record Change(long tick, String holding, double amount) {}

    private record Hurt(long tick, double share) {}

    private final List<Vital> vitals = new ArrayList<>();
    private final Deque<Change> byTime = new ArrayDeque<>();
    private final Map<String, Hurt> hurts = new HashMap<>();
    private final Multiset<String> finished = HashMultiset.create();
    private final Set<String> tried = new HashSet<>();
    private final long firstTick;
    private long tick;
    private List<Activity.Amount> cure = List.of();
    private double cureShare = 0.1;

    Experience(Overview first) {
        firstTick = first.tick();
        tick = firstTick;
        Map<String, Overview.Holding> holdings = Maps.uniqueIndex(first.holdings(), Overview.Holding::id);
        first.goals().stream()
                .filter(goal -> !goal.won())
                .flatMap(goal -> goal.terms().stream())
                .forEach(term -> {
                    Overview.Holding holding = requireNonNull(holdings.get(term.holding()));
                    boolean falls = term.comparison().equals("==")
                            ? holding.amount() >= term.amount()
                            : term.comparison().startsWith("<");
                    double range = Math.abs((falls ? holding.max() : holding.min()) - term.amount());
                    // A holding with no real limit is never filled to it.
                    double span = Math.min(range, Math.max(100, 2 * Math.abs(holding.amount() - term.amount())));
                    if (span > 0) {
                        vitals.add(new Vital(term.holding(), term.amount(), falls ? 1 : -1, span));
                    }
                });
    }

    /** {@code ofTime} are the events of the time that a move took, which ended at that tick and place. */
    void note(List<Event> ofMove, List<Event> ofTime, long now, String locationId) {
        tick = now;
        for (Event event : ofTime) {
            if (event instanceof Event.HoldingChanged change) {
                byTime.add(new Change(now, change.holding(), change.amount()));
            } else if (event instanceof Event.CutOff cut) {
                byTime.add(new Change(now, cut.holding(), cut.amount()));
            }
        }
        byTime.removeIf(change -> change.tick() <= now - RECENT);
        double share = 0;
        boolean local = false;
        for (Event event : Iterables.concat(ofMove, ofTime)) {
            if (event instanceof Event.Completed work) {
                finished.add(work.activityId() + " " + work.locationId());

                tried.add(work.name());
            } else if (event instanceof Event.Triggered fired) {
                local = !fired.locationId().isEmpty();
            } else if (local && event instanceof Event.HoldingChanged change) {
                share += harm(change.holding(), change.amount());
            }
        }
        if (share > 0) {
            hurts.put(locationId, new Hurt(now, share));
        }
    }

    /** Notes what the best cure among these activities costs, for when none is listed. */
    void noteCures(List<Activity> activities) {
        for (Activity activity : activities) {
            double share = vitals.stream()
                    .mapToDouble(vital -> vital.sign() * Planner.gain(activity, vital.holding()) / vital.span())
                    .max()
                    .orElse(0);
            if (activity.repeatable() && activity.handle().isEmpty() && share >= cureShare) {
                cureShare = share;
                cure = activity.costs();
            }
        }
    }

    /** How much of a holding it would take to heal from nothing. */
    double priceOfALife(String holding) {
        return cure.stream()
                .filter(cost -> cost.holding().equals(holding))
                .mapToDouble(cost -> cost.amount() / cureShare)
                .sum();
    }

    List<Vital> vitals() {
        return vitals;
    }

    /** The share of a whole life that this change would take. */
    double harm(String holding, double amount) {
        return vitals.stream()
                .filter(vital -> vital.holding().equals(holding))
                .mapToDouble(vital -> Math.max(0, -vital.sign() * amount) / vital.span())
                .max()
                .orElse(0);
    }

    /** The share of a life that it lost there last, which it slowly forgets. */
    double hurtIn(String locationId) {
        Hurt hurt = hurts.get(locationId);
        return hurt == null ? 0 : hurt.share() * RECENT / (double) (RECENT + tick - hurt.tick());
    }

    /** What time alone has lately added to a holding in a tick; negative for an upkeep. */
    double drift(String holding) {
        return byTime.stream()
                        .filter(change -> change.holding().equals(holding))
                        .mapToDouble(Change::amount)
                        .sum()
                / (double) Math.max(1, Math.min(RECENT, tick - firstTick));
    }

    /** Whether it has never finished it under this name, which a template may vary. */
    boolean isNew(Activity activity) {
        return !tried.contains(activity.name());
    }

    int timesDone(Activity activity) {
        return finished.count(activity.activityId() + " " + activity.locationId());
    }
}
