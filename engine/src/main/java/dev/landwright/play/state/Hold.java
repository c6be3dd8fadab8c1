package dev.landwright.play.state;

import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.Tenure;

/** How a Location is held. {@code ownerId} is empty unless it is claimed or has an outpost, and {@code designation} for none. */
public record Hold(String ownerId, boolean claimed, boolean outpost, String designation) {
    public static final Hold NONE = new Hold("", false, false, "");

    public Hold gaining(String factionId, ControlState control) {
        return control == ControlState.UNCLAIMED
                ? NONE
                : new Hold(
                        factionId,
                        claimed || control.compareTo(ControlState.CLAIMED) >= 0,
                        outpost || control == ControlState.OUTPOST,
                        designation);
    }

    public Hold designated(String purpose) {
        return new Hold(ownerId, claimed, outpost, purpose);
    }

    public Tenure tenureOf(String factionId) {
        return ownerId.isEmpty() ? Tenure.UNOWNED : ownerId.equals(factionId) ? Tenure.OWN : Tenure.FOREIGN;
    }
}
