package dev.landwright.cli.authoring;

import dev.landwright.cli.options.PackCommand;
import dev.landwright.engine.Engine;
import dev.landwright.rules.Phase;
import dev.landwright.scaffold.Scaffold;
import dev.landwright.sweep.Commands;
import dev.landwright.tables.GateGrid;
import dev.landwright.tables.Grid;
import dev.landwright.tables.TemplateGrid;
import dev.landwright.wording.Numbers;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "tables",
        description = "Write a pack's templates and simple gates as a mod of two tables, to balance in a spreadsheet.",
        footer = {"  landwright tables balance", "  landwright tables balance --pack my-game --decimal-comma"})
public final class TablesCommand extends PackCommand {
    private static final String TEMPLATES = "catalogs/features.table.csv";
    private static final String GATES = "rules/gates.table.csv";

    @Parameters(paramLabel = "DIR", description = "A new or empty folder. The mod is named after it.")
    private Path folder;

    @Option(
            names = "--decimal-comma",
            description =
                    "Write 0,5 and part cells with semicolons, for a spreadsheet set to German, French or the like.")
    private boolean decimalComma;

    @Override
    public Integer call() {
        Engine base = pack.load();
        Grid templates = TemplateGrid.of(base.pack().tree());
        Grid gates = GateGrid.of(base.rules().rules());
        List<String> leftOut = base.rules().rules().stream()
                .filter(rule -> rule.phase() == Phase.GATES && !gates.rows().containsKey(rule.name()))
                .map(Object::toString)
                .toList();
        String name = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "tables");
        Scaffold mod = Scaffold.mod(
                name, base.pack(), Map.of(TEMPLATES, templates.csv(decimalComma), GATES, gates.csv(decimalComma)));
        mod.writeTo(folder);
        output.result(
                Map.of("files", mod.files().keySet(), "gatesLeftOut", leftOut),
                () -> "Made a mod in " + folder + ":\n"
                        + "  " + TEMPLATES + ": "
                        + Numbers.count(templates.rows().size(), "template") + "\n"
                        + "  " + GATES + ": " + Numbers.count(gates.rows().size(), "gate") + "\n"
                        + (leftOut.isEmpty()
                                ? ""
                                : "These gates are not simple, so they have no row and stay as they are:\n"
                                        + String.join("\n", leftOut).indent(2))
                        + "\nEdit the tables and save them as CSV (UTF-8). To see what that changes:\n"
                        + "  landwright diff" + options());
        return 0;
    }

    private String options() {
        return pack.folder()
                        .map(game -> " --pack " + Commands.quoted(game.toString()))
                        .orElse("")
                + Stream.concat(pack.paths().mods().stream(), Stream.of(folder))
                        .map(mod -> " --mod " + Commands.quoted(mod.toString()))
                        .collect(Collectors.joining());
    }
}
