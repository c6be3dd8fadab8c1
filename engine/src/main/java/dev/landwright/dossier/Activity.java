package dev.landwright.dossier;

import dev.landwright.pack.play.ActivitySource;
import dev.landwright.play.Blocker;
import java.util.List;

/**
 * Something that the character could do, with every reason why they cannot.
 *
 * @param handle that of its Feature or clue; empty if it is on the Location
 * @param costs of one attempt
 * @param needs what the character must have, and keeps
 * @param ticks how long one attempt takes
 * @param progress from 0 to 100
 * @param foundingStep its place in the founding, from 1; 0 if it has none
 * @param outcomes what finishing it brings. Of a Feature that is not surveyed, only the states are told.
 */
public record Activity(
        String locationId,
        String activityId,
        String handle,
        String name,
        String description,
        String family,
        ActivitySource source,
        boolean available,
        List<Blocker> blockers,
        List<Amount> costs,
        List<Amount> needs,
        int ticks,
        double progress,
        boolean repeatable,
        int foundingStep,
        List<Outcome> outcomes) {

    /** So much of a holding. */
    public record Amount(String holding, String name, double amount) {}

    /** One thing that an activity brings. {@code id} is a state, or an id of the pack's. */
    public record Outcome(Kind kind, String id, String name) {
        /** What the id is of. */
        public enum Kind {
            KNOWLEDGE,
            SEARCH,
            STAGE,
            SITE,
            CONTROL,
            DESIGNATION,
            REWARD,
            FACT,
            CHANNEL,
            FOUNDING
        }
    }
}
