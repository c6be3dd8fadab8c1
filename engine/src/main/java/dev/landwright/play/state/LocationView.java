package dev.landwright.play.state;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.ImmutableSortedSet;
import dev.landwright.pack.catalog.play.Knowledge;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What one faction knows of a Location, and has done there.
 *
 * @param knowledge the name of a step, which the pack may since have dropped
 * @param lastVisitedTick -1 if nobody of the faction has been there
 * @param revealed facts that are known ahead of its knowledge
 * @param features by id; one that is absent is unnoticed
 */
public record LocationView(
        String knowledge, long lastVisitedTick, List<String> revealed, Work work, Map<String, FeatureView> features) {

    public static final LocationView UNSEEN = new LocationView(Knowledge.UNKNOWN, -1, List.of(), Work.NONE, Map.of());

    public LocationView {
        revealed = ImmutableSortedSet.copyOf(revealed).asList();
        features = ImmutableSortedMap.copyOf(features);
    }

    public FeatureInPlay of(FeatureTruth feature) {
        FeatureView own = features.get(feature.id());
        return new FeatureInPlay(feature, own == null ? FeatureView.unnoticed(feature.shows()) : own);
    }

    /** Whether the Location is at least Sighted. */
    public boolean seen() {
        return !knowledge.equals(Knowledge.UNKNOWN);
    }

    public LocationView with(String next) {
        return new LocationView(next, lastVisitedTick, revealed, work, features);
    }

    public LocationView visitedAt(long tick) {
        return new LocationView(knowledge, tick, revealed, work, features);
    }

    public LocationView revealing(List<String> facts) {
        return new LocationView(
                knowledge,
                lastVisitedTick,
                Stream.concat(revealed.stream(), facts.stream()).toList(),
                work,
                features);
    }

    public LocationView with(Work next) {
        return new LocationView(knowledge, lastVisitedTick, revealed, next, features);
    }

    public LocationView with(String featureId, FeatureView next) {
        return new LocationView(knowledge, lastVisitedTick, revealed, work, Work.with(features, featureId, next));
    }

    /** Its handle stays taken, under a key that no Feature has. */
    public LocationView forgetting(String featureId) {
        Map<String, FeatureView> rest = new HashMap<>(features);
        FeatureView gone = rest.remove(featureId);
        if (gone != null && !gone.handle().isEmpty()) {
            rest.put("gone " + gone.handle(), new FeatureView(gone.discovery(), gone.handle(), Work.NONE));
        }
        return new LocationView(knowledge, lastVisitedTick, revealed, work, rest);
    }
}
