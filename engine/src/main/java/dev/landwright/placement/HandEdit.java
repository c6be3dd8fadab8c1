package dev.landwright.placement;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.landwright.wording.Numbers;
import java.util.List;
import java.util.Locale;

/**
 * One thing that an author set by hand in a world.
 *
 * @param place as in "L0042" or "Region R3"; as it was written, if the world has no such place
 * @param subject the template, name, class or fact; for a start that was kept and not chosen, {@link #KEPT}
 * @param number a fact's value, or the roll that is cast or kept
 * @param locationIds where it applies; empty for a roll, and for an edit that could not be made
 * @param featureIds the Features that it pins or keeps
 * @param misfit sentences that say how it does not fit the world; empty if it fits
 */
public record HandEdit(
        Kind kind,
        String place,
        String subject,
        double number,
        List<String> locationIds,
        List<String> featureIds,
        String misfit) {
    /** The subject of a start that stays because a place is kept. */
    public static final String KEPT = "kept";

    /** What is set. */
    public enum Kind {
        PIN,
        FORBID,
        NAME,
        CLASS,
        FACT,
        START,
        KEEP,
        ROLL;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public HandEdit {
        locationIds = List.copyOf(locationIds);
        featureIds = List.copyOf(featureIds);
    }

    public boolean fits() {
        return misfit.isEmpty();
    }

    /** As in "Well is pinned at L0042.", and then any misfit. */
    @Override
    public String toString() {
        String is = locationIds.isEmpty() && !fits() ? " cannot be " : " is ";
        String what = switch (kind) {
            case PIN -> subject + is + "pinned at " + place;
            case FORBID -> subject + is + "forbidden in " + place;
            case NAME -> "The name of " + place + is + "set to " + subject;
            case CLASS -> "The class of " + place + is + "set to " + subject;
            case FACT -> subject + is + "set to " + Numbers.text(number) + " in " + place;
            case START -> "The start" + is + (subject.isEmpty() ? "set" : subject) + " at " + place;
            case KEEP -> "All in " + place + is + "kept from roll " + Numbers.text(number);
            case ROLL -> "Chance is cast by roll " + Numbers.text(number);
        };
        return (what + ". " + misfit).strip();
    }
}
