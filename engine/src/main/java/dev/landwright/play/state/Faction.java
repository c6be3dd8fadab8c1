package dev.landwright.play.state;

import com.google.common.collect.ImmutableSortedMap;
import java.util.Map;
import org.pcollections.PMap;

/**
 * All that belongs to one side: its stock, its story and what it knows. Nothing in it is true of the world itself.
 *
 * @param holdings one that is absent is at the pack's starting value
 * @param views by Location, where it knows or has done anything
 */
public record Faction(String id, Map<String, Double> holdings, Story story, PMap<Integer, LocationView> views) {
    public Faction {
        holdings = ImmutableSortedMap.copyOf(holdings);
    }

    public LocationView view(int index) {
        return views.getOrDefault(index, LocationView.UNSEEN);
    }

    public Faction holding(String holding, double amount) {
        return new Faction(id, Work.with(holdings, holding, amount), story, views);
    }

    public Faction with(Story next) {
        return new Faction(id, holdings, next, views);
    }

    public Faction with(int index, LocationView view) {
        return new Faction(
                id, holdings, story, view.equals(LocationView.UNSEEN) ? views.minus(index) : views.plus(index, view));
    }
}
