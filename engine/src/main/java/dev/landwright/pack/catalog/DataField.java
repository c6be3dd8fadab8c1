package dev.landwright.pack.catalog;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Doubles;
import dev.landwright.expression.Formula;
import dev.landwright.expression.MathFunction;
import dev.landwright.pack.Discovery;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Suggestions;
import dev.landwright.yaml.Datum;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Range;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One value of a game's own, which templates or classes may state under {@code data}. */
public record DataField(
        @Id String id,
        Position position,

        @Doc("Text is a constant. Any other may be a formula over the Location's facts.")
        Type type,

        @Default("") String description,
        @Doc("The texts that it may be. Default: any.") List<String> choices,

        @Doc("A constant below this is an error, and a formula's value is raised to it.")
        @Default("-1e9")
        @Range(min = -1e15, max = 1e15)
        double min,

        @Doc("The same from above.") @Default("1e9") @Range(min = -1e15, max = 1e15)
        double max,

        @Doc("The constant of those that state none. Without one they have no such value.") @Nullable
        String default_,

        @Doc("Whether every template, or every class, must state it.") @Default("false")
        boolean required,

        @Doc(
                "When dossiers show it. Default: a constant once its Feature is discovered, and a formula's value once that is surveyed. A class's is shown when the class and the facts that it reads are known.")
        @Nullable
        Shown shown) {

    /** As world.json holds it. */
    public enum Type {
        TEXT,
        NUMBER,
        INTEGER,
        BOOLEAN;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** What a player must know of a Feature to know the value. */
    public enum Shown {
        DISCOVERED,
        SURVEYED,
        NEVER;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final Pattern NAME = Pattern.compile("[a-z][A-Za-z0-9]{0,79}");

    /** A String, Double, Long or Boolean; null if it is not stated and has no default. */
    public @Nullable Object valueOf(@Nullable Datum stated, ToDoubleFunction<Formula> evaluate) {
        if (stated == null) {
            return default_ == null || type == Type.TEXT ? default_ : typed(requireNonNull(defaultNumber()));
        }
        Formula formula = stated.formula();
        return formula == null
                ? stated.text()
                : typed(stated.isConstant() ? formula.evaluate(name -> 0) : evaluate.applyAsDouble(formula));
    }

    /** What a player must know of a Feature whose template states this, before the value may bear on what they see. */
    public Discovery knownAt(@Nullable Datum stated) {
        boolean early =
                shown == Shown.DISCOVERED || (shown != Shown.SURVEYED && (stated == null || stated.isConstant()));
        return early ? Discovery.DISCOVERED : Discovery.SURVEYED;
    }

    private @Nullable Double defaultNumber() {
        String text = String.valueOf(default_).strip().toLowerCase(Locale.ROOT);
        return type == Type.BOOLEAN
                ? Map.of("true", 1.0, "yes", 1.0, "on", 1.0, "false", 0.0, "no", 0.0, "off", 0.0)
                        .get(text)
                : Doubles.tryParse(text);
    }

    private Object typed(double number) {
        double bounded = MathFunction.clamp(number, min, max);
        return switch (type) {
            case BOOLEAN -> number != 0;
            case INTEGER -> Math.round(bounded);
            case NUMBER, TEXT -> Numbers.stored(bounded);
        };
    }

    void check(Catalog catalog, Problems problems) {
        if (!NAME.matcher(id).matches()) {
            problems.add(
                    position,
                    "\"" + id
                            + "\" cannot name data. Start with a small letter and go on with letters and digits only, up to 80 in all.");
        } else if (catalog.facts().containsKey(id) || FactChecks.isRuleWord(id) || DataFields.OWN_KEYS.contains(id)) {
            problems.add(
                    position, "\"" + id + "\" already means something in rules or exports. Give this another name.");
        }
        if (min > max || (type == Type.INTEGER && (min % 1 != 0 || max % 1 != 0))) {
            problems.add(position, "The min of " + id + " must not be above its max, and an integer's are both whole.");
        }
        if (type != Type.TEXT && !choices.isEmpty()) {
            problems.add(position, "Only text has choices. Give " + id + " a min and a max.");
        }
        if (default_ != null) {
            checkConstant(default_, type == Type.TEXT ? null : defaultNumber(), position, problems);
        }
    }

    void check(Datum stated, Problems problems) {
        Formula formula = stated.formula();
        if (stated.isConstant()) {
            checkConstant(
                    stated.text(), formula == null ? null : formula.evaluate(name -> 0), stated.position(), problems);
        }
    }

    private void checkConstant(String text, @Nullable Double number, Position at, Problems problems) {
        if (type == Type.TEXT) {
            if (!choices.isEmpty() && !choices.contains(text)) {
                problems.add(at, id + " cannot be \"" + text + "\"." + Suggestions.hint(text, choices));
            }
        } else if (type == Type.BOOLEAN
                ? number == null
                : number == null || !(number >= min && number <= max) || (type == Type.INTEGER && number % 1 != 0)) {
            String wanted = type == Type.BOOLEAN
                    ? "true or false"
                    : (type == Type.INTEGER ? "a whole number" : "a number") + " from " + Numbers.exact(min) + " to "
                            + Numbers.exact(max);
            problems.add(at, id + " must be " + wanted + ", but is \"" + text + "\".");
        }
    }
}
