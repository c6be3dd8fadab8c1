package dev.landwright.check;

import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.Problem;
import dev.landwright.source.SourceFile;
import java.util.List;

/** Mods of the built-in pack, held in memory. */
public final class Mods {
    private Mods() {}

    public static PackSources of(String catalog, String rules) {
        return PackSources.of(List.of(
                new SourceFile("content/pack.yaml", "pack: {id: mod, name: Mod, base: built-in}\n"),
                new SourceFile("catalogs/mod.yaml", catalog),
                new SourceFile("rules/mod.drl", rules)));
    }

    /** Each as its file, line and message. */
    public static List<String> brief(List<Problem> problems) {
        return problems.stream()
                .map(each -> each.file() + ":" + each.line() + ": " + each.message())
                .toList();
    }
}
