package dev.landwright.citadel;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.citadel.library.Dice;
import dev.landwright.facts.Facts;
import dev.landwright.pack.Pack;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.problem.ProblemException;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A pack's citadels: rolls expeditions, settles them and opens stored grids. Thread-safe, and worth keeping. An unknown
 * id, a size out of range or a damaged document gets a {@link ProblemException}. Times are hours on the host's clock.
 */
public interface Citadels {

    /** Throws if the pack has no citadel, or a drawing that cannot be read. */
    static Citadels of(Pack pack) {
        return CitadelWorks.of((LoadedPack) pack);
    }

    /** The random source that the command line uses for a seed. */
    static RandomGenerator random(long seed) {
        return Dice.seeded(seed, "citadel").source();
    }

    /** The caps of every site of a class and size. */
    Caps caps(String shapeClass, int size);

    Expedition roll(PlanetProfile profile, RandomGenerator random);

    /**
     * Rolls a class, a template and an overlay.
     *
     * @param seenLately template ids, oldest first. One comes again only when all of its class and size have been seen,
     *     and then it is the one seen longest ago.
     */
    Expedition roll(PlanetProfile profile, RandomGenerator random, List<String> seenLately);

    /** Rolls a template of the given class, and an overlay. */
    Expedition rollInClass(String shapeClass, PlanetProfile profile, RandomGenerator random, List<String> seenLately);

    /** Rolls only an overlay. The template decides the size. */
    Expedition rollOnTemplate(String templateId, PlanetProfile profile, RandomGenerator random);

    /** A citadel at level 1, with that level's key buildings standing. */
    Citadel settle(Expedition expedition, long now);

    /** Settles into a document that the host already keeps, whose keys stay beside the grid's. */
    Citadel settle(Expedition expedition, long now, ObjectNode hostDocument);

    /** Settles on a Location. The same facts, seed and Location always give the same site. */
    Citadel settle(Facts facts, long worldSeed, String locationId, long now);

    /** What the catalog's {@code fromLocation} formulas make of a Location. */
    PlanetProfile profile(Facts facts);

    /** Reads what {@link Citadel#document} gave, under a pack that may have been edited since. */
    Citadel open(JsonNode document);

    /** What {@link #open} renames in a document, and what of it this pack lacks, in sentences for the user. */
    List<String> notes(JsonNode document);
}
