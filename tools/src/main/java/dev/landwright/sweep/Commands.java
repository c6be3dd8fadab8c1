package dev.landwright.sweep;

import static java.util.stream.Collectors.joining;

import dev.landwright.player.AutoPlayer;
import dev.landwright.player.Policy;
import java.util.List;
import java.util.stream.Stream;

/** Writes the command lines that make one world of a sweep or a test again, given the options that chose its pack and ground. */
public record Commands(List<String> packOptions, List<String> worldOptions) {
    public String generate(long seed) {
        return line(Stream.of(List.of("generate", "--seed", Long.toString(seed)), packOptions, worldOptions));
    }

    public String explain(long seed, String template) {
        return generate(seed) + " && "
                + line(Stream.of(List.of("explain", "out/world.json", "--feature", template), packOptions));
    }

    String play(long seed, Policy policy, AutoPlayer.Until until) {
        return generate(seed) + " && "
                + line(Stream.of(
                        List.of(
                                "play",
                                "out/world.json",
                                "--auto",
                                "--until",
                                until.toString(),
                                "--policy",
                                policy.toString()),
                        packOptions));
    }

    private static String line(Stream<List<String>> arguments) {
        return arguments.flatMap(List::stream).map(Commands::quoted).collect(joining(" ", "landwright ", ""));
    }

    /** As a POSIX shell reads it back. */
    public static String quoted(String argument) {
        return argument.matches("[\\p{L}\\p{N}_./:@=+-]+") ? argument : "'" + argument.replace("'", "'\\''") + "'";
    }
}
