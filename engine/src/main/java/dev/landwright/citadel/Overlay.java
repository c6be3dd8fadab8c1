package dev.landwright.citadel;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.ImmutableSortedMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The traits that are laid over a template.
 *
 * @param plots one for each plot of the template, in reading order
 */
public record Overlay(List<Ground> plots, String energySource, List<String> siteTraits) {
    public Overlay {
        plots = List.copyOf(plots);
        siteTraits = List.copyOf(siteTraits);
    }

    /** The traits of one plot. Axes run from 0 to 100. */
    public record Ground(
            String terrain,
            @Nullable Deposit deposit,
            @Nullable Hazard hazard,
            @Nullable Feature feature,
            Map<String, Integer> axes) {
        public Ground {
            axes = ImmutableSortedMap.copyOf(axes);
        }
    }

    /** A resource under a plot. */
    public record Deposit(
            String resource, @JsonProperty("mag") int magnitude) {}

    /** Something that must be cleared before a plot is built on. */
    public record Hazard(String kind, @JsonProperty("sev") int severity) {}

    /** A landmark on a plot. */
    public record Feature(String id) {}
}
