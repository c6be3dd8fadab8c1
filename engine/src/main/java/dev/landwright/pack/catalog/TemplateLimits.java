package dev.landwright.pack.catalog;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import dev.landwright.source.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A template's spacing and counts, with its rarity's in place of those that it leaves out. The short keys, such as
 * {@code budget} and {@code maxPerRegion}, are counts like any other from here on.
 *
 * @param counts those that always hold
 * @param defaults the ceilings that it takes from its rarity, which give way where a count calls for more
 */
public record TemplateLimits(int minSpacing, int preferredSpacing, List<Count> counts, List<Count> defaults) {

    static TemplateLimits of(FeatureTemplate template, Rarity rarity) {
        int minSpacing = requireNonNullElse(template.minSpacing(), rarity.minSpacing());
        Position at = template.position();
        List<Count> counts = new ArrayList<>(template.count().isEmpty() ? rarity.count() : template.count());
        if (counts.stream().noneMatch(Count::demands)) {
            // To add a ceiling or a chance must not cost a template the place that its rarity keeps for it.
            rarity.count().stream()
                    .filter(count -> count.first() > 0)
                    .map(Count::onlyFirst)
                    .forEach(counts::add);
        }
        List<Count> defaults = new ArrayList<>();
        Map<Scope, Count> own = ceilings(
                at, template.budget(), template.maxPerRegion(), template.maxPerArea(), template.maxPerProvince());
        counts.addAll(own.values());
        ceilings(at, rarity.budget(), rarity.maxPerRegion(), rarity.maxPerArea(), rarity.maxPerProvince())
                .forEach((scope, count) -> {
                    if (!own.containsKey(scope)) {
                        // A rarity that allows none has turned its templates off, whatever they call for.
                        (count.ceiling() == 0 ? counts : defaults).add(count);
                    }
                });
        if (template.minCount() > 0) {
            counts.add(Count.ofLeast(at, Scope.WORLD, template.minCount()));
        }
        counts.add(Count.ofMost(at, Scope.LOCATION, template.maxPerLocation()));
        return new TemplateLimits(
                minSpacing,
                requireNonNullElse(template.preferredSpacing(), 2 * minSpacing),
                List.copyOf(counts),
                List.copyOf(defaults));
    }

    private static Map<Scope, Count> ceilings(
            Position at,
            @Nullable Double budget,
            @Nullable Integer perRegion,
            @Nullable Integer perArea,
            @Nullable Integer perProvince) {
        return Maps.uniqueIndex(
                Stream.of(
                                Optional.ofNullable(budget).map(rate -> Count.ofBudget(at, Scope.WORLD, rate)),
                                Optional.ofNullable(perRegion).map(most -> Count.ofMost(at, Scope.REGION, most)),
                                Optional.ofNullable(perArea).map(most -> Count.ofMost(at, Scope.AREA, most)),
                                Optional.ofNullable(perProvince).map(most -> Count.ofMost(at, Scope.PROVINCE, most)))
                        .flatMap(Optional::stream)
                        .toList(),
                Count::scope);
    }

    /** Whether no world may have one, even in a reserved slot. */
    public boolean isOff() {
        return counts.stream().anyMatch(count -> count.scope() == Scope.WORLD && count.ceiling() == 0);
    }
}
