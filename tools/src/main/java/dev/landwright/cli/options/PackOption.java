package dev.landwright.cli.options;

import com.google.common.collect.Streams;
import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.engine.Engine;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.PackArchive;
import dev.landwright.pack.load.PackSources;
import dev.landwright.pack.load.StackPaths;
import dev.landwright.wording.Numbers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options {@code --pack} and {@code --mod}. */
public final class PackOption {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--pack",
            paramLabel = "DIR",
            order = 1,
            description =
                    "The pack to use, a folder or a zip. Default: the working folder if it is a pack, or the built-in one.")
    private @Nullable Path given;

    @Option(
            names = "--mod",
            paramLabel = "DIR",
            order = 1,
            description = "A mod to stack on the pack, a folder or a zip. Repeatable; the later wins.")
    private List<Path> mods = new ArrayList<>();

    public StackPaths paths() {
        return new StackPaths(folder().orElse(null), List.copyOf(mods));
    }

    /** Where a command writes what belongs to the pack being worked on: the last mod, or else the pack. Empty if that is no folder. */
    public Optional<Path> workedOn() {
        return Streams.findLast(paths().all().stream()).filter(Files::isDirectory);
    }

    /** Empty for the built-in pack. */
    public Optional<Path> folder() {
        return Optional.ofNullable(given)
                .or(() -> around(Path.of("").toAbsolutePath())
                        .filter(here ->
                                mods.stream().noneMatch(mod -> whole(mod).equals(whole(here)))));
    }

    private static Path whole(Path path) {
        return path.toAbsolutePath().normalize();
    }

    /** The pack that is the working folder, or that has it among its rules, catalogs or content; relative to it. */
    public static Optional<Path> around(Path working) {
        if (PackSources.isPack(working)) {
            return Optional.of(Path.of("."));
        }
        for (Path inner = working; inner.getParent() != null; inner = inner.getParent()) {
            if (PackSources.isPackFolder(inner.getFileName().toString()) && PackSources.isPack(inner.getParent())) {
                return Optional.of(working.relativize(inner.getParent()));
            }
        }
        return Optional.empty();
    }

    private String named(Path folder) {
        if (given != null) {
            return given.toString();
        }
        return folder.equals(Path.of("."))
                ? "this folder"
                : folder.toAbsolutePath().normalize().toString();
    }

    public Engine load() {
        return Engine.load(read());
    }

    /** Has Drools compile on another core while the command goes on. Whatever fails there fails again on first use. */
    public static Engine compiling(Engine landwright) {
        ForkJoinPool.commonPool().execute(landwright::compileRules);
        return landwright;
    }

    /** Compiles no rule. */
    public CitadelWorks citadels() {
        return CitadelWorks.of(LoadedPack.load(read()));
    }

    /** Reads the chosen pack's files, and says on standard error which pack that is. */
    public PackSources read() {
        announce();
        return paths().read();
    }

    /** For a command that waits for faults to be mended. It throws only for a path that is no pack, which is likely a slip. */
    public void checkPaths() {
        announce();
        paths().all().stream()
                .filter(path ->
                        !PackSources.isPack(path) && !(Files.isRegularFile(path) && PackArchive.isZip(path.toString())))
                .forEach(PackSources::read);
    }

    private void announce() {
        String which = folder().map(folder -> "the pack in " + named(folder)).orElse("the built-in pack");
        String on = mods.isEmpty() ? "" : ", with " + Numbers.count(mods.size(), "mod");
        Output.of(command, false).note("Using " + which + on + ".");
    }
}
