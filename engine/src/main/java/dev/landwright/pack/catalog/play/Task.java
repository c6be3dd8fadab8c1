package dev.landwright.pack.catalog.play;

import static java.util.Objects.requireNonNull;

import dev.landwright.expression.Formula;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** An activity with a template's variation worked in. Its maps are in the order of their keys. */
public record Task(
        ActivityDefinition activity,
        String name,
        String description,
        Needs needs,
        Map<String, Formula> costs,
        Map<String, Formula> rewards,
        List<Effects> effects) {

    static Task of(ActivityDefinition activity) {
        return new Task(
                activity,
                activity.name(),
                activity.description(),
                activity.needs(),
                merged(activity.costs(), Map.of()),
                merged(activity.rewards(), Map.of()),
                List.of(activity.effects()));
    }

    static Task of(ActivityDefinition activity, FeaturePlay template) {
        FeaturePlay.Variation own = requireNonNull(template.activities().get(activity.id()));
        return new Task(
                activity,
                Objects.requireNonNullElse(own.name(), activity.name()),
                Objects.requireNonNullElse(own.description(), activity.description()),
                activity.needs().varied(own.needs(), template.labels().keySet()),
                merged(activity.costs(), own.costs()),
                merged(activity.rewards(), own.rewards()),
                List.of(activity.effects(), own.effects()));
    }

    public String id() {
        return activity.id();
    }

    private static Map<String, Formula> merged(Map<String, Formula> general, Map<String, Formula> own) {
        Map<String, Formula> both = new TreeMap<>(general);
        both.putAll(own);
        return Collections.unmodifiableMap(both);
    }

    /** Whether the work of any faction counts as done for all. */
    public boolean shared() {
        return Objects.requireNonNullElse(
                activity.shared(),
                activity.on() != ActivityDefinition.Target.LOCATION
                        && !rewards.isEmpty()
                        && effects.stream().allMatch(each -> each.discovery() == null));
    }
}
