package dev.landwright.play.state;

import dev.landwright.pack.play.ControlState;

/** How a Location is held. {@code designation} is empty for none. */
public record Hold(boolean claimed, boolean outpost, String designation) {

    public static final Hold NONE = new Hold(false, false, "");

    public Hold gaining(ControlState control) {
        return new Hold(
                claimed || control.compareTo(ControlState.CLAIMED) >= 0,
                outpost || control == ControlState.OUTPOST,
                designation);
    }

    public Hold designated(String purpose) {
        return new Hold(claimed, outpost, purpose);
    }
}
