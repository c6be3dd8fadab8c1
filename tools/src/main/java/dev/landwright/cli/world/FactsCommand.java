package dev.landwright.cli.world;

import dev.landwright.WorldRequest;
import dev.landwright.cli.options.PackCommand;
import dev.landwright.cli.options.SeedOption;
import dev.landwright.cli.options.WorldOptions;
import dev.landwright.engine.Engine;
import dev.landwright.factsheet.FactSheet;
import dev.landwright.factsheet.FactSheetText;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "facts",
        description = "List what rules can read, with units and with each fact's real spread in a world.",
        footer = {"  landwright facts", "  landwright facts fertility moisture --seed 7"})
public final class FactsCommand extends PackCommand {
    @Parameters(paramLabel = "NAME", description = "Facts, or groups of them, to show in full.")
    private List<String> names = List.of();

    @Mixin
    private WorldOptions source;

    @Mixin
    private SeedOption seed;

    @Override
    public Integer call() {
        Engine landwright = source.set(pack.load());
        WorldRequest request = seed.appliedTo(source.request(landwright));
        FactSheet all = FactSheet.of(landwright, landwright.generate(request).world());
        FactSheet shown = names.isEmpty() ? all : all.only(names);
        output.result(shown, () -> names.isEmpty() ? FactSheetText.overview(shown) : FactSheetText.inFull(shown));
        return 0;
    }
}
