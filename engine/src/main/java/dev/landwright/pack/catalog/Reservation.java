package dev.landwright.pack.catalog;

import dev.landwright.pack.Discovery;
import dev.landwright.pack.PlacedBy;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.wording.Numbers;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A slot that the story keeps for one Feature, near the start or as a clue to another. The Feature obeys its gate, spacing and
 * conflicts, but needs no budget and brings its own capacity.
 */
public record Reservation(
        @Id String id,
        Position position,

        @Doc("The templates that can fill it; the best suited one does.")
        List<@Ref("features") String> anyOf,

        @Doc("How many hops away it may be; 0 is the same Location.")
        @Default("0")
        @Range(min = 0, max = Reservation.MOST_HOPS)
        int within,

        @Doc("For a start: how many Features must fill it.") @Default("1") @Range(min = 1, max = 20)
        int number,

        @Doc("The state in which the Feature begins. Default: its template's.") @Nullable
        Discovery discovery,

        @Doc("For a clue: so many in a row, each within reach of the last and farther from what they lead to.")
        @Default("1")
        @Range(min = 1, max = 8)
        int trail) {

    public static final int MOST_HOPS = 6;
    private static final int LONGEST_TRAIL = 16;

    /** Whether a Feature of this template that begins in this state fills it. */
    public boolean accepts(String template, Discovery state) {
        return anyOf.contains(template) && (discovery == null || discovery == state);
    }

    /** A sentence for when it is a clue of that Feature and finds no place. */
    public String unfilledAt(String featureId) {
        return trail == 1
                ? "None of " + String.join(", ", anyOf) + " can stand within " + Numbers.count(within, "hop") + " of "
                        + featureId + "."
                : "No trail of " + trail + " of " + String.join(", ", anyOf) + ", at most "
                        + Numbers.count(within, "hop") + " apart, can lead to " + featureId + ".";
    }

    void checkAsClue(Catalog catalog, Problems problems) {
        checkChoices(catalog, problems);
        if (number > 1) {
            problems.add(position, "number is for a start's slots. For several clues, write several slots or a trail.");
        }
        if (trail > 1 && within == 0) {
            problems.add(position, "A trail needs the most hops from one clue to the next, as in within: 1.");
        } else if (trail * within > LONGEST_TRAIL) {
            problems.add(position, "trail times within is over the limit of " + LONGEST_TRAIL + " hops. Lower one.");
        }
    }

    void check(Catalog catalog, Problems problems) {
        checkChoices(catalog, problems);
        if (trail > 1) {
            problems.add(position, "A trail leads to a Feature. Put it under the clues of a template.");
        }
    }

    private void checkChoices(Catalog catalog, Problems problems) {
        if (anyOf.isEmpty()) {
            problems.add(position, id + " needs the templates that can fill it, under anyOf.");
        }
        for (String template : anyOf) {
            if (catalog.template(template).placedBy() == PlacedBy.SOURCE) {
                problems.add(position, template + " is a source, so it cannot fill a reservation.");
            }
        }
    }
}
