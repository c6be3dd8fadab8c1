package dev.landwright.dossier;

import dev.landwright.location.Crossing;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.play.ActivitySource;
import dev.landwright.pack.play.ControlRoute;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.SiteState;
import dev.landwright.play.Blocker;
import dev.landwright.play.Contribution;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A Location as the player knows it. Of an Unknown one, only the id is filled in.
 *
 * @param surveyProgress from 0 to 100
 * @param lastVisitedTick null if the character has never been there
 * @param derivedClass the first of {@code classes}
 * @param classes those that follow from known facts, as do {@code tags}
 * @param facts the known ones but resources, in the order of their names
 * @param data the game's own values of {@code derivedClass}, as far as they follow from known facts
 * @param hiddenFeatureCountEstimate a guess from known facts, which never looks at what is Hidden
 * @param visibleFeatureIds the handles of {@code features}
 * @param hintedFeatureIds the handles of {@code hints}
 * @param threatIds the handles of the visible Features that are a threat now
 * @param activities every heading, each with what is listed under it
 */
public record LocationDossier(
        String locationId,
        @Nullable String name,
        @Nullable LocationKind kind,
        String knowledgeState,
        double surveyProgress,
        @Nullable Long lastVisitedTick,
        boolean actorPresent,
        @Nullable Named derivedClass,
        List<Named> classes,
        List<String> tags,
        Map<String, Double> facts,
        Map<String, Object> data,
        @Nullable Double knownThreat,
        List<Resource> knownResources,
        int hiddenFeatureCountEstimate,
        List<String> visibleFeatureIds,
        List<String> hintedFeatureIds,
        List<String> threatIds,
        List<FeatureDossier> features,
        List<Hint> hints,
        List<Site> sites,
        List<Channel> channels,
        Control control,
        List<Approach> approaches,
        Map<ActivitySource, List<Activity>> activities) {

    /** A resource: nothing is known of it, or a sign, or its level. */
    public record Resource(
            String id,
            String name,
            @Nullable String sign,
            @Nullable String level) {}

    /** A clue to a Feature that is not yet discovered. */
    public record Hint(String handle, String label) {}

    /**
     * The place that a Feature has become.
     *
     * @param handle that of its Feature
     * @param linkedThreatIds the handles of the threats that hold it or lie about it
     */
    public record Site(
            String handle,
            String siteId,
            String name,
            String description,
            SiteState state,
            boolean dungeon,
            List<String> linkedThreatIds) {}

    /**
     * A channel's value, and the lines of its tooltip.
     *
     * @param uncapped what the base and the modifiers come to; {@code value} is that, kept from {@code min} to {@code max}
     */
    public record Channel(
            String id,
            String name,
            String description,
            double value,
            double base,
            List<Contribution> modifiers,
            double uncapped,
            double min,
            double max) {}

    /**
     * The player's hold on the Location.
     *
     * @param ownerId the faction that holds it, or null
     * @param routeBlockers what stands in the way if the route is Blocked
     */
    public record Control(
            ControlState controlState,
            @Nullable String ownerId,
            boolean outpost,
            @Nullable Named designationType,
            @Nullable String districtId,
            ControlRoute controlRouteState,
            List<Blocker> routeBlockers) {}

    /** The way from this Location to one neighbour. {@code ticks} go by what is known, and are null if that is Unknown. */
    public record Approach(
            String locationId,
            @Nullable String name,
            String knowledgeState,
            double distanceMetres,
            @Nullable Integer ticks,
            @Nullable Crossing crossing,
            List<Blocker> blockers) {}

    /** The activities under all headings. */
    public List<Activity> allActivities() {
        return activities.values().stream().flatMap(List::stream).toList();
    }
}
