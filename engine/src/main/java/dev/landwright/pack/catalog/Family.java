package dev.landwright.pack.catalog;

import dev.landwright.source.Position;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Range;
import java.util.List;
import java.util.Locale;

/** A group of Feature templates that share a budget and a map symbol. */
public record Family(
        @Id String id,
        Position position,
        @Doc("The name that players see.") String name,
        @Default("") String description,

        @Doc("The most Features of the family for each 1,000 Locations.") @Default("1000") @Range(min = 0, max = 10_000)
        double budget,

        @Doc("How many Features its templates have between them.")
        List<Count> count,

        @Doc("Its shape on maps.") @Default("circle") Symbol symbol,

        @Doc("Its colour on maps, in quotes, as in \"#7fa650\".") @Default("#555555")
        String colour) {

    /** The shapes that maps can draw. */
    public enum Symbol {
        CIRCLE,
        SQUARE,
        DIAMOND,
        TRIANGLE,
        HEXAGON,
        STAR,
        CROSS,
        DROP,
        LEAF,
        TREE,
        HOUSE,
        TOWER,
        FLAG,
        FLAME,
        ARROW,
        SHIELD;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
