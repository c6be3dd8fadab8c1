package dev.landwright.facts.matched;

import dev.landwright.pack.Discovery;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.SiteState;
import java.util.Map;

/** {@code Feature} in an activity rule: one that the player has discovered in the Location. Rules see no others. */
public record FeatureFact(
        @RuleField("What the player's view calls it; unique in the Location.")
        String handle,

        @RuleField(value = "Its template.", ids = "features")
        String template,

        @RuleField(value = "Its template's family.", ids = "families")
        String family,

        @RuleField("What players call it now.") String label,
        @RuleField("How well it is known.") Discovery discovery,
        @RuleField("What has been done about it.") Handling handling,

        @RuleField(value = "The Site that it has become, or empty.", ids = "play.sites")
        String site,

        @RuleField("The state of that Site.") SiteState siteState,

        @RuleField("Whether it has been dealt with, or has come to an end.")
        boolean handled,

        @RuleField("Whether its template is a threat until handled.")
        boolean hostile,

        Map<String, Object> data)
        implements WithData {

    /** Stands for the Feature of an activity that has none. */
    public static final FeatureFact NONE = clue("", Discovery.HIDDEN);

    /** A Feature of which nothing may be told. */
    public static FeatureFact clue(String handle, Discovery discovery) {
        return new FeatureFact(
                handle, "", "", "", discovery, Handling.UNHANDLED, "", SiteState.NONE, false, false, Map.of());
    }
}
