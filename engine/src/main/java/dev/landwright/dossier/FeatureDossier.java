package dev.landwright.dossier;

import dev.landwright.location.Point;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.SiteState;
import dev.landwright.pack.play.Stage;
import dev.landwright.play.Blocker;
import dev.landwright.play.Contribution;
import java.util.List;
import java.util.Map;

/**
 * A discovered Feature as the player knows it.
 *
 * @param handle unique in its Location, and the same for the whole game
 * @param point where it stands, inside its Location
 * @param status the summary of its three states
 * @param knownFacts its quality, strength and risk, once it is surveyed
 * @param unknowns those of them that are not known yet
 * @param data the game's own values, as far as they are known
 * @param progress that of its most advanced unfinished activity, from 0 to 100
 * @param risks the harm that it does until it is handled
 * @param blockers those of all its activities, each once
 * @param outcomes those of all its activities, each once
 * @param effects what it does to channels now
 * @param effectIds the ids of the modifiers among them, each once
 */
public record FeatureDossier(
        String locationId,
        String handle,
        String label,
        String templateId,
        String description,
        Named family,
        Point point,
        Stage status,
        Discovery discoveryState,
        Handling handledState,
        SiteState siteConversionState,
        Map<String, Double> knownFacts,
        List<String> unknowns,
        Map<String, Object> data,
        double progress,
        List<Risk> risks,
        List<Blocker> blockers,
        List<Activity> activities,
        List<Activity.Outcome> outcomes,
        List<Contribution> effects,
        List<String> effectIds) {

    /** {@code subject} is the fact that it spreads or the name of how it strikes, or else empty. */
    public record Risk(Kind kind, String subject) {
        /** How an unhandled Feature does harm. */
        public enum Kind {
            HOSTILE,
            BARS_ROUTE,
            SPREADS,
            ESCALATES,
            /** On entering its Location, or on staying there. */
            STRIKES
        }
    }
}
