package dev.landwright.pack;

import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.ProblemException;
import java.util.List;

/** A pack's catalogs, read and checked, with those of its base if it is a mod. Immutable. Only the engine makes one. */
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

    /** Of the text of every catalog and rule file. */
    String contentHash();

    /** What may be chosen, with the values that apply here, in the order of the ids. */
    List<Parameter> parameters();
}
