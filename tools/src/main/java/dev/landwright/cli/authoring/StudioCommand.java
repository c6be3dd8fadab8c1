package dev.landwright.cli.authoring;

import dev.landwright.cli.options.Output;
import dev.landwright.studio.Studio;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "studio",
        description = "Serve a page on which the map changes as you save rules, and the JSON API behind it.",
        sortOptions = false,
        footer = {"  landwright studio", "  landwright studio --pack my-mod --world maps/coast.tif --port 8000"})
public final class StudioCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private ServerOptions server;

    @Override
    public Integer call() throws InterruptedException {
        Studio.Options options = server.read();
        Output output = Output.of(command, false);
        try (Studio studio = Studio.start(
                options, bug -> bug.printStackTrace(command.commandLine().getErr()))) {
            output.problems(studio.prepare());
            output.result(studio.address(), () -> "The studio is at " + studio.address());
            output.note(
                    options.pack() == null && options.mods().isEmpty()
                            ? "The built-in pack cannot be edited; \"landwright init\" makes one that can. Ctrl+C stops the studio."
                            : "Save a rule or a catalog, and the page follows. Ctrl+C stops the studio.");
            studio.await();
        }
        return 0;
    }
}
