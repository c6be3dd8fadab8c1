package dev.landwright.cli.authoring;

import dev.landwright.cli.options.Output;
import dev.landwright.studio.Studio;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        description = "Serve the JSON API to a game server, with no page and no watching of files.",
        sortOptions = false,
        footer = {"  landwright serve", "  landwright serve --pack my-game --port 0 --max-games 200"})
public final class ServeCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private ServerOptions server;

    @Override
    public Integer call() throws InterruptedException {
        try (Studio api = Studio.serve(
                server.read(), bug -> bug.printStackTrace(command.commandLine().getErr()))) {
            Output.of(command, false).result(api.address(), () -> "The API is under " + api.address());
            api.await();
        }
        return 0;
    }
}
