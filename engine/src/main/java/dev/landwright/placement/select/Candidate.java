package dev.landwright.placement.select;

import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.placement.Score;
import org.jspecify.annotations.Nullable;

/** A template at a Location where its gate is open, and how it has fared. It holds references, and makes no text. */
public final class Candidate {
    public final FeatureTemplate template;
    public final int location;
    final double suitability;
    final double noise;
    Preferences.Leaning verdict = Preferences.Leaning.NEUTRAL;
    /** What the synergy rules give it with no Feature nearby. */
    double ownSynergy = 1;

    double spacingPenalty = 1;
    double rarityModifier = 1;

    /** Whether it was placed because a count called for it. */
    boolean owed;

    /** Null while it is still in the running. */
    @Nullable
    Outcome outcome;
    /** The lot that left it out, the budget that was full, or the Feature that stood in its way. */
    @Nullable
    Object obstacle;

    Candidate(FeatureTemplate template, int location, double suitability, double noise) {
        this.template = template;
        this.location = location;
        this.suitability = suitability;
        this.noise = noise;
    }

    public double staticScore() {
        return suitability * noise * verdict.bias();
    }

    /** The score without the rarity modifier, which it shares with its whole lane. */
    double localScore() {
        return staticScore() * verdict.synergy() * spacingPenalty;
    }

    boolean isFavouredByAFeature() {
        return verdict.synergy() > ownSynergy;
    }

    public Score score() {
        return new Score(
                1,
                suitability,
                rarityModifier,
                noise,
                spacingPenalty,
                verdict.bias() * verdict.synergy(),
                verdict.synergy());
    }
}
