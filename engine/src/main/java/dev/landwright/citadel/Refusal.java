package dev.landwright.citadel;

/** A move that the grid does not allow. The message is fit to show a player, and tells nothing of fogged plots. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Why, for a host that words its own messages. */
    public enum Reason {
        NO_PLOT,
        FOGGED,
        CUT_OFF,
        HAZARD,
        OCCUPIED,
        NO_BUILDING,
        BUILDING_AT_MAX_LEVEL,
        NOTHING_TO_CLEAR,
        FUNDS,
        AT_HARD_CAP,
        BUILDINGS_LACKING,
        POPULATION,
        UPGRADE_UNDER_WAY,
        NO_UPGRADE,
        TOO_EARLY,
        NO_ROOM
    }

    private final Reason reason;

    public Refusal(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
