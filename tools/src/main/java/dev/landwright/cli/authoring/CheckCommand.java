package dev.landwright.cli.authoring;

import dev.landwright.check.CheckReport;
import dev.landwright.check.PackCheck;
import dev.landwright.cli.options.PackCommand;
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
        output.result(report, () -> summary(report));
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
