package dev.landwright.pack.catalog;

import dev.landwright.expression.Formula;
import dev.landwright.source.Position;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Ref;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What maps show besides the colours of classes and the symbols of families. */
public record MapStyle(
        @Doc("The colour of the story's zones, in quotes.") @Default("#f5d76e")
        String zoneColour,

        @Doc("Facts that are painted over the land, in the order of their ids.")
        Map<String, Stain> stains,

        @Doc("Lines through the busiest land. A world stores them, and maps draw them dashed.") @Nullable
        Roads roads,

        Position position) {

    /** The land Locations whose {@code traffic} is at least {@code from} are joined. */
    public record Roads(
            @Doc("What the legend calls one.") String name,
            @Doc("How busy a Location is.") @Ref("facts") Formula traffic,

            @Doc("The traffic at which a Location is on a road.")
            double from) {}

    /** A hatched colour. */
    public record Stain(
            @Id String id,
            Position position,
            @Doc("What the legend calls it.") String name,
            @Doc("In quotes, as in \"#7fa650\".") String colour,

            @Doc("How strong it is in a Location, from 0 to 1.") @Ref("facts")
            Formula strength) {}
}
