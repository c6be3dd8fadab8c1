package dev.landwright.placement;

import dev.landwright.rules.Rule;
import java.util.List;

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
        List<Rule> rules) {}
