package dev.landwright.play;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.ImmutableSortedSet;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.Knowledge;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A Location as play has left it.
 *
 * @param lastVisitedTick -1 if the character has never been there
 * @param revealed facts that are known ahead of its knowledge
 * @param shifts what play has added to its facts
 * @param features all of them, Hidden ones and those whose template is gone included
 */
public record LocationState(
        Knowledge knowledge,
        long lastVisitedTick,
        Hold hold,
        List<String> revealed,
        Map<String, Double> shifts,
        Work work,
        List<FeatureState> features) {

    /** The player's hold on a Location. {@code designation} is empty for none. */
    public record Hold(boolean claimed, boolean outpost, String designation) {
        static final Hold NONE = new Hold(false, false, "");

        Hold gaining(ControlState control) {
            return new Hold(
                    claimed || control.compareTo(ControlState.CLAIMED) >= 0,
                    outpost || control == ControlState.OUTPOST,
                    designation);
        }

        Hold designated(String purpose) {
            return new Hold(claimed, outpost, purpose);
        }
    }

    public LocationState {
        revealed = ImmutableSortedSet.copyOf(revealed).asList();
        shifts = ImmutableSortedMap.copyOf(shifts);
        features = List.copyOf(features);
    }

    static LocationState untouched(List<FeatureState> features) {
        return new LocationState(Knowledge.UNKNOWN, -1, Hold.NONE, List.of(), Map.of(), Work.NONE, features);
    }

    LocationState with(Knowledge next) {
        return new LocationState(next, lastVisitedTick, hold, revealed, shifts, work, features);
    }

    LocationState visitedAt(long tick) {
        return new LocationState(knowledge, tick, hold, revealed, shifts, work, features);
    }

    LocationState with(Hold next) {
        return new LocationState(knowledge, lastVisitedTick, next, revealed, shifts, work, features);
    }

    LocationState revealing(List<String> facts) {
        return new LocationState(
                knowledge,
                lastVisitedTick,
                hold,
                Stream.concat(revealed.stream(), facts.stream()).toList(),
                shifts,
                work,
                features);
    }

    LocationState shifted(String fact, double total) {
        return new LocationState(
                knowledge, lastVisitedTick, hold, revealed, Work.with(shifts, fact, total), work, features);
    }

    LocationState with(Work next) {
        return new LocationState(knowledge, lastVisitedTick, hold, revealed, shifts, next, features);
    }

    /** Replaces the Feature of that id, or adds it. */
    LocationState with(FeatureState feature) {
        List<FeatureState> next = new ArrayList<>(features);
        feature(feature.id()).ifPresentOrElse(old -> next.set(next.indexOf(old), feature), () -> next.add(feature));
        return new LocationState(knowledge, lastVisitedTick, hold, revealed, shifts, work, next);
    }

    Optional<FeatureState> feature(String id) {
        return features.stream().filter(each -> each.id().equals(id)).findFirst();
    }
}
