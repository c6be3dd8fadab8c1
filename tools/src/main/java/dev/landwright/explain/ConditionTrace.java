package dev.landwright.explain;

import com.fasterxml.jackson.annotation.JsonIgnore;

/**
 * Whether one condition of a rule holds.
 *
 * @param found what it met, such as "was 41"
 * @param gap 0 if it holds; else how far it is from holding, as a share of its threshold and at most 1
 * @param margin 0 if it fails; else how far it is from failing, measured alike
 */
public record ConditionTrace(
        String condition,
        Span at,
        boolean holds,
        String found,
        double gap,
        @JsonIgnore double margin) {

    ConditionTrace finding(String other) {
        return new ConditionTrace(condition, at, holds, other, gap, margin);
    }
    /** Whether it looked among other facts for a match, so that its values are not the subject's. */
    @JsonIgnore
    public boolean isSearch() {
        return found.startsWith(Evidence.FOUND);
    }

    /** As in "fertility >= 55, was 41". */
    @Override
    public String toString() {
        return found.isEmpty() ? condition : condition + ", " + found;
    }
}
