package dev.landwright.placement.select;

import dev.landwright.placement.Score;
import dev.landwright.rules.Rule;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Why a template is or is not at a Location.
 *
 * @param reason a sentence that names the budget, neighbour or rival
 * @param rivalIds the Features that kept it out
 * @param score when it won or lost
 * @param staticScore suitability x noise x bias, by which the candidates of one template rank
 * @param rules the bias, synergy and conflict rules that bore on it
 */
public record Decision(
        String templateId,
        String locationId,
        Outcome outcome,
        String reason,
        List<String> rivalIds,
        Score score,
        double staticScore,
        List<Rule> rules) {

    /** How many have each outcome, in the order of the outcomes and only those that occur. The caller may change it. */
    public static Map<Outcome, Integer> tally(List<Decision> decisions) {
        Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);
        decisions.forEach(decision -> counts.merge(decision.outcome, 1, Integer::sum));
        return counts;
    }
}
