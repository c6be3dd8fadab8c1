package dev.landwright.cli.authoring;

import static java.util.stream.Collectors.joining;

import dev.landwright.check.CheckReport;
import dev.landwright.check.PackCheck;
import dev.landwright.cli.options.PackCommand;
import dev.landwright.pack.load.Overriding;
import dev.landwright.problem.Problem;
import dev.landwright.wording.Numbers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "check",
        description =
                "Report every problem in a pack's rules, catalogs and tests, and whatever in it can never take effect.",
        footer = "  landwright check --pack my-mod")
public final class CheckCommand extends PackCommand {
    @Option(names = "--strict", description = "Fail on warnings too.")
    private boolean strict;

    @Override
    public Integer call() {
        CheckReport report = PackCheck.of(pack.read());
        report.warnings().forEach(warning -> output.note(labelled(warning).toString()));
        report.problems().forEach(problem -> output.note(problem.toString()));
        output.result(report, () -> stack(report) + summary(report));
        return report.problems().isEmpty() && (!strict || report.warnings().isEmpty()) ? 0 : 1;
    }

    private static Problem labelled(Problem warning) {
        return new Problem(
                warning.file(),
                warning.line(),
                warning.column(),
                "warning: " + warning.message(),
                warning.sourceLine());
    }

    /** The order, and what it decided. */
    private static String stack(CheckReport report) {
        return report.mods().size() < 2
                ? ""
                : report.mods().stream()
                                .map(Object::toString)
                                .collect(joining(", ", "The mods apply in this order: ", ".\n"))
                        + report.overrides().stream()
                                .filter(Overriding::contested)
                                .map(each -> "  " + each + "\n")
                                .collect(joining());
    }

    private static String summary(CheckReport report) {
        return "Checked " + Numbers.count(report.files(), "file") + ", for a pack of "
                + Numbers.count(report.rules(), "rule")
                + " and " + Numbers.count(report.templates(), "template") + ": "
                + (report.problems().isEmpty()
                        ? "no problems"
                        : Numbers.count(report.problems().size(), "problem"))
                + (report.warnings().isEmpty()
                        ? ""
                        : ", " + Numbers.count(report.warnings().size(), "warning")) + ".";
    }
}
