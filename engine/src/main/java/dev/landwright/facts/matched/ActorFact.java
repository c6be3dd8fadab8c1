package dev.landwright.facts.matched;

/** {@code Actor} in a rule: the character, with each holding as a number. */
public record ActorFact(
        @RuleField("How far they are from the Location: 0, 1, or 2 for anything further.")
        double distance,

        @RuleField("Whether the Core has been founded.") boolean founded,
        @RuleField("The id of their faction.") String faction,
        Numbered holdings)
        implements Numbered {
    @Override
    public double number(int index) {
        return holdings.number(index);
    }
}
