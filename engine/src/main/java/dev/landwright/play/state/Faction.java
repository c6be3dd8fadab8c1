package dev.landwright.play.state;

import com.google.common.collect.ImmutableSortedMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pcollections.PMap;

/**
 * All that belongs to one side: its stock, its Core and what it knows. Nothing in it is true of the world itself.
 *
 * @param holdings one that is absent is at the pack's starting value
 * @param views by Location, where they differ from the one that every faction begins with
 */
public record Faction(
        Map<String, Double> holdings, @Nullable Core core, PMap<Integer, LocationView> views) {

    public Faction {
        holdings = ImmutableSortedMap.copyOf(holdings);
    }

    public Faction holding(String id, double amount) {
        return new Faction(Work.with(holdings, id, amount), core, views);
    }

    public Faction with(Core founded) {
        return new Faction(holdings, founded, views);
    }

    public Faction with(int index, LocationView view) {
        return new Faction(holdings, core, views.plus(index, view));
    }
}
