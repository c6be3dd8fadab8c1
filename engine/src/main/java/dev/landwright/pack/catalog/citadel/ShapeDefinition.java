package dev.landwright.pack.catalog.citadel;

import dev.landwright.expression.Formula;
import dev.landwright.source.Position;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Range;
import java.math.BigDecimal;
import java.util.Locale;

/** A class of silhouettes. */
public record ShapeDefinition(
        @Id String id,
        Position position,
        @Default("") String description,

        @Doc("Scales the number of plots.") @Range(min = 0.01, max = 100)
        BigDecimal multiplier,

        @Doc("The highest level whose buildings' footprints its templates hold. Each must hold exactly that.")
        @Range(min = 1, max = 9)
        int footprintCap,

        @Doc("How often it is rolled. At 0 it comes only by name.") @Default("1") @Range(min = 0, max = 1e6)
        double weight,

        @Doc("Sprawl tax: the upkeep of each plot, as a formula over slots.") @Default("0")
        Formula upkeepPerSlot,

        @Doc("Sprawl tax: the power that the bare site draws, as a formula over slots.") @Default("0")
        Formula baselinePower,

        @Doc("The cost of clearing a link, for each cell of the gap.") @Default("1") @Range(min = 1, max = 1e6)
        int linkCost,

        @Doc("How the forge draws new templates.") @Default("block")
        Style style)
        implements Traits.Weighted {
    /** The one name that the sprawl tax formulas read. */
    public static final String SLOTS = "slots";

    /** The kinds of silhouette that the forge can draw. */
    public enum Style {
        BLOCK,
        STEPS,
        STRIP,
        CLUSTERS,
        BRANCHES,
        MIRRORED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
