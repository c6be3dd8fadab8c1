package dev.landwright.placement;

import dev.landwright.wording.Numbers;

/**
 * The six factors of a candidate's score.
 *
 * @param storyBias the product of the bias rules that matched, and of {@code synergy}
 * @param synergy the part of {@code storyBias} that synergy rules gave, after the cap
 */
public record Score(
        double hardGate,
        double suitability,
        double rarityModifier,
        double seededNoise,
        double spacingPenalty,
        double storyBias,
        double synergy) {

    public double total() {
        return hardGate * suitability * rarityModifier * seededNoise * spacingPenalty * storyBias;
    }

    public Score stored() {
        return new Score(
                hardGate,
                Numbers.stored(suitability),
                Numbers.stored(rarityModifier),
                Numbers.stored(seededNoise),
                Numbers.stored(spacingPenalty),
                Numbers.stored(storyBias),
                Numbers.stored(synergy));
    }
}
