package dev.landwright.cli.authoring;

import static java.util.stream.Collectors.joining;

import dev.landwright.cli.options.Output;
import dev.landwright.scaffold.Scaffold;
import dev.landwright.sweep.Commands;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "init",
        description = "Start a mod of the built-in pack, with one Feature, its rules and its tests.",
        footer = {"  landwright init my-mod", "  landwright init my-game --copy"})
public final class InitCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "A new or empty folder. The pack is named after it.")
    private Path folder;

    @Option(names = "--copy", description = "Copy the whole built-in pack instead, to change as you like.")
    private boolean copy;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        String name = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "pack");
        Scaffold scaffold = copy ? Scaffold.copy(name) : Scaffold.mod(name);
        scaffold.writeTo(folder);
        output.result(Map.of("files", scaffold.files().keySet()), () -> summary(scaffold));
        return 0;
    }

    private String summary(Scaffold scaffold) {
        String pack = " --pack " + Commands.quoted(folder.toString());
        return (copy
                        ? "Copied the built-in pack to " + folder + ".\n"
                        : "Made a mod in " + folder + ":\n"
                                + String.join("\n", scaffold.files().keySet()).indent(2))
                + "\nNext:\n"
                + Stream.of("check", "test", copy ? "generate" : "diff")
                        .map(command -> "  landwright " + command + pack + "\n")
                        .collect(joining());
    }
}
