package dev.landwright.cli.world;

import dev.landwright.cli.options.OutputOption;
import dev.landwright.cli.options.PackOption;
import dev.landwright.engine.Engine;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.validation.Violation;
import dev.landwright.wording.Numbers;
import dev.landwright.world.World;
import dev.landwright.world.WorldDocument;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "validate",
        description = "Check a stored world against every invariant.",
        footerHeading = "%nExample:%n",
        footer = "  landwright validate out/world.json")
public final class ValidateCommand implements Callable<Integer> {
    private record Validity(boolean valid, int locations, int features) {}

    @Parameters(paramLabel = "WORLD.json", description = "A world that generate wrote.")
    private Path file;

    @Mixin
    private PackOption pack;

    @Mixin
    private OutputOption output;

    @Override
    public Integer call() {
        World world = WorldDocument.read(file);
        Engine landwright = Engine.load(pack.read());
        List<Violation> violations = landwright.validate(world);
        boolean retuned = world.pack()
                .isOtherVersionOf(
                        landwright.pack().catalog().pack().id(),
                        landwright.pack().catalog().pack().version());
        if (retuned) {
            output.get()
                    .note("Version " + world.pack().version() + " of the pack made this world, so it is not held to"
                            + " this version's gates, counts, spacing, conflicts, synergies or capacity bands.");
        }
        if (!violations.isEmpty()) {
            if (!world.pack().contentHash().equals(landwright.pack().contentHash())) {
                output.get()
                        .note("The world was made with another pack, or another version of it ("
                                + world.pack().id() + " " + world.pack().version() + "), which may be the cause."
                                + (retuned
                                        ? ""
                                        : " If the pack or its base has been retuned since, raise its version."));
            }
            throw failure(file.toString(), violations);
        }
        Validity verdict =
                new Validity(true, world.locations().size(), world.features().size());
        output.get()
                .result(
                        verdict,
                        () -> file + " is valid: " + Numbers.count(verdict.locations(), "Location") + " and "
                                + Numbers.count(verdict.features(), "Feature") + ".");
        return 0;
    }

    static ProblemException failure(String file, List<Violation> violations) {
        return new ProblemException(violations.stream()
                .map(violation -> Problem.in(file, violation.toString()))
                .toList());
    }
}
