package dev.landwright.play;

import dev.landwright.pack.play.Axes;
import dev.landwright.placement.Feature;

/**
 * A Feature as play has left it.
 *
 * @param id names its first template, so it is not for a player's eyes
 * @param slot the start's reservation that it fills, or empty
 * @param handle what players know it by in its Location; empty until it is noticed. Handles are given in the order of
 *     noticing, so they tell nothing of what is still Hidden.
 * @param age the ticks for which its pressure has worked unresisted
 */
public record FeatureState(
        String id,
        String templateId,
        String slot,
        double strength,
        double quality,
        double risk,
        Axes axes,
        String handle,
        double age,
        Work work) {

    static FeatureState of(Feature feature) {
        String slot = feature.origin().anchorId().isEmpty() ? feature.origin().reservation() : "";
        return new FeatureState(
                feature.id(),
                feature.templateId(),
                slot,
                feature.strength(),
                feature.quality(),
                feature.risk(),
                Axes.untouched(feature.discovery()),
                "",
                0,
                Work.NONE);
    }

    public boolean noticed() {
        return !handle.isEmpty();
    }

    /** Whether the player has noticed it and knows what it is. */
    public boolean known() {
        return noticed() && axes.identified();
    }

    FeatureState with(Axes next) {
        return new FeatureState(id, templateId, slot, strength, quality, risk, next, handle, age, work);
    }

    FeatureState with(Work next) {
        return new FeatureState(id, templateId, slot, strength, quality, risk, axes, handle, age, next);
    }

    FeatureState withHandle(String next) {
        return new FeatureState(id, templateId, slot, strength, quality, risk, axes, next, age, work);
    }

    FeatureState aged(double next) {
        return new FeatureState(id, templateId, slot, strength, quality, risk, axes, handle, next, work);
    }
}
