package dev.landwright.studio;

import dev.landwright.citadel.Citadel;
import dev.landwright.citadel.Spot;
import dev.landwright.citadel.Steward;
import io.javalin.http.BadRequestResponse;
import org.jspecify.annotations.Nullable;

/** One move on a citadel, as a request states it. Each action reads only the keys that it needs. */
record CitadelMove(
        @Nullable Action action,
        @Nullable Place at,
        @Nullable Place to,
        @Nullable String building,
        boolean turned,
        @Nullable Long funds,
        @Nullable Long population,
        @Nullable Long now,
        @Nullable Integer level) {

    private static final long LATEST_HOUR = 1L << 62;

    enum Action {
        PLACE,
        UPGRADE_BUILDING,
        REMOVE,
        CLEAR_HAZARD,
        CLEAR_LINK,
        BEGIN_UPGRADE,
        COMPLETE_UPGRADE,
        CANCEL_UPGRADE,
        RISE,
        DEVELOP
    }

    /** Unlike a {@link Spot}, it can tell a missing coordinate from 0. */
    record Place(@Nullable Integer x, @Nullable Integer y) {}

    Citadel madeOn(Citadel citadel) {
        return switch (Json.required(action, "action")) {
            case PLACE -> citadel.place(Json.required(building, "building"), spot(at, "at"), turned);
            case UPGRADE_BUILDING -> citadel.upgradeBuilding(spot(at, "at"));
            case REMOVE -> citadel.remove(spot(at, "at"));
            case CLEAR_HAZARD -> citadel.clearHazard(spot(at, "at"), Json.required(funds, "funds"));
            case CLEAR_LINK -> citadel.clearLink(spot(at, "at"), spot(to, "to"), Json.required(funds, "funds"));
            case BEGIN_UPGRADE ->
                citadel.beginUpgrade(Json.required(population, "population"), hour(Json.required(now, "now")));
            case COMPLETE_UPGRADE -> citadel.completeUpgrade(hour(Json.required(now, "now")));
            case CANCEL_UPGRADE -> citadel.cancelUpgrade();
            case RISE -> risen(citadel);
            case DEVELOP -> Steward.develop(citadel, Json.required(level, "level"));
        };
    }

    /** A whole upgrade as one move, with the people and the hours granted. */
    private static Citadel risen(Citadel citadel) {
        Citadel begun = citadel.view().upgrade() == null ? citadel.beginUpgrade(Long.MAX_VALUE, 0) : citadel;
        return begun.completeUpgrade(Long.MAX_VALUE);
    }

    /** Leaves room to add the hours of any upgrade. */
    static long hour(long now) {
        if (now < -LATEST_HOUR || now > LATEST_HOUR) {
            throw new BadRequestResponse("\"now\" must be within " + LATEST_HOUR + " hours of 0, but is " + now + ".");
        }
        return now;
    }

    private static Spot spot(@Nullable Place given, String key) {
        Place place = Json.required(given, key);
        return new Spot(Json.required(place.x(), key + ".x"), Json.required(place.y(), key + ".y"));
    }
}
