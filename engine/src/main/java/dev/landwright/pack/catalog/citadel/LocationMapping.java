package dev.landwright.pack.catalog.citadel;

import dev.landwright.expression.Formula;
import dev.landwright.source.Position;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Ref;
import java.util.Map;

/** Formulas over a Location's facts. In each group the highest score wins, and a tie goes to the first id by name. */
public record LocationMapping(
        Position position,

        @Doc("Rounded, and kept within the sizes.") @Ref("facts")
        Formula size,

        @Doc("A score for each. The highest wins, and a tie goes to the first id by name.")
        Map<@Ref("citadel.planetTypes") String, @Ref("facts") Formula> planetTypes,

        @Doc("A score for each, chosen in the same way.")
        Map<@Ref("citadel.terrains") String, @Ref("facts") Formula> terrains,

        @Doc("There is no characteristic hazard unless one scores above 0.")
        Map<@Ref("citadel.hazards") String, @Ref("facts") Formula> hazards) {}
