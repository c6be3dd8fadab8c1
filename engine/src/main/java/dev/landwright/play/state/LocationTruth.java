package dev.landwright.play.state;

import com.google.common.collect.ImmutableSortedMap;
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
public record LocationTruth(Hold hold, Map<String, Double> shifts, List<FeatureTruth> features) {

    public LocationTruth {
        shifts = ImmutableSortedMap.copyOf(shifts);
        features = List.copyOf(features);
    }

    public LocationTruth with(Hold next) {
        return new LocationTruth(next, shifts, features);
    }

    public LocationTruth shifted(String fact, double total) {
        return new LocationTruth(hold, Work.with(shifts, fact, total), features);
    }

    /** Replaces the Feature of that id, or adds it. */
    public LocationTruth with(FeatureTruth feature) {
        List<FeatureTruth> next = new ArrayList<>(features);
        feature(feature.id()).ifPresentOrElse(old -> next.set(next.indexOf(old), feature), () -> next.add(feature));
        return new LocationTruth(hold, shifts, next);
    }

    public Optional<FeatureTruth> feature(String id) {
        return features.stream().filter(each -> each.id().equals(id)).findFirst();
    }
}
