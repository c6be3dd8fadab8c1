package dev.landwright.cli.world;

import dev.landwright.cli.options.PackCommand;
import dev.landwright.cli.options.PackOption;
import dev.landwright.engine.Engine;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.validation.Violation;
import dev.landwright.wording.Numbers;
import dev.landwright.world.PackStamp;
import dev.landwright.world.World;
import dev.landwright.world.WorldDocument;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "validate",
        description = "Check a stored world against every invariant.",
        footer = "  landwright validate out/world.json")
public final class ValidateCommand extends PackCommand {
    private record Validity(boolean valid, int locations, int features) {}

    @Parameters(paramLabel = "WORLD.json", description = "A world that generate wrote.")
    private Path file;

    @Override
    public Integer call() {
        World world = WorldDocument.read(file);
        Engine landwright = PackOption.compiling(pack.load());
        List<Violation> violations = landwright.validate(world);
        PackStamp made = world.pack();
        PackStamp current = PackStamp.of(landwright.pack());
        boolean retuned = made.isOtherVersionOf(current);
        made.modChangesTo(current).forEach(output::note);
        if (retuned) {
            output.note((made.version().equals(current.version())
                            ? "Another version of a mod"
                            : "Version " + made.version() + " of the pack")
                    + " made this world, so it is not held to"
                    + " this version's list of facts, formulas, classes, tags, gates, counts, spacing, conflicts,"
                    + " synergies, spans, clues, effects or capacity bands.");
        }
        if (!violations.isEmpty()) {
            if (!made.contentHash().equals(current.contentHash())) {
                output.note(made.noteIfMissingFrom(landwright.pack())
                        .map(note -> note + " Give that with --pack.")
                        .orElse("The pack has changed since this world was made, which may be the cause."
                                + (retuned ? "" : " If it or its base has been retuned, raise its version.")));
            }
            throw failure(file.toString(), violations);
        }
        Validity verdict =
                new Validity(true, world.locations().size(), world.features().size());
        output.result(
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
