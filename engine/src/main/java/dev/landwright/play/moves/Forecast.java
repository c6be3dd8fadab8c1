package dev.landwright.play.moves;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.landwright.pack.catalog.play.ActivityDefinition;
import dev.landwright.pack.catalog.play.Task;
import dev.landwright.wording.Numbers;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What it would take to finish an activity from here, as far as the player knows.
 *
 * @param attempts null if the pace of the work is not known, and then {@code costs} are null too
 * @param last what the last attempt would read
 */
public record Forecast(@Nullable Integer attempts, @Nullable Map<String, Double> costs, Reading last) {
    public static Forecast of(Offer offer) {
        ActivityDefinition activity = offer.task().activity();
        Map<String, Double> total = new TreeMap<>(offer.costs());
        Map<String, Double> costs = offer.costs();
        Reading reading = offer.reading();
        double progress = offer.progress();
        if (reading.ifKnown(activity.progress()) == null) {
            return new Forecast(null, null, reading);
        }
        for (int attempts = 1; ; attempts++) {
            progress = Attempt.progressed(progress, reading.of(activity.progress()));
            if (progress >= Attempt.FINISHED) {
                return new Forecast(attempts, total, reading);
            }
            reading = reading.after(costs, activity.trains());
            costs = price(offer.task(), reading);
            costs.forEach((holding, cost) -> total.merge(holding, cost, Double::sum));
        }
    }

    /** Of one attempt. A price is shown, so it follows from what the player knows. */
    static Map<String, Double> price(Task task, Reading reading) {
        return ImmutableMap.copyOf(Maps.transformValues(
                task.costs(), cost -> Math.max(0, Math.ceil(Numbers.stored(reading.asKnown(cost))))));
    }

    public static double reward(double amount) {
        return Math.max(0, Math.rint(Numbers.stored(amount)));
    }
}
