package dev.landwright.cli.citadel;

import static java.util.stream.Collectors.joining;

import dev.landwright.citadel.Harness;
import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.cli.options.PackCommand;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.wording.Numbers;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;

@Command(
        name = "verify",
        description = "Prove every template's caps and reveal by building on it.",
        footer = "  landwright citadel verify --pack my-mod")
final class CitadelVerifyCommand extends PackCommand {
    @Override
    public Integer call() {
        LoadedPack loaded = LoadedPack.load(pack.read());
        CitadelCatalog catalog = CitadelWorks.catalogOf(loaded);
        Harness.Report report = Harness.verify(loaded);
        output.noteAll(report.problems());
        output.result(report, () -> summary(report, catalog));
        return report.problems().isEmpty() ? 0 : 1;
    }

    private static String summary(Harness.Report report, CitadelCatalog catalog) {
        String templates = Numbers.count(report.templates(), "template");
        return (report.problems().isEmpty()
                        ? "Proved " + templates + ": each reaches its guaranteed level with buildings at level "
                                + catalog.standardBuildingLevel()
                                + ",\nand its hard cap with buildings at their highest."
                        : "Tried " + templates + ", and not every promise is kept.")
                + "\n\n"
                + row(
                        "level",
                        IntStream.rangeClosed(1, report.spareCells().size())
                                .boxed()
                                .toList())
                + row("spareCells (H)", report.spareCells())
                + row("least that would do", report.leastSpareCells());
    }

    private static String row(String label, List<Integer> byLevel) {
        return String.format(Locale.ROOT, "%-20s", label)
                + byLevel.stream()
                        .map(value -> String.format(Locale.ROOT, "%4d", value))
                        .collect(joining()) + "\n";
    }
}
