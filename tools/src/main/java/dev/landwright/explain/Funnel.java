package dev.landwright.explain;

import dev.landwright.placement.select.Outcome;
import java.util.List;

/**
 * How all the Locations of a world narrow to those that hold a template.
 *
 * @param counts each count that bears on it and what that came to, and then its shortfalls, in sentences
 * @param stages each way in which Locations were lost, and how many were left after it
 * @param pastGate how many of those lost at the gate hold it all the same, by hand
 * @param conditions each condition of its gate, with how many Locations of the right kind meet it
 * @param placed best first, and then those past the gate
 * @param runnersUp the best Locations where its gate is open and it lost
 * @param nearestToGate the Locations that come nearest to opening its gate
 * @param warnings where the stored world and the pack in hand disagree
 */
public record Funnel(
        String templateId,
        int locations,
        int budget,
        List<String> counts,
        List<Stage> stages,
        int pastGate,
        List<Passes> conditions,
        List<Entry> placed,
        List<Entry> runnersUp,
        List<Entry> nearestToGate,
        List<String> warnings) {

    public record Stage(Outcome outcome, int lost, int left) {}

    /** {@code forbids} is as in {@link RuleTrace}. */
    public record Passes(String rule, boolean forbids, String condition, Span at, int locations) {}

    /** {@code rank} is as in {@link FeatureExplanation}; {@code failed} holds the conditions that shut its gate. */
    public record Entry(
            String locationId,
            String locationName,
            int rank,
            double staticScore,
            String reason,
            List<ConditionTrace> failed) {}
}
