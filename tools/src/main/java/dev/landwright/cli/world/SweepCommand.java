package dev.landwright.cli.world;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.landwright.cli.options.Misuse;
import dev.landwright.cli.options.OutputKinds;
import dev.landwright.cli.options.PackCommand;
import dev.landwright.cli.options.PlayOptions;
import dev.landwright.cli.options.SeedsOptions;
import dev.landwright.cli.options.WorldOptions;
import dev.landwright.engine.Engine;
import dev.landwright.files.AtomicFiles;
import dev.landwright.files.Destination;
import dev.landwright.sweep.Commands;
import dev.landwright.sweep.Comparison;
import dev.landwright.sweep.Seeds;
import dev.landwright.sweep.Sweep;
import dev.landwright.sweep.SweepCsv;
import dev.landwright.sweep.SweepPage;
import dev.landwright.sweep.SweepReport;
import dev.landwright.sweep.SweepText;
import dev.landwright.world.stored.Documents;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "sweep",
        description =
                "Make the worlds of many seeds, 1..20 unless told, and report what is placed, what never is, and what fails.",
        footer = {
            "  landwright sweep --seeds 1..100",
            "  landwright sweep --play --policy careful,reckless",
            "  landwright sweep --pack examples/hexlands --set abundance=sparse,normal,abundant"
        })
public final class SweepCommand extends PackCommand {
    private static final int MOST_SETTINGS = 16;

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

        Engine landwright = pack.load();
        Map<String, List<String>> values = source.compared();
        if (values.values().stream().mapToDouble(List::size).reduce(1, (some, more) -> some * more) > MOST_SETTINGS) {
            throw new Misuse(
                    "A sweep compares at most " + MOST_SETTINGS + " settings, and each value goes with every other.");
        }
        List<String> ids = List.copyOf(values.keySet());
        // Every setting is checked, and every file is found free, before the first world is made.
        List<Supplier<Comparison.Setting>> sweeps = Lists.cartesianProduct(List.copyOf(values.values())).stream()
                .map(chosen -> Maps.toMap(ids, id -> chosen.get(ids.indexOf(id))))
                .map(settings -> prepare(landwright, settings, all, jobs))
                .toList();
        List<Comparison.Setting> done = sweeps.stream().map(Supplier::get).toList();
        if (done.size() > 1) {
            Comparison comparison = new Comparison(done);
            output.result(comparison, comparison::text);
        }
        return done.stream().allMatch(each -> each.sweep().failures().isEmpty()) ? 0 : 1;
    }

    private Supplier<Comparison.Setting> prepare(Engine usual, Map<String, String> settings, Seeds all, int jobs) {
        Engine landwright = WorldOptions.set(usual, settings);

        Sweep sweep = new Sweep(
                landwright,
                source.request(landwright),
                new Commands(seeds.typed("--pack", "--mod"), seeds.ground(source.plan(), settings)),
                validate,
                play.policies());
        Map<String, String> own = Maps.filterKeys(
                settings, id -> requireNonNull(source.compared().get(id)).size() > 1);
        Path folder = out.resolve(Comparison.nameOf(own));
        Destination page = source.output(folder, "sweep.html", OutputKinds.SWEEP_PAGE);
        Destination table = source.output(folder, "sweep.csv", OutputKinds.SWEEP_TABLE);
        Destination json = source.output(folder, "sweep.json", OutputKinds.SWEEP_JSON);
        return () -> {
            SweepReport report = seeds.showingProgress(all, progress -> sweep.run(all, jobs, progress));
            if (own.isEmpty()) {
                output.result(report, () -> SweepText.of(report));
            }
            AtomicFiles.writeAll(ImmutableMap.of(
                    page, AtomicFiles.Content.of(SweepPage.of(report)),
                    table, AtomicFiles.Content.of(SweepCsv.of(report)),
                    json, stream -> Documents.write(report, stream)));
            output.note("Wrote " + page.path() + ", " + table.path() + ", " + json.path());
            return new Comparison.Setting(own, report);
        };
    }
}
