package dev.landwright.cli.authoring;

import dev.landwright.cli.options.Misuse;
import dev.landwright.cli.options.Output;
import dev.landwright.cli.options.PackOption;
import dev.landwright.cli.options.WorldOptions;
import dev.landwright.engine.Engine;
import dev.landwright.pack.load.PackSources;
import dev.landwright.studio.Studio;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "studio",
        description = "Serve a page on which the map changes as you save rules, and the JSON API behind it.",
        sortOptions = false,
        footer = {"  landwright studio", "  landwright studio --pack my-mod --world maps/coast.tif --port 8000"})
public final class StudioCommand implements Callable<Integer> {
    private static final int HIGHEST_PORT = 65_535;

    @Spec
    private CommandSpec command;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "On 127.0.0.1; 0 takes any that is free. Default: ${DEFAULT-VALUE}.")
    private int port = 7411;

    @Mixin
    private PackOption pack;

    @Mixin
    private WorldOptions source;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Of the first world. Default: the map's own seed, or else 1.")
    private @Nullable Long seed;

    @Option(
            names = "--max-games",
            paramLabel = "N",
            description = "How many games may be in play at once. Default: ${DEFAULT-VALUE}.")
    private int mostGames = 32;

    @Override
    public Integer call() throws InterruptedException {
        Misuse.checkRange("--port", port, 0, HIGHEST_PORT);
        if (mostGames < 1) {
            throw new Misuse("--max-games must be at least 1, but is " + mostGames + ".");
        }
        PackSources files = pack.read();
        if (!source.settings().isEmpty()) {
            // No edit to the pack can mend a slip on the command line, so it is not waited for.
            source.set(Engine.load(files));
        }
        Studio.Options options = new Studio.Options(
                pack.paths().pack(), source.map(), seed, source.locations(), port, mostGames, source.settings(), pack.paths().mods());
        Output output = Output.of(command, false);
        try (Studio studio = Studio.start(
                options, bug -> bug.printStackTrace(command.commandLine().getErr()))) {
            output.problems(studio.prepare());
            output.result(studio.address(), () -> "The studio is at " + studio.address());
            output.note(
                    pack.paths().all().isEmpty()
                            ? "The built-in pack cannot be edited; \"landwright init\" makes one that can. Ctrl+C stops the studio."
                            : "Save a rule or a catalog, and the page follows. Ctrl+C stops the studio.");
            studio.await();
        }
        return 0;
    }
}
