package dev.landwright.pack;

import dev.landwright.expression.Expression;
import dev.landwright.expression.Formula;
import dev.landwright.expression.MathFunction;
import dev.landwright.problem.Position;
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

        @Doc("Values are clamped to min..max.") @Default("0")
        double min,

        @Doc("The top of its range. A weight counts a fact as a share of its range.") @Default("100")
        double max,

        @Doc("The fact is 0, or the nearest value in its range, on the other surface.") @Default("any")
        Surface on,

        @Doc("What the host measures for it.") @Nullable String measure,

        @Doc("How it follows from other facts.") @Nullable @Ref("facts")
        Formula formula,

        @Doc("Its value where the source of the world lacks the measure, and in a test that does not state it.")
        @Default("0")
        double fallback,

        @Doc("A fact whose supplied value serves for the measure, in a world of finished Locations.")
        @Nullable
        @Ref("facts")
        String standIn,

        @Doc("Whether it is one of the coverages that sum to 100 on its surface.") @Default("false")
        boolean coverage,

        @Doc("Whether it is there for the host game to read, so that check does not call it unused.") @Default("false")
        boolean forHost) {

    /** The facts that its formula names, each once. */
    public List<String> reads() {
        return formula == null
                ? List.of()
                : formula.names().stream().map(Expression.Name::name).distinct().toList();
    }

    /** Its value where nothing gives one: the fallback, or 0 on the other surface. */
    public double defaultOn(LocationKind kind) {
        return clamp(on.includes(kind) ? fallback : 0);
    }

    public double clamp(double value) {
        return MathFunction.clamp(value, min, max);
    }
}
