package dev.landwright.check;

import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;

/** Where the checks put what they find. */
record Findings(LoadedPack pack, Problems problems, Problems warnings) {
    void problem(Position at, String message) {
        problems.add(at, message);
    }

    void warning(Position at, String message) {
        warnings.add(at, message);
    }

    /** For something that can never take effect. A mod may idle a part of its base on purpose, so that only warns. */
    void dead(Position at, String message) {
        (isOwn(at) ? problems : warnings).add(at, message);
    }

    boolean isOwn(Position at) {
        PackSources files = pack.stack().layerOf(at).files();
        return (pack.stack().indexOf(at) > 0 || pack.stack().layers().size() == 1)
                && (files.catalogs().contains(at.source())
                        || files.rules().contains(at.source())
                        || files.translations().contains(at.source()));
    }
}
