package dev.landwright.pack.catalog.citadel;

import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.Locale;
import java.util.Map;

/** Factors on the weights of what is rolled. 1 changes nothing and 0 rules a thing out. */
public record Favours(
        @Doc("A factor on the weight of each shape class. 1 changes nothing, and 0 rules it out.")
        Map<@Ref("citadel.shapes") String, @Range(min = 0, max = 1000) Double> shapes,

        @Doc("The template that has most of a quality, among those of its class and size, gets the whole factor.")
        Map<Outline, @Range(min = 0.001, max = 1000) Double> outlines,

        @Doc("A factor on the weight of each terrain.")
        Map<@Ref("citadel.terrains") String, @Range(min = 0, max = 1000) Double> terrains,

        @Doc("A factor on the weight of each deposit.")
        Map<@Ref("citadel.deposits") String, @Range(min = 0, max = 1000) Double> deposits,

        @Doc("A factor on the weight of each hazard.")
        Map<@Ref("citadel.hazards") String, @Range(min = 0, max = 1000) Double> hazards,

        @Doc("A factor on the weight of each feature.")
        Map<@Ref("citadel.features") String, @Range(min = 0, max = 1000) Double> features,

        @Doc("A factor on the weight of each energy source.")
        Map<@Ref("citadel.energySources") String, @Range(min = 0, max = 1000) Double> energySources,

        @Doc("A factor on the weight of each site trait.")
        Map<@Ref("citadel.siteTraits") String, @Range(min = 0, max = 1000) Double> siteTraits) {

    /** A quality that is measured from a template's drawing. */
    public enum Outline {
        /** Many plots share an edge. */
        SOLID,
        /** Much longer than it is wide. */
        LONG,
        /** Its plots lie far from the core. */
        SPREAD;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
