package dev.landwright.citadel;

import dev.landwright.citadel.library.LibraryCheck;
import dev.landwright.pack.Pack;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.problem.Problem;
import java.util.List;

/** Proves that a pack's citadel tables and templates keep what they promise, by building on every template. */
public final class Harness {

    /**
     * What the harness found.
     *
     * @param templates how many were tried
     * @param spareCells H as the catalog has it, from level 1
     * @param leastSpareCells the least H that would do, from level 1
     * @param problems empty if every promise is kept
     */
    public record Report(
            int templates, List<Integer> spareCells, List<Integer> leastSpareCells, List<Problem> problems) {}

    private Harness() {}

    /** A pack with no citadel has no templates and no problems. */
    public static Report verify(Pack pack) {
        CitadelCatalog catalog = ((LoadedPack) pack).catalog().citadel();
        return catalog == null ? new Report(0, List.of(), List.of(), List.of()) : new LibraryCheck(catalog).run();
    }
}
