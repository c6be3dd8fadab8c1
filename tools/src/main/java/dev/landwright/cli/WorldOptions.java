package dev.landwright.cli;

import dev.landwright.WorldRequest;
import dev.landwright.pack.Scale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that say what ground to make a world on. */
final class WorldOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--locations", paramLabel = "N", description = "About how many Locations, land and water together.")
    private @Nullable Integer locations;

    WorldRequest request() {
        if (locations == null) {
            return WorldRequest.defaults();
        }
        if (locations < 1 || locations > Scale.MOST_LOCATIONS) {
            throw new ParameterException(
                    command.commandLine(),
                    "--locations must be from 1 to " + Scale.MOST_LOCATIONS + ", but is " + locations + ".");
        }
        return WorldRequest.defaults().withLocations(locations);
    }
}
