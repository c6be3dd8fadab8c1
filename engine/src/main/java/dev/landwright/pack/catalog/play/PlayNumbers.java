package dev.landwright.pack.catalog.play;

import dev.landwright.pack.catalog.Catalog;
import java.util.List;
import java.util.stream.Stream;

/** The names that formulas in the play section can read, in one table. */
public final class PlayNumbers {
    /** Those of the Feature in hand, in the order in which the engine gives their values. */
    static final List<String> OF_FEATURE =
            List.of("quality", "strength", "risk", "discoveryDifficulty", "surveyDifficulty", "interactionDifficulty");

    private PlayNumbers() {}

    /** Facts, channels and holdings, each sorted, and then {@link #OF_FEATURE}. */
    public static List<String> all(Catalog catalog, PlayCatalog play) {
        Stream<String> defined = Stream.of(
                        catalog.facts().keySet(),
                        play.channels().keySet(),
                        play.holdings().keySet())
                .flatMap(section -> section.stream().sorted());
        return Stream.concat(defined, OF_FEATURE.stream()).toList();
    }
}
