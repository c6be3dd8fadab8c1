package dev.landwright.dossier;

import java.util.List;

/**
 * A Location whose dossier differs between two moments, apart from its activities and the time of the last visit.
 *
 * @param aspects at least one
 */
public record LocationChange(String locationId, List<Aspect> aspects) {
    /** A part of what a faction knows of a Location. */
    public enum Aspect {
        KNOWLEDGE,
        /** Facts and resources. */
        FACTS,
        CLASSES,
        TAGS,
        /** Features, clues and Sites. */
        FEATURES,
        /** The owner, the hold, the designation, the district and the control route. */
        CONTROL,
        CHANNELS,
        /** Which of the faction's characters stand there. */
        CHARACTERS
    }
}
