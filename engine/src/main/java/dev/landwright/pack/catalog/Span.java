package dev.landwright.pack.catalog;

import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Between;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;
import java.util.Locale;

/** How a Feature lies over several adjoining Locations. Its gate must be open at each, and counts take it as one. */
public record Span(
        Position position,

        @Doc("A cluster grows on any side, and a line at its two ends.") @Default("cluster")
        Shape shape,

        @Doc("How many Locations it covers. Chance picks from a range, and the land may stop it at the lower figure.")
        @Range(min = 1, max = 40, whole = true)
        Between size) {

    /** The way in which it grows. */
    public enum Shape {
        CLUSTER,
        LINE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    void check(FeatureTemplate template, Problems problems) {
        if (!size.isWhole()) {
            problems.add(position, "size counts Locations, so it needs whole numbers, as in 3..6.");
        }
        if (template.maxPerLocation() > 1) {
            problems.add(position, template.id() + " has a span, so its maxPerLocation must be 1.");
        }
    }
}
