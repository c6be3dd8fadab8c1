package dev.landwright.play.state;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What play has really made of a Location.
 *
 * @param shifts what has been added to its facts
 * @param features all of them, those whose template is gone included
 */
public record LocationTruth(
        Hold hold, Map<String, Double> shifts, Map<String, KeptModifier> modifiers, List<FeatureTruth> features) {
    public static final LocationTruth BARE = new LocationTruth(Hold.NONE, Map.of(), Map.of(), List.of());

    public LocationTruth {
        shifts = ImmutableSortedMap.copyOf(shifts);
        modifiers = ImmutableSortedMap.copyOf(modifiers);
        features = List.copyOf(features);
    }

    public LocationTruth with(Hold next) {
        return new LocationTruth(next, shifts, modifiers, features);
    }

    public LocationTruth shifted(String fact, double total) {
        return new LocationTruth(hold, Work.with(shifts, fact, total), modifiers, features);
    }

    /** Replaces the Feature of that id, or adds it. */
    public LocationTruth with(FeatureTruth feature) {
        List<FeatureTruth> next = new ArrayList<>(features);
        feature(feature.id()).ifPresentOrElse(old -> next.set(next.indexOf(old), feature), () -> next.add(feature));
        return new LocationTruth(hold, shifts, modifiers, next);
    }

    public Optional<FeatureTruth> feature(String id) {
        return features.stream().filter(each -> each.id().equals(id)).findFirst();
    }

    public LocationTruth without(String featureId) {
        return new LocationTruth(
                hold,
                shifts,
                modifiers,
                features.stream().filter(each -> !each.id().equals(featureId)).toList());
    }

    public LocationTruth keeping(String key, KeptModifier modifier) {
        return new LocationTruth(hold, shifts, Work.with(modifiers, key, modifier), features);
    }

    public LocationTruth lifting(List<String> keys) {
        return new LocationTruth(hold, shifts, Maps.filterKeys(modifiers, key -> !keys.contains(key)), features);
    }
}
