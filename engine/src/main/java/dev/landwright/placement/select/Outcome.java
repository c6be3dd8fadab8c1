package dev.landwright.placement.select;

/** What became of a template at a Location. */
public enum Outcome {
    PLACED("placed"),
    WRONG_KIND("wrong kind of Location"),
    GATE_CLOSED("gate closed"),
    BARRED("barred by hand"),
    NOT_PINNED("no pin chose it"),
    NOT_RESERVED("no reservation chose it"),
    NOT_DRAWN("not drawn"),
    LOW_SCORE("score too low"),
    NO_SYNERGY("no Feature nearby favours it"),
    CAPACITY("Location full"),
    SPACING("too near another"),
    CONFLICT("in conflict"),
    BUDGET("budget spent"),
    INCOMPLETE("no room for its parts or clues"),
    UNFAIR("unfair to a start");

    private final String label;

    Outcome(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }
}
