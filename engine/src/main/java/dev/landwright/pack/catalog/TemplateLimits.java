package dev.landwright.pack.catalog;

import static java.util.Objects.requireNonNullElse;

import dev.landwright.source.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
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
        Map<Scope, Count> ceilings = new LinkedHashMap<>();
        if (budget != null) {
            ceilings.put(Scope.WORLD, Count.ofBudget(at, Scope.WORLD, budget));
        }
        BiConsumer<Scope, @Nullable Integer> limit = (scope, most) -> {
            if (most != null) {
                ceilings.put(scope, Count.ofMost(at, scope, most));
            }
        };
        limit.accept(Scope.REGION, perRegion);
        limit.accept(Scope.AREA, perArea);
        limit.accept(Scope.PROVINCE, perProvince);
        return ceilings;
    }

    /** Whether no world may have one, even in a reserved slot. */
    public boolean isOff() {
        return counts.stream().anyMatch(count -> count.scope() == Scope.WORLD && count.ceiling() == 0);
    }
}
