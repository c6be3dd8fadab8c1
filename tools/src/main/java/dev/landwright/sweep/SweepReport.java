package dev.landwright.sweep;

import dev.landwright.placement.Fairness;
import dev.landwright.problem.Problem;
import java.util.List;
import java.util.Map;

/**
 * How a pack behaved over some seeds. Every figure is over the worlds that could be made.
 *
 * @param features how many a world has
 * @param landByFeatureCount the percentage of land Locations that hold 0, 1, 2, and 3 or more Features
 * @param fairness by id; empty unless the worlds have several starts
 * @param templates by id
 * @param neverPlaced but for those with a budget of 0
 * @param shortfalls templates and families that some world has fewer of than a count asks for
 * @param unfilledBudgets least filled first
 * @param rulesNeverFired of those that make a world
 * @param play one for each policy that was played
 */
public record SweepReport(
        int formatVersion,
        String pack,
        List<WorldRow> worlds,
        List<Failure> failures,
        Spread locations,
        Spread features,
        List<Spread> landByFeatureCount,
        List<FairnessRow> fairness,
        List<ClassRow> classes,
        List<TemplateRow> templates,
        List<Lack> neverPlaced,
        List<Lack> shortfalls,
        List<Lack> unfilledBudgets,
        List<IdleRule> rulesNeverFired,
        List<PlayReport> play) {
    static final int VERSION = 1;

    /** One world; {@code counts} has every template, by id. */
    public record WorldRow(
            long seed,
            int locations,
            int landLocations,
            int features,
            List<Double> landByFeatureCount,
            Map<String, Integer> counts,
            List<Fairness> fairness) {}

    /**
     * One measure of fairness.
     *
     * @param percent what the worst start of a world scores, as a percentage of the best
     * @param leastFairSeed the world in which that is lowest
     */
    public record FairnessRow(String measure, Spread percent, Spread worst, Spread best, long leastFairSeed) {}

    /** A seed that gave no valid world, as when no Location can be the start. */
    public record Failure(long seed, List<Problem> problems, String command) {}

    /** {@code share} is the percentage of a world's Locations that show the class. */
    public record ClassRow(String id, String colour, Spread share) {}

    /**
     * One template.
     *
     * @param budget its mean
     * @param filled the percentage of its budgets that was used
     * @param worlds how many have it
     * @param followsLand the correlation, over the worlds, of its count with the number of Locations that suit it
     */
    public record TemplateRow(
            String id, String family, Spread count, double budget, double filled, int worlds, double followsLand) {}

    /**
     * A template that fell short of something.
     *
     * @param worlds in how many
     * @param seed the one where it fell furthest, which the counts, the cause and the command are about
     */
    public record Lack(String template, int worlds, long seed, int placed, int wanted, String cause, String command) {
        Lack in(int count) {
            return new Lack(template, count, seed, placed, wanted, cause, command);
        }

        /** The world where it fell furthest, in a sentence. */
        String described() {
            return "Seed " + seed + " has " + placed + " of " + wanted + ": " + cause + ".";
        }
    }

    /** {@code command} makes a world in which the rule does not fire, and explains its template if it has one. */
    public record IdleRule(String name, String file, int line, String command) {}
}
