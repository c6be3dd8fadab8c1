package dev.landwright.pack;

import dev.landwright.pack.citadel.CitadelCatalog;
import dev.landwright.problem.Problems;
import dev.landwright.yaml.Doc;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Every definition and setting of a pack: each component is a top-level key of its YAML files. Maps keep the order of
 * the files, which must decide no result.
 */
public record Catalog(
        Manifest pack,

        @Doc("How a map is cut into Locations, grouped and measured.")
        Scale scale,

        @Doc("How travellers choose their way.") Routes routes,
        @Doc("What the names of places are made of.") Names names,

        @Doc("The numbers that every Location has, by the name that rules and formulas use.")
        Map<String, FactDefinition> facts,

        @Doc("The grids that colonies build on. A pack may have none.") @Nullable
        CitadelCatalog citadel) {

    /** What cannot be told from one value alone. Runs only once every value has been read without a problem. */
    void check(Problems problems) {
        FactChecks.check(facts, problems);
        scale.check(problems);
        routes.check(facts, problems);
        if (citadel != null) {
            citadel.check(problems);
        }
    }
}
