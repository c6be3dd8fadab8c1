package dev.landwright;

import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
import java.util.List;

/** Mods of the built-in pack, held in memory. They keep its id, so that its saves open under them without a note. */
public final class Mod {
    private Mod() {}

    public static PackSources of(String yaml, String drl) {
        return PackSources.of(List.of(
                new SourceFile("content/pack.yaml", "pack: {id: valenar, name: Mod, base: built-in}"),
                new SourceFile("catalogs/mod.yaml", yaml),
                new SourceFile("rules/mod.drl", drl)));
    }
}
