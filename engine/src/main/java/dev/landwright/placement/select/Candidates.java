package dev.landwright.placement.select;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The candidates of a world, by template and Location. */
final class Candidates {
    private final int locations;
    private final Map<String, @Nullable Candidate[]> byTemplate = new HashMap<>();

    Candidates(int locations) {
        this.locations = locations;
    }

    void add(Candidate candidate) {
        byTemplate.computeIfAbsent(candidate.template.id(), id -> new Candidate[locations])[candidate.location] =
                candidate;
    }

    @Nullable
    Candidate find(String template, int location) {
        @Nullable Candidate[] own = byTemplate.get(template);
        return own == null ? null : own[location];
    }
}
