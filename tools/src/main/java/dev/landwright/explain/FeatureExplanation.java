package dev.landwright.explain;

import dev.landwright.placement.Score;
import dev.landwright.placement.select.Outcome;
import java.util.List;
import java.util.Map;

/**
 * Why a template is or is not at a Location.
 *
 * @param reason a sentence that names the budget, neighbour or rival
 * @param rivalIds the Features that kept it out
 * @param score its six factors when it won or lost
 * @param rank by static score among the {@code candidates}, from 1; 0 if its gate is closed
 * @param candidates at how many Locations its gate is open
 * @param suitability what each weighted fact adds to that factor, greatest first
 * @param data the game's own values that it has here, or would have
 * @param gate the rules that allow or forbid it
 * @param rules the bias, synergy and conflict rules that bore on it, and those that it waited for in vain
 * @param warnings where the stored world and the pack in hand disagree
 */
public record FeatureExplanation(
        String templateId,
        String locationId,
        String locationName,
        Outcome outcome,
        String reason,
        List<String> rivalIds,
        Score score,
        double totalScore,
        double staticScore,
        int rank,
        int candidates,
        List<Share> suitability,
        Map<String, Object> data,
        List<RuleTrace> gate,
        List<RuleTrace> rules,
        List<String> warnings) {

    public record Share(String fact, double value, double weight, double share) {}
}
