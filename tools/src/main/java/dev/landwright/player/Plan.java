package dev.landwright.player;

import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.dossier.Activity;
import dev.landwright.play.Route;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A way to an aim. Only its first move is kept, since all is planned afresh after it.
 *
 * @param cost roughly, the ticks that all of it takes
 * @param first null if there is nothing to do
 * @param errand the first activity in it
 */
record Plan(double cost, @Nullable Act first, @Nullable Activity errand) {
    static final Plan DONE = delay(0);
    static final Plan IDLING = waiting(10);

    /** One move. {@code locationId} is where it works or leads, and is empty for a wait. {@code activity} is null unless it is an attempt. */
    record Act(String name, String locationId, @Nullable Activity activity, Function<Game, Move> move) {}

    /** A cost with no move of its own. */
    static Plan delay(double ticks) {
        return new Plan(ticks, null, null);
    }

    static Plan attempt(Activity activity, double cost) {
        return new Plan(
                cost,
                new Act(activity.name(), activity.locationId(), activity, game -> game.perform(activity)),
                activity);
    }

    static Plan step(String locationId, double cost) {
        return new Plan(
                cost,
                new Act("Travel", locationId, null, game -> game.travel(locationId, Route.Preference.QUICKEST)),
                null);
    }

    /** It looks up from a long wait now and then. */
    static Plan waiting(double ticks) {
        return new Plan(
                ticks, new Act("Wait", "", null, game -> game.advance((int) Math.max(1, Math.min(ticks, 10)))), null);
    }

    Plan then(Plan next) {
        return new Plan(cost + next.cost, first != null ? first : next.first, errand != null ? errand : next.errand);
    }

    Plan plus(double more) {
        return new Plan(cost + more, first, errand);
    }

    /** The cheapest plan for any of the options. {@code least} is a cost that an option's plan cannot be under. */
    static <T> Optional<Plan> cheapest(
            Stream<T> options, ToDoubleFunction<T> least, Function<T, Optional<Plan>> planned) {
        Plan best = null;
        for (Map.Entry<T, Double> option : options.map(each -> Map.entry(each, least.applyAsDouble(each)))
                .sorted(Map.Entry.comparingByValue())
                .toList()) {
            if (best != null && option.getValue() >= best.cost) {
                break;
            }
            Plan plan = planned.apply(option.getKey()).orElse(null);
            if (plan != null && (best == null || plan.cost < best.cost)) {
                best = plan;
            }
        }
        return Optional.ofNullable(best);
    }
}
