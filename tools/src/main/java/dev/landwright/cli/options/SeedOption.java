package dev.landwright.cli.options;

import dev.landwright.WorldRequest;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --seed} option of the commands that make one world. */
public final class SeedOption {
    @Option(names = "--seed", paramLabel = "N", description = "Default: the map's own seed, or else 1.")
    private @Nullable Long seed;

    public WorldRequest appliedTo(WorldRequest request) {
        return seed == null ? request : request.withSeed(seed);
    }
}
