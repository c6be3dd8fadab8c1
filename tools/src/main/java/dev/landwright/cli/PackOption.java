package dev.landwright.cli;

import dev.landwright.pack.PackFiles;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --pack} option. */
final class PackOption {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--pack",
            paramLabel = "DIR",
            description = "The pack to use. Default: the working folder if it is a pack, or the built-in one.")
    private @Nullable Path given;

    /** Empty for the built-in pack. */
    Optional<Path> folder() {
        return Optional.ofNullable(given).or(() -> Optional.of(Path.of(".")).filter(PackFiles::isPack));
    }

    /** Reads the chosen pack's files, and says on standard error which pack that is. */
    PackFiles read() {
        String which =
                folder().isEmpty() ? "the built-in pack" : "the pack in " + (given == null ? "this folder" : given);
        new Output(command.commandLine(), false).note("Using " + which + ".");
        return folder().map(PackFiles::read).orElseGet(PackFiles::builtIn);
    }
}
