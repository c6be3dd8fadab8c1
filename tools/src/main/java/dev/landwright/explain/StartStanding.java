package dev.landwright.explain;

import java.util.List;
import java.util.Map;

/**
 * Why a Location is or is not a start.
 *
 * @param reason in sentences
 * @param score its {@code story.start.score}
 * @param shareOf the start whose share holds it, or empty
 * @param failed the conditions that it fails whatever Features are placed
 * @param slots for a start, what fills each slot, by id
 * @param measures for a start, what it has of each measure of fairness
 */
public record StartStanding(
        boolean isStart,
        String reason,
        double score,
        String shareOf,
        List<LocationExplanation.Label> failed,
        Map<String, List<String>> slots,
        List<Measured> measures) {

    /** {@code toppedUp} are those of the Features that were placed to raise a start that was behind. */
    public record Measured(
            String measure, String reach, double score, double best, List<String> featureIds, List<String> toppedUp) {}
}
