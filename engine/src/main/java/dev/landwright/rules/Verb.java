package dev.landwright.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A conclusion that a rule may state. Its first argument is always the rule's subject. */
public enum Verb {
    MATCH_CLASS("classes.match($l, \"Class\")", Phase.CLASSES),
    ADD_TAG("tags.add($l, \"Tag\")", Phase.TAGS),
    ALLOW("placement.allow($l, \"Template\")", Phase.GATES),
    FORBID("placement.forbid($l, \"Template\")", Phase.GATES),
    MEETS("start.meets($l, \"condition\")", Phase.START),
    CONFLICT("placement.conflict($c, $other)", Phase.CONFLICTS),
    FAVOUR("placement.favour($c, 1.5)", Phase.PREFERENCES),
    BIAS("placement.bias($c, 1.5)", Phase.PREFERENCES),
    BLOCK("activities.block($o, \"code\", needed, actual)", Phase.ACTIVITIES),
    HIDE("activities.hide($o)", Phase.ACTIVITIES);

    /** What an argument after the subject must be. {@code ids} is a section of the catalog. */
    record Parameter(Form form, String ids) {
        enum Form {
            ID,
            /** A number, which is kept from 0 to 10. */
            FACTOR,
            /** The variable of another pattern. */
            OTHER_FACT,
            /** Any expression over the matched facts. */
            VALUE
        }

        static Parameter id(String section) {
            return new Parameter(Form.ID, section);
        }

        static Parameter of(Form form) {
            return new Parameter(form, "");
        }
    }

    private final String example;
    private final Phase phase;

    Verb(String example, Phase phase) {
        this.example = example;
        this.phase = phase;
    }

    public static Optional<Verb> named(String written) {
        return Stream.of(values())
                .filter(verb -> verb.toString().equals(written))
                .findFirst();
    }

    Phase phase() {
        return phase;
    }

    public boolean takesAFactor() {
        return this == FAVOUR || this == BIAS;
    }

    public String example() {
        return example;
    }

    /** Each list of parameters that it accepts after the subject. */
    List<List<Parameter>> signatures() {
        return switch (this) {
            case MATCH_CLASS -> List.of(List.of(Parameter.id("classes")));
            case ADD_TAG -> List.of(List.of(Parameter.id("tags")));
            case ALLOW, FORBID -> List.of(List.of(Parameter.id("features")));
            case MEETS -> List.of(List.of(Parameter.id("story.start.conditions")));
            case CONFLICT -> List.of(List.of(Parameter.of(Parameter.Form.OTHER_FACT)));
            case FAVOUR, BIAS -> List.of(List.of(Parameter.of(Parameter.Form.FACTOR)));
            case BLOCK -> {
                Parameter code = Parameter.id("play.blockers");
                Parameter value = Parameter.of(Parameter.Form.VALUE);
                yield List.of(List.of(code), List.of(code, value, value), List.of(code, value, value, value));
            }
            case HIDE -> List.of(List.of());
        };
    }

    /** As a rule writes it, such as {@code placement.allow}. */
    @Override
    public String toString() {
        return example.substring(0, example.indexOf('('));
    }
}
