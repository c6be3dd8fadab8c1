package dev.landwright.location.finished;

import dev.landwright.location.adopt.SuppliedLocations;
import dev.landwright.terrain.Provenance;
import java.util.List;

/** A world's worth of {@link FinishedLocation}s. Immutable. They are checked against the pack when a world is made. */
public interface FinishedLocations {

    /** The order of the list decides nothing. */
    static FinishedLocations of(List<FinishedLocation> locations) {
        return SuppliedLocations.of(locations);
    }

    /** Lists as supplied every fact that any of the Locations gives. */
    Provenance provenance();
}
