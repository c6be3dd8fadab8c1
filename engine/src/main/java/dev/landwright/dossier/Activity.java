package dev.landwright.dossier;

import dev.landwright.pack.play.ActivitySource;
import dev.landwright.pack.play.ModifierScope;
import dev.landwright.play.Blocker;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that the character could do, with every reason why they cannot.
 *
 * @param handle that of its Feature or clue; empty if it is on the Location
 * @param costs of one attempt
 * @param attempts how many more it takes to finish; null while the pace of the work is not known
 * @param totalCosts of all those attempts; null if their number is
 * @param needs what the character must have, and keeps
 * @param trains what each attempt teaches
 * @param ticks how long one attempt takes
 * @param progress from 0 to 100
 * @param foundingStep its place in the founding, from 1; 0 if it has none
 * @param chainId the founding or the quest that it is a step of, or null
 * @param outcomes what finishing it brings. Of a Feature that is not surveyed, only the states are told.
 * @param risks what is known to strike during an attempt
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
        @Nullable Integer attempts,
        @Nullable List<Amount> totalCosts,
        List<Amount> needs,
        List<Amount> trains,
        int ticks,
        double progress,
        boolean repeatable,
        int foundingStep,
        @Nullable String chainId,
        List<Outcome> outcomes,
        List<Risk> risks) {

    /** So much of a holding. */
    public record Amount(String holding, String name, double amount) {}

    /**
     * One of the pack's triggers that an attempt may fire.
     *
     * @param handle that of the Feature that it comes from, or empty
     * @param chance from 0 to 1; null if it is not known
     * @param spoils whether the attempt then does no work
     */
    public record Risk(
            String triggerId,
            String name,
            String handle,
            @Nullable Double chance,
            boolean spoils,
            List<Outcome> outcomes) {}

    /**
     * One thing that an activity brings.
     *
     * @param id a state, or an id of the pack's
     * @param amount what is added to the holding, fact or channel, which may be negative; null if that is not known, or it is no number
     * @param times what a channel is multiplied by besides; null if it is not, or that is not known
     * @param scope where a channel changes; null for any other kind
     */
    public record Outcome(
            Kind kind,
            String id,
            String name,
            @Nullable Double amount,
            @Nullable Double times,
            @Nullable ModifierScope scope) {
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
