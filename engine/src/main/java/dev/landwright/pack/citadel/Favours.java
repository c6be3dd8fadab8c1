package dev.landwright.pack.citadel;

import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.Locale;
import java.util.Map;

/** Factors on the weights of what is rolled. 1 changes nothing and 0 rules a thing out. */
public record Favours(
        Map<@Ref("citadel.shapes") String, @Range(min = 0, max = 1000) Double> shapes,

        @Doc("The template that has most of a quality, among those of its class and size, gets the whole factor.")
        Map<Outline, @Range(min = 0.001, max = 1000) Double> outlines,

        Map<@Ref("citadel.terrains") String, @Range(min = 0, max = 1000) Double> terrains,
        Map<@Ref("citadel.deposits") String, @Range(min = 0, max = 1000) Double> deposits,
        Map<@Ref("citadel.hazards") String, @Range(min = 0, max = 1000) Double> hazards,
        Map<@Ref("citadel.features") String, @Range(min = 0, max = 1000) Double> features,
        Map<@Ref("citadel.energySources") String, @Range(min = 0, max = 1000) Double> energySources,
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
