package dev.landwright.cli.authoring;

import dev.landwright.cli.options.LangOption;
import dev.landwright.cli.options.Misuse;
import dev.landwright.cli.options.PackOption;
import dev.landwright.cli.options.WorldOptions;
import dev.landwright.engine.Engine;
import dev.landwright.problem.ProblemException;
import dev.landwright.studio.Studio;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code studio} and {@code serve} both take. */
final class ServerOptions {
    private static final int HIGHEST_PORT = 65_535;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "On 127.0.0.1; 0 takes any that is free. Default: ${DEFAULT-VALUE}.")
    private int port = 7411;

    @Mixin
    private PackOption pack;

    @Mixin
    private WorldOptions source;

    @Mixin
    private LangOption lang;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Of the world for which none is given. Default: the map's own seed, or else 1.")
    private @Nullable Long seed;

    @Option(
            names = "--max-games",
            paramLabel = "N",
            description = "How many games may be in play at once. Default: ${DEFAULT-VALUE}.")
    private int mostGames = 32;

    /** Empty for a broken pack, whose problems the server reports. */
    private Optional<Engine> loaded() {
        try {
            return Optional.of(Engine.load(pack.paths().read()));
        } catch (ProblemException broken) {
            return Optional.empty();
        }
    }

    Studio.Options read() {
        Misuse.checkRange("--port", port, 0, HIGHEST_PORT);
        if (mostGames < 1) {
            throw new Misuse("--max-games must be at least 1, but is " + mostGames + ".");
        }
        pack.checkPaths();
        if (!source.settings().isEmpty() || !lang.tag().isEmpty()) {
            // No edit to the pack can mend a slip on the command line, so it is not waited for.
            loaded().ifPresent(landwright -> source.set(landwright).language(lang.tag()));
        }
        return new Studio.Options(
                pack.paths().pack(),
                source.map(),
                seed,
                source.plan(),
                port,
                mostGames,
                source.settings(),
                pack.paths().mods(),
                lang.tag());
    }
}
