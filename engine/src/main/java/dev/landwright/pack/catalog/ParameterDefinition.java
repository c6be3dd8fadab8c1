package dev.landwright.pack.catalog;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import dev.landwright.expression.MathFunction;
import dev.landwright.pack.Parameter;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.wording.Numbers;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Range;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A number that whoever makes a world may choose. It is read as a fact is, and any number of the catalogs may follow from it. */
public record ParameterDefinition(
        @Id String id,
        Position position,

        @Doc("The name that players see. Default: its id.") @Nullable
        String name,

        String description,

        @Doc("The values that it can have, by name. Or else state min and max.")
        Map<String, @Range(min = -1e9, max = 1e9) Double> choices,

        @Doc("The least that may be chosen.") @Nullable @Range(min = -1e9, max = 1e9)
        Double min,

        @Doc("The most that may be chosen.") @Nullable @Range(min = -1e9, max = 1e9)
        Double max,

        @Doc("Its value unless another is chosen: the name of a choice, or a number.")
        String default_) {
    private static final int MOST_CHOICES = 50;
    private static final Pattern CHOICE = Pattern.compile("\\p{L}[\\p{L}\\p{M}\\p{N}_-]{0,79}");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d{1,15}\\.?\\d{0,30}|\\.\\d{1,30})");

    /** {@code value} is null for the default. One that the range no longer holds is brought within it. */
    public Parameter at(@Nullable Double value) {
        double usual = parse(default_).orElse(least());
        return new Parameter(
                id,
                requireNonNullElse(name, id),
                description,
                least(),
                most(),
                Maps.transformValues(choices, Numbers::stored),
                usual,
                value == null ? usual : MathFunction.clamp(value, least(), most()));
    }

    private double least() {
        return Numbers.stored(choices.isEmpty() ? requireNonNullElse(min, 0.0) : Collections.min(choices.values()));
    }

    private double most() {
        return Numbers.stored(choices.isEmpty() ? requireNonNullElse(max, least()) : Collections.max(choices.values()));
    }

    /** Throws a {@link ProblemException} unless the text is a choice's name or a number that it can be. */
    public double valueOf(String text) {
        return parse(text).orElseThrow(() -> new ProblemException(refusal(id, text)));
    }

    private Optional<Double> parse(String typed) {
        String text = typed.strip();
        if (NUMBER.matcher(text).matches()) {
            return Optional.of(Numbers.stored(Double.parseDouble(text)))
                    .filter(value -> choices.isEmpty()
                            ? value >= least() && value <= most()
                            : choices.values().stream().anyMatch(choice -> Numbers.stored(choice) == value));
        }
        return choices.entrySet().stream()
                .filter(choice -> choice.getKey().equalsIgnoreCase(text))
                .map(choice -> Numbers.stored(choice.getValue()))
                .findFirst();
    }

    private String refusal(String subject, String text) {
        return subject + " cannot be \"" + text + "\". "
                + (choices.isEmpty()
                        ? "Give a number from " + Numbers.exact(least()) + " to " + Numbers.exact(most())
                                + (text.contains(",") ? ", with a decimal point." : ".")
                        : "Choose one of: " + String.join(", ", choices.keySet()) + ".");
    }

    public void check(Problems problems) {
        if (choices.isEmpty() ? min == null || max == null : min != null || max != null) {
            problems.add(position, id + " needs either choices, as in {low: 0.5, high: 2}, or both a min and a max.");
        } else if (least() >= most()) {
            problems.add(
                    position,
                    id + " leaves nothing to choose. "
                            + (choices.isEmpty()
                                    ? "Its max must be above its min."
                                    : "Give it choices of two values at least."));
        } else if (choices.size() > MOST_CHOICES) {
            problems.add(position, id + " is past the limit of " + MOST_CHOICES + " choices.");
        } else if (parse(default_).isEmpty()) {
            problems.add(position, refusal("The default of " + id, default_));
        }
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        choices.keySet().stream()
                .filter(choice -> !CHOICE.matcher(choice).matches() || !seen.add(choice))
                .forEach(choice -> problems.add(
                        position,
                        "\"" + choice
                                + "\" cannot name a choice. Start with a letter, go on with letters, digits, - and _,"
                                + " up to 80 in all, and differ from the others by more than letter case."));
    }
}
