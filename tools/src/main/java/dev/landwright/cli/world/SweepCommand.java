package dev.landwright.cli.world;

import dev.landwright.cli.options.PlayOptions;
import dev.landwright.player.Policy;
import java.util.List;

import com.google.common.collect.ImmutableMap;
import dev.landwright.cli.options.OutputKinds;
import dev.landwright.cli.options.PackCommand;
import dev.landwright.cli.options.SeedsOptions;
import dev.landwright.cli.options.WorldOptions;
import dev.landwright.engine.Engine;
import dev.landwright.files.AtomicFiles;
import dev.landwright.files.Destination;
import dev.landwright.sweep.Commands;
import dev.landwright.sweep.Seeds;
import dev.landwright.sweep.Sweep;
import dev.landwright.sweep.SweepCsv;
import dev.landwright.sweep.SweepPage;
import dev.landwright.sweep.SweepReport;
import dev.landwright.sweep.SweepText;
import dev.landwright.world.stored.Documents;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "sweep",
        description =
                "Make the worlds of many seeds, 1..20 unless told, and report what is placed, what never is, and what fails.",
        footer = {"  landwright sweep --seeds 1..100", "  landwright sweep --play --policy careful,reckless"})
public final class SweepCommand extends PackCommand {
    @Mixin
    private WorldOptions source;

    @Mixin
    private SeedsOptions seeds;

@Mixin
private PlayOptions play;

    @Option(names = "--validate", description = "Also check each world against every invariant.")
    private boolean validate;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            defaultValue = "out",
            description = "Where to write sweep.html, sweep.csv and sweep.json. Default: ${DEFAULT-VALUE}.")
    private Path out;

    @Override
    public Integer call() {
        Seeds all = seeds.orElse("1..20");
        int jobs = seeds.jobs();
 List<Policy> policies = play.policies();
        Engine landwright = pack.load();
        Commands commands = new Commands(seeds.typed("--pack"), seeds.typed("--world", "--locations"));
        Sweep sweep = new Sweep(landwright, source.request(landwright), commands, validate, policies);
        Destination page = source.output(out, "sweep.html", OutputKinds.SWEEP_PAGE);
        Destination table = source.output(out, "sweep.csv", OutputKinds.SWEEP_TABLE);
        Destination json = source.output(out, "sweep.json", OutputKinds.SWEEP_JSON);
        SweepReport report = seeds.showingProgress(all, progress -> sweep.run(all, jobs, progress));
        output.result(report, () -> SweepText.of(report));
        AtomicFiles.writeAll(ImmutableMap.of(
                page, AtomicFiles.Content.of(SweepPage.of(report)),
                table, AtomicFiles.Content.of(SweepCsv.of(report)),
                json, stream -> Documents.write(report, stream)));
        output.note("Wrote " + page.path() + ", " + table.path() + ", " + json.path());
        return report.failures().isEmpty() ? 0 : 1;
    }
}
