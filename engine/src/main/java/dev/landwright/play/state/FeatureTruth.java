package dev.landwright.play.state;

import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.SiteState;

/**
 * A Feature as it really is, whoever has seen it.
 *
 * @param id names its first template, so it is not for a player's eyes
 * @param slot the start's reservation that it fills, or empty
 * @param shows how well it is known to anyone who sights its Location
 * @param age the ticks for which its pressure has worked unresisted
 */
public record FeatureTruth(
        String id,
        String templateId,
        String slot,
        double strength,
        double quality,
        double risk,
        Discovery shows,
        Handling handling,
        String site,
        SiteState siteState,
        double age) {

    /** One that nobody has touched. */
    public static FeatureTruth fresh(
            String id, String templateId, String slot, double strength, double quality, double risk, Discovery shows) {
        return new FeatureTruth(
                id, templateId, slot, strength, quality, risk, shows, Handling.UNHANDLED, "", SiteState.NONE, 0);
    }

    /** Its true state, with this much known of it. */
    public Axes axes(Discovery discovery) {
        return new Axes(discovery, handling, site, siteState);
    }

    /** Whether it still does whatever it did before anyone came. */
    public boolean active() {
        return axes(shows).active();
    }

    public FeatureTruth with(Axes next) {
        return new FeatureTruth(
                id,
                templateId,
                slot,
                strength,
                quality,
                risk,
                shows,
                next.handling(),
                next.site(),
                next.siteState(),
                age);
    }

    public FeatureTruth aged(double next) {
        return new FeatureTruth(id, templateId, slot, strength, quality, risk, shows, handling, site, siteState, next);
    }
}
