package dev.landwright.dossier;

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
 * @param status the summary of its three states
 * @param knownFacts its quality, strength and risk, once it is surveyed
 * @param unknowns those of them that are not known yet
 * @param progress that of its most advanced unfinished activity, from 0 to 100
 * @param risks the harm that it does until it is handled
 * @param blockers those of all its activities, each once
 * @param outcomes those of all its activities, each once
 * @param effects what it does to channels now
 */
public record FeatureDossier(
        String locationId,
        String handle,
        String label,
        String templateId,
        String description,
        Named family,
        Stage status,
        Discovery discoveryState,
        Handling handledState,
        SiteState siteConversionState,
        Map<String, Double> knownFacts,
        List<String> unknowns,
        double progress,
        List<Risk> risks,
        List<Blocker> blockers,
        List<Activity> activities,
        List<Activity.Outcome> outcomes,
        List<Contribution> effects) {

    /** {@code subject} is the fact that it spreads, or else empty. */
    public record Risk(Kind kind, String subject) {
        /** How an unhandled Feature does harm. */
        public enum Kind {
            HOSTILE,
            BARS_ROUTE,
            SPREADS,
            ESCALATES
        }
    }
}
