package dev.landwright.pack;

import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.ProblemException;
import java.util.List;

/** A pack's catalogs, read and checked, with those of its base and its mods. Immutable. Only the engine makes one. */
public interface Pack {

    static Pack builtIn() {
        return LoadedPack.builtIn();
    }

    /** Throws a {@link ProblemException} with every problem in the catalogs. */
    static Pack load(PackFiles files) {
        return LoadedPack.load((PackSources) files);
    }

    String id();

    String version();

    /** Every mod that is on, in the order in which they apply. One that only translates is not listed. */
    List<StackedMod> mods();

    /** Of the text of every catalog and rule file, and of the order of the mods. */
    String contentHash();

    /** What may be chosen, with the values that apply here, in the order of the ids. */
    List<Parameter> parameters();
}
