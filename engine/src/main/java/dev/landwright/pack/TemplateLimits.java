package dev.landwright.pack;

import static java.util.Objects.requireNonNullElse;

/** A template's budget, spacing and limits, with its rarity's in place of those that it leaves out. */
public record TemplateLimits(
        double budget, int minSpacing, int preferredSpacing, int maxPerProvince, int maxPerArea, int maxPerRegion) {

    static TemplateLimits of(FeatureTemplate template, Rarity rarity) {
        int minSpacing = requireNonNullElse(template.minSpacing(), rarity.minSpacing());
        return new TemplateLimits(
                requireNonNullElse(template.budget(), rarity.budget()),
                minSpacing,
                requireNonNullElse(template.preferredSpacing(), 2 * minSpacing),
                requireNonNullElse(template.maxPerProvince(), rarity.maxPerProvince()),
                requireNonNullElse(template.maxPerArea(), rarity.maxPerArea()),
                requireNonNullElse(template.maxPerRegion(), rarity.maxPerRegion()));
    }
}
