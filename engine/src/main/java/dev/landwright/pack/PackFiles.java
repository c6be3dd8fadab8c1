package dev.landwright.pack;

import dev.landwright.pack.load.PackArchive;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The text of a pack's files, as it was when they were read. Only the engine makes one. */
public interface PackFiles {

    /** Throws a {@link ProblemException} if the folder or zip is no pack, or a file in it cannot be read. */
    static PackFiles read(Path folder) {
        return PackSources.read(folder);
    }

    /** As {@link #read}, for a folder or a zip among a host's resources, such as {@code mods/salt}. */
    static PackFiles onClassPath(ClassLoader loader, String name) {
        return PackArchive.onClassPath(loader, name);
    }

    static PackFiles builtIn() {
        return PackSources.builtIn();
    }

    /** For a pack that is held in memory: the text of each file, by a path such as {@code rules/gates.drl}. */
    static PackFiles of(Map<String, String> texts) {
        return PackSources.of(texts.entrySet().stream()
                .map(file -> new SourceFile(file.getKey(), file.getValue()))
                .toList());
    }

    /** This pack with mods on it. They apply in this order, as far as their manifests ask for no other. */
    PackFiles withMods(List<? extends PackFiles> mods);
}
