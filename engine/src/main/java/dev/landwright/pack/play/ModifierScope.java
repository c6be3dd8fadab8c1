package dev.landwright.pack.play;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Where a modifier applies. That of the settlement is the Location of the Core. */
public enum ModifierScope {
    LOCATION,
    DISTRICT,
    PROVINCE,
    REGION,
    SETTLEMENT;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
