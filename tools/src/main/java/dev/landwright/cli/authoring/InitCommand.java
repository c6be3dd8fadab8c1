package dev.landwright.cli.authoring;

import static java.util.stream.Collectors.joining;

import dev.landwright.cli.options.Misuse;
import dev.landwright.cli.options.Output;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.StackPaths;
import dev.landwright.scaffold.Scaffold;
import dev.landwright.sweep.Commands;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "init",
        description = "Start a mod of the built-in pack or of another, with one Feature, its rules and its tests.",
        footer = {
            "  landwright init my-mod",
            "  landwright init my-mod --pack ironway",
            "  landwright init my-game --copy"
        })
public final class InitCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "A new or empty folder. The pack is named after it.")
    private Path folder;

    @Option(names = "--copy", description = "Copy the whole built-in pack instead, to change as you like.")
    private boolean copy;

    @Option(
            names = "--pack",
            paramLabel = "DIR",
            description = "The game to make a mod of, a folder or a zip. Default: the built-in one.")
    private @Nullable Path game;

    @Option(names = "--mod", paramLabel = "DIR", description = "A mod that the new one requires. Repeatable.")
    private List<Path> mods = new ArrayList<>();

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        String name = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "pack");
        if (copy && !isOnBuiltIn()) {
            throw new Misuse("--copy copies the built-in pack alone. To copy another, copy its folder.");
        }
        Scaffold scaffold = copy
                ? Scaffold.copy(name)
                : isOnBuiltIn()
                        ? Scaffold.mod(name)
                        : Scaffold.mod(name, LoadedPack.load(new StackPaths(game, mods).read()));
        scaffold.writeTo(folder);
        output.result(Map.of("files", scaffold.files().keySet()), () -> summary(scaffold));
        return 0;
    }

    private boolean isOnBuiltIn() {
        return game == null && mods.isEmpty();
    }

    private static String option(String name, Path path) {
        return " " + name + " " + Commands.quoted(path.toString());
    }

    private String summary(Scaffold scaffold) {
        String pack = isOnBuiltIn()
                ? option("--pack", folder)
                : (game == null ? "" : option("--pack", game))
                        + Stream.concat(mods.stream(), Stream.of(folder))
                                .map(mod -> option("--mod", mod))
                                .collect(joining());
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
