package dev.landwright.citadel;

import java.util.List;

/**
 * What a citadel makes, in the same span of the host's time as its upkeep is for. It is worked out, never stored.
 *
 * @param yields in the order of the buildings, and for each by good
 * @param totals by good: each that is made, and the one that upkeep is paid in
 */
public record Output(List<Yield> yields, List<Total> totals) {

    /**
     * One good from one building.
     *
     * @param at the building's top left plot
     * @param amount the sum of what the lines add, times all their factors
     */
    public record Yield(String building, Spot at, String good, double amount, List<Line> lines) {}

    /**
     * One line of a breakdown. It either adds or multiplies, and one that would change nothing is left out.
     *
     * @param source what it comes from, in words for the player
     */
    public record Line(Cause cause, String source, double add, double times) {}

    /** What a line is about, in the order in which lines come. */
    public enum Cause {
        BUILDING,
        DEPOSIT,
        TERRAIN,
        FEATURE,
        AXIS,
        /** The buildings draw more power than there is. */
        POWER,
        /** The site's own draw of power leaves the buildings short, or shorter. */
        SPRAWL_TAX
    }

    /**
     * One good over the whole citadel.
     *
     * @param upkeep of the buildings
     * @param sprawlTax the upkeep of the plots
     * @param net what is made less those two, which may be below 0
     */
    public record Total(String good, double made, double upkeep, double sprawlTax, double net) {}
}
