package dev.landwright.facts.matched;

/** {@code Neighbour} in a rule: another Location, seen from the one in hand. */
public final class NeighbourFact extends AtPlace {
    private final LocationFact of;
    private final int hops;

    public NeighbourFact(LocationFact of, Place place, int hops) {
        super(place);
        this.of = of;
        this.hops = hops;
    }

    @RuleField("The Location whose neighbour it is.")
    public LocationFact of() {
        return of;
    }

    @RuleField("How many borders lie between the two.")
    public double hops() {
        return hops;
    }
}
