package dev.landwright.facts.matched;

import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.play.ControlRoute;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.Tenure;

/** {@code Standing} in a rule: what play has made of the Location, with each channel as a number. */
public record StandingFact(
        @RuleField(value = "How well the Location is known.", ids = Knowledge.LADDER)
        Knowledge knowledge,

        @RuleField("The firmest hold that the faction has on it.")
        ControlState control,

        @RuleField("Whether it is the faction's own, another's or nobody's.")
        Tenure tenure,

        @RuleField("The faction that holds it, or empty.") String owner,

        @RuleField("Whether the faction has an outpost there, claimed or not.")
        boolean outpost,

        @RuleField("Whether secured land joins it to the Core.")
        ControlRoute route,

        @RuleField(value = "Its designation, or empty.", ids = "play.designations")
        String designation,

        Numbered channels)
        implements Numbered {
    @Override
    public double number(int index) {
        return channels.number(index);
    }
}
