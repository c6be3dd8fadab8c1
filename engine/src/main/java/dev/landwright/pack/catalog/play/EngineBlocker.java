package dev.landwright.pack.catalog.play;

import java.util.Locale;

/** The refusals that the engine makes whatever the rules say. A pack may word each under its blockers. */
public enum EngineBlocker {
    NOT_OFFERED("{subject} is not on offer."),
    LACKS("{subject}: {needed} needed, {actual} held."),
    EARLIER_STEP("First: {subject}."),
    ALREADY_FOUNDED("The Core is founded already."),
    NO_ROUTE("No way there is known."),
    ROUTE_BARRED("Barred by {subject}."),
    ROUTE_UNSAFE("{subject} is too unsafe: {actual}, with {needed} needed."),
    ROUTE_UNCHARTED("{subject} must be {needed} before a route crosses it."),
    ROUTE_AT_SEA("No harbour or ferry carries the route across {subject}."),
    UNCLAIMABLE("To be claimed, land needs {needed}, and this has {actual}."),
    NEEDS_VESSEL("Water cannot be crossed without: {subject}."),
    FOREIGN_LAND("This land is held by {subject}."),
    GAME_OVER("The game is over: {subject}."),
    BREAKS_INVARIANT("{subject}");

    private final String wording;

    EngineBlocker(String wording) {
        this.wording = wording;
    }

    /** For a pack that gives none. */
    public String wording() {
        return wording;
    }

    /** Its code, such as {@code not-offered}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
