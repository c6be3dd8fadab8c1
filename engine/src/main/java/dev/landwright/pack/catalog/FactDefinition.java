package dev.landwright.pack.catalog;

import dev.landwright.expression.Aggregate;
import dev.landwright.expression.Aggregate.Summary;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Formula;
import dev.landwright.expression.MathFunction;
import dev.landwright.pack.LocationKind;
import dev.landwright.source.Position;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Ref;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A number that every Location has. It is either measured by the host or worked out from other facts. */
public record FactDefinition(
        @Id String id,
        Position position,
        @Doc("A heading under which tools list it.") String group,
        String description,
        @Doc("Empty for a score.") @Default("") String unit,

        @Doc(
                "Values are clamped to min..max. By default the least that its measure gives, or else 0. A bare sum, mean or extreme has none.")
        @Nullable
        Double min,

        @Doc(
                "By default the most that its measure gives, or else 100. A bare figure over a scope has none. A weight counts a fact as a share of its range.")
        @Nullable
        Double max,

        @Doc("The fact is 0, or the nearest value in its range, on the other surface.") @Default("any")
        Surface on,

        @Doc("What the host measures for it.") @Nullable String measure,

        @Doc("How it follows from other facts.") @Nullable @Ref("facts")
        Formula formula,

        @Doc(
                "Its value where the source of the world lacks the measure, and in a test that does not state it. Without one that is 0, but a map that lacks the fact's layer is refused.")
        @Nullable
        Double fallback,

        @Doc("A fact whose supplied value serves for the measure, in a world of finished Locations.")
        @Nullable
        @Ref("facts")
        String standIn,

        @Doc("Whether it is one of the coverages that sum to 100 on its surface.") @Default("false")
        boolean coverage,

        @Doc("For a coverage: it takes the ground that a change to the others frees. If none does, all share it.")
        @Default("false")
        boolean fillsIn,

        @Doc("Whether it is there for the host game to read, so that check does not call it unused.") @Default("false")
        boolean forHost) {

    /** The end of a range that has none to speak of. */
    public static final double UNBOUNDED = 1e12;

    @Override
    public Double min() {
        if (min != null) {
            return min;
        }
        Summary made = summary();
        return made == null || made == Summary.COUNT || made == Summary.RANK ? Measure.leastOf(measure) : -UNBOUNDED;
    }

    @Override
    public Double max() {
        return max != null ? max : summary() != null ? UNBOUNDED : Measure.mostOf(measure);
    }

    /** A figure over a scope is no score, and must not be cut off at 100 unasked. */
    private @Nullable Summary summary() {
        return formula == null ? null : Aggregate.summaryOf(formula.expression());
    }

    /** Whether its formula itself asks about classes or tags. */
    public boolean readsShares() {
        return formula != null && !formula.callsPerShare().isEmpty();
    }

    public boolean readsLabels() {
        return formula != null && !formula.labelTests().isEmpty();
    }

    @Override
    public Double fallback() {
        return fallback == null ? 0 : fallback;
    }

    public boolean statesFallback() {
        return fallback != null;
    }

    /** Whether the value lies beyond an end of the range that the author did not choose. */
    public boolean passesUnstatedEnd(double value) {
        return (min == null && value < min()) || (max == null && value > max());
    }

    /** The facts that its formula names, each once. */
    public List<String> reads() {
        return formula == null
                ? List.of()
                : formula.names().stream().map(Expression.Name::name).distinct().toList();
    }

    /** Its value where nothing gives one: the fallback, or 0 on the other surface. */
    public double defaultOn(LocationKind kind) {
        return clamp(on.includes(kind) ? fallback() : 0);
    }

    public double clamp(double value) {
        return MathFunction.clamp(value, min(), max());
    }
}
