package dev.landwright.pack.catalog;

import dev.landwright.pack.Discovery;
import dev.landwright.pack.PlacedBy;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A slot that the story keeps for one Feature, near the start or a source. The Feature obeys its gate, spacing and
 * conflicts, but needs no budget and brings its own capacity.
 */
public record Reservation(
        @Id String id,
        Position position,

        @Doc("The templates that can fill it; the best suited one does.")
        List<@Ref("features") String> anyOf,

        @Doc("How many hops away it may be; 0 is the same Location.") @Default("0") @Range(min = 0, max = 6)
        int within,

        @Doc("The state in which the Feature begins. Default: its template's.") @Nullable
        Discovery discovery) {

    /** Whether a Feature of this template that begins in this state fills it. */
    public boolean accepts(String template, Discovery state) {
        return anyOf.contains(template) && (discovery == null || discovery == state);
    }

    void check(Catalog catalog, Problems problems) {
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
