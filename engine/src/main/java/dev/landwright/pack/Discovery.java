package dev.landwright.pack;

import com.fasterxml.jackson.annotation.JsonValue;

/** How much the player knows of a Feature, least first. */
public enum Discovery {
    HIDDEN("Hidden"),
    HINTED("Hinted"),
    DISCOVERED("Discovered"),
    SURVEYED("Surveyed");

    private final String label;

    Discovery(String label) {
        this.label = label;
    }

    @JsonValue
    @Override
    public String toString() {
        return label;
    }
}
