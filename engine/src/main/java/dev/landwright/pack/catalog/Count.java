package dev.landwright.pack.catalog;

import static java.util.Objects.requireNonNullElse;

import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.wording.Numbers;
import dev.landwright.yaml.Between;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How many Features there are in each part of a scope. It never says where: scores do. */
public record Count(
        Position position,

        @Doc("The parts that are counted, each on its own. Default: world, or location if within is stated.") @Nullable
        Scope per,

        @Doc("With each Location, all that lies within so many hops of it is counted.")
        @Default("0")
        @Range(min = 0, max = 6)
        int within,

        @Doc("Exactly so many.") @Nullable @Range(min = 0, max = Count.MOST, whole = true)
        Between number,

        @Doc("One for every so many Locations where the gate is open.") @Nullable @Range(min = 1, max = Count.MOST)
        Between oneIn,

        @Doc("The fewest. They are placed before other Features, and a shortfall is reported with its cause.")
        @Default("0")
        @Range(min = 0, max = Count.MOST)
        int least,

        @Doc(
                "So many are placed before other Features where the land allows, so that higher scores do not crowd them out. Fewer is no shortfall.")
        @Default("0")
        @Range(min = 0, max = Count.MOST)
        int first,

        @Doc("The most.") @Nullable @Range(min = 0) Integer most,

        @Doc("The most for each 1,000 Locations, rounded up.") @Nullable @Range(min = 0, max = 10_000)
        Double budget,

        @Doc("The share of the parts that may have any: 0.3 is about 30%.") @Default("1") @Range(min = 0, max = 1)
        double chance) {

    static final int MOST = 100_000;
    private static final String REPLACING = " To replace a base pack's count and not add to it, write yours in [ ].";

    public static Count ofBudget(Position at, Scope per, double budget) {
        return new Count(at, per, 0, null, null, 0, 0, null, budget, 1);
    }

    static Count ofMost(Position at, Scope per, int most) {
        return new Count(at, per, 0, null, null, 0, 0, most, null, 1);
    }

    static Count ofLeast(Position at, Scope per, int least) {
        return new Count(at, per, 0, null, null, least, 0, null, null, 1);
    }

    Count onlyFirst() {
        return new Count(position, per, within, null, null, 0, first, null, null, 1);
    }

    /** Whether it sets a minimum for each part of that scope, which no chance or draw of the same scope can waive. */
    public boolean guarantees(Scope each) {
        return least > 0 && chance == 1 && scope() == each;
    }

    public Scope scope() {
        return per != null ? per : within > 0 ? Scope.LOCATION : Scope.WORLD;
    }

    /** Whether it can call for Features, and not only limit them. */
    public boolean demands() {
        return least > 0 || first > 0 || number != null || oneIn != null;
    }

    /** The fewest that a part must have, on any map. */
    public int floor() {
        return Math.max(least, number == null ? 0 : Math.min((int) number.least(), ceiling()));
    }

    /** The most that a part may have, on any map. */
    public int ceiling() {
        int stated = Math.min(
                requireNonNullElse(most, Integer.MAX_VALUE), number == null ? Integer.MAX_VALUE : (int) number.most());
        return chance == 0 ? 0 : Math.max(least, budget != null && budget == 0 ? 0 : stated);
    }

    void check(Problems problems) {
        if (!demands() && most == null && budget == null && chance == 1) {
            problems.add(
                    position,
                    "This count says nothing. Give it a number, oneIn, least, first, most, budget or chance.");
        }
        if (number != null && oneIn != null) {
            problems.add(position, "number and oneIn both say how many there are. Keep one of them." + REPLACING);
        }
        if (first > 0 && (number != null || oneIn != null)) {
            problems.add(
                    position,
                    "All that number or oneIn calls for comes before other Features. Take out first." + REPLACING);
        }
        if (number != null && !number.isWhole()) {
            problems.add(position, "number must be whole. For a Feature that only some worlds have, add a chance.");
        }
        if (most != null && most < floorAsWritten()) {
            problems.add(position, "most is " + most + ", but this count asks for at least " + floorAsWritten() + ".");
        }
        if (within > 0 && scope() != Scope.LOCATION) {
            problems.add(position, "within counts around each Location, so it cannot go with per: " + per + ".");
        }
        boolean rolls = chance < 1 || oneIn != null || (number != null && number.least() < number.most());
        if (rolls && scope() == Scope.LOCATION) {
            problems.add(
                    position,
                    "This would be a roll for each Location, and it is scores that decide where Features stand."
                            + " Use chance, oneIn or a range per province, or a wider scope.");
        }
    }

    private int floorAsWritten() {
        return Math.max(least, number == null ? 0 : (int) number.least());
    }

    /** As in "at least 1 and at most 3 in each Region". */
    @Override
    public String toString() {
        List<String> terms = new ArrayList<>();
        Optional.ofNullable(number).ifPresent(stated -> terms.add(stated.toString()));
        Optional.ofNullable(oneIn).ifPresent(rate -> terms.add("one in " + rate + " Locations that pass the gate"));
        if (least > 0) {
            terms.add("at least " + least);
        }
        if (first > 0) {
            terms.add(first + " ahead of the queue");
        }
        Optional.ofNullable(most).ifPresent(stated -> terms.add("at most " + stated));
        Optional.ofNullable(budget)
                .ifPresent(rate -> terms.add("at most " + Numbers.exact(rate) + " for each 1,000 Locations"));
        String where = within > 0
                ? " within " + Numbers.count(within, "hop") + " of each Location"
                : scope() == Scope.WORLD ? " in the world" : " in each " + scope().noun();
        return (terms.isEmpty() ? "any number" : String.join(" and ", terms))
                + where
                + (chance < 1 ? ", with a chance of " + Numbers.text(100 * chance) + "%" : "");
    }
}
