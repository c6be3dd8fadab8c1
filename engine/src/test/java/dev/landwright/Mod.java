package dev.landwright;

import dev.landwright.pack.PackFiles;
import dev.landwright.problem.SourceFile;
import java.util.List;

/** Mods of the built-in pack, held in memory. They keep its id, so that its saves open under them without a note. */
public final class Mod {
    private Mod() {}

    public static PackFiles of(String yaml, String drl) {
        return PackFiles.of(List.of(
                new SourceFile("content/pack.yaml", "pack: {id: valenar, name: Mod, base: built-in}"),
                new SourceFile("catalogs/mod.yaml", yaml),
                new SourceFile("rules/mod.drl", drl)));
    }
}
