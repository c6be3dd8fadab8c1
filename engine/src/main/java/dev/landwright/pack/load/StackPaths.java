package dev.landwright.pack.load;

import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The folders and zips that a stack is read from.
 *
 * @param pack null for the built-in pack
 */
public record StackPaths(@Nullable Path pack, List<Path> mods) {
    public List<Path> all() {
        return Stream.concat(Stream.ofNullable(pack), mods.stream()).toList();
    }

    public StackPaths absolute() {
        return new StackPaths(
                pack == null ? null : pack.toAbsolutePath().normalize(),
                mods.stream().map(mod -> mod.toAbsolutePath().normalize()).toList());
    }

    public PackSources read() {
        return (pack == null ? PackSources.builtIn() : PackSources.read(pack))
                .withMods(mods.stream().map(StackPaths::readMod).toList());
    }

    /** A file that cannot be read is named with its mod's folder, since the mod's id is not known yet. */
    private static PackSources readMod(Path mod) {
        try {
            return PackSources.read(mod);
        } catch (ProblemException fault) {
            throw new ProblemException(fault.problems().stream()
                    .map(each -> each.file().equals(mod.toString()) || !Files.isDirectory(mod)
                            ? each
                            : new Problem(
                                    mod + "/" + each.file(),
                                    each.line(),
                                    each.column(),
                                    each.message(),
                                    each.sourceLine()))
                    .toList());
        }
    }
}
