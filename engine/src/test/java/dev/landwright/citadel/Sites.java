package dev.landwright.citadel;

import static java.util.stream.Collectors.joining;

import dev.landwright.Mod;
import dev.landwright.TrialLocation;
import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import dev.landwright.pack.load.LoadedPack;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The built-in pack's citadels, and mods of them. */
final class Sites {
    static final LoadedPack PACK = TrialLocation.VALENAR.pack();
    static final CitadelWorks BUILT_IN = CitadelWorks.of(PACK);
    static final PlanetProfile PLAINS = new PlanetProfile("TERRAN", 5, null, "PLAINS");
    static final long RICH = 1_000_000;

    private Sites() {}

    static LoadedPack mod(String yaml) {
        return LoadedPack.load(Mod.of(yaml, ""));
    }

    /** A catalog file with one template called "mine", whose first row is on line 6. */
    static String template(String shapeClass, String... rows) {
        return "citadel:\n  templates:\n    mine:\n      shape: " + shapeClass + "\n      cells: |\n"
                + Stream.of(rows).map(row -> "        " + row + "\n").collect(joining());
    }

    static PlanetProfile anyProfile(Random random) {
        CitadelCatalog catalog = BUILT_IN.catalog();
        return new PlanetProfile(
                any(catalog.planetTypes().keySet(), random),
                1 + random.nextInt(10),
                random.nextBoolean() ? null : any(catalog.hazards().keySet(), random),
                any(catalog.terrains().keySet(), random));
    }

    static Citadel anySite(long seed) {
        Random random = new Random(HashNoise.hash(seed, "profile"));
        return BUILT_IN.settle(BUILT_IN.roll(anyProfile(random), random), 0);
    }

    static <T> T any(Collection<T> items, Random random) {
        return List.copyOf(items).get(random.nextInt(items.size()));
    }

    static String outcome(Supplier<?> move) {
        try {
            return String.valueOf(move.get());
        } catch (Refusal refusal) {
            return refusal.reason() + ": " + refusal.getMessage();
        }
    }
}
