package dev.landwright.facts.matched;

import dev.landwright.pack.catalog.FeatureTemplate;
import java.util.List;

/** A fact object through which rules read a Feature template. */
public interface OfTemplate extends WithData {
    FeatureTemplate definition();

    @RuleField(value = "The Feature's template.", ids = "features")
    default String template() {
        return definition().id();
    }

    @RuleField(value = "The template's family.", ids = "families")
    default String family() {
        return definition().family();
    }

    @RuleField(value = "The template's conflict tags.", ids = "conflictTags")
    default List<String> conflictTags() {
        return definition().conflictTags();
    }

    @RuleField(value = "The template's synergy tags.", ids = "synergyTags")
    default List<String> synergyTags() {
        return definition().synergyTags();
    }
}
