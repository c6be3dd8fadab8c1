package dev.landwright.cli.authoring;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.base.Joiner;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import dev.landwright.cli.options.Misuse;
import dev.landwright.cli.options.PackCommand;
import dev.landwright.cli.options.PlayOptions;
import dev.landwright.cli.options.SeedsOptions;
import dev.landwright.cli.options.WorldOptions;
import dev.landwright.diff.DiffMap;
import dev.landwright.diff.DiffText;
import dev.landwright.diff.PackDiff;
import dev.landwright.diff.SaveImpact;
import dev.landwright.diff.WorldDiff;
import dev.landwright.engine.Engine;
import dev.landwright.files.AtomicFiles;
import dev.landwright.files.Destination;
import dev.landwright.map.Png;
import dev.landwright.pack.load.PackSources;
import dev.landwright.player.Policy;
import dev.landwright.sweep.Commands;
import dev.landwright.sweep.PlayReport;
import dev.landwright.sweep.PlayText;
import dev.landwright.sweep.Seeds;
import dev.landwright.sweep.Sweep;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "diff",
        description = "Show what a pack changes against another: in its definitions, in the worlds of the same seeds "
                + "(1..3 unless told), and for existing saves.",
        footer = {
            "  landwright diff --pack my-mod",
            "  landwright diff --pack new --against old --seeds 1..10",
            "  landwright diff --pack examples/hexlands --set abundance=sparse,abundant"
        })
public final class DiffCommand extends PackCommand {
    record Report(String against, @JsonUnwrapped PackDiff diff, Map<String, PlayReport> play) {}

    @Option(
            names = "--against",
            paramLabel = "DIR",
            description =
                    "The pack as it was before. Default: the same without --mod, or else the built-in one or, for its own files "
                            + "in a checkout, the last commit.")
    private @Nullable Path against;

    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Also try this saved game under the pack. It is not changed. Repeatable.")
    private List<Path> saves = new ArrayList<>();

    @Mixin
    private WorldOptions source;

    @Mixin
    private SeedsOptions seeds;

    @Mixin
    private PlayOptions play;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            defaultValue = "out",
            description = "Where to write diff.png, the map of the first seed that changed. Default: ${DEFAULT-VALUE}.")
    private Path out;

    @Override
    public Integer call() {
        Seeds all = seeds.orElse("1..3");
        int jobs = seeds.jobs();
        List<Policy> policies = play.policies();
        Map<String, List<String>> values = source.compared();
        int most = values.values().stream().mapToInt(List::size).max().orElse(0);
        if (most > 2) {
            throw new Misuse("diff compares two values, as in --set abundance=sparse,abundant. For more, use sweep.");
        }
        PackSources files = pack.read();
        Map<String, String> newSettings = Maps.transformValues(values, each -> each.get(each.size() - 1));
        PackDiff.Side after = side(Engine.load(files), newSettings);
        DiffBaseline baseline = against != null
                ? DiffBaseline.of(against)
                : most == 2
                        ? new DiffBaseline("the same pack with " + firstOfTwo(values), files)
                        : !files.mods().isEmpty()
                                ? new DiffBaseline("the pack without --mod", files.having(List.of()))
                                : DiffBaseline.usualFor(pack.folder(), DiffBaseline.checkout());
        output.note("Reading " + baseline.name() + ".");
        Engine older = Engine.load(baseline.files());
        // One value is for both packs, but the older may not have the parameter yet.
        Map<String, List<String>> known = Maps.filterEntries(
                values,
                each -> each.getValue().size() > 1 || older.pack().values().containsKey(each.getKey()));
        Map<String, String> oldSettings = Maps.transformValues(known, each -> each.get(0));
        PackDiff.Side before = side(older, oldSettings);
        PackDiff diff = seeds.showingProgress(all, progress -> PackDiff.between(before, after, all, jobs, progress))
                .withSaves(saves.stream()
                        .map(save -> SaveImpact.ofFile(save, after.landwright()))
                        .toList());
        Map<String, PlayReport> played = new LinkedHashMap<>();
        if (!policies.isEmpty()) {
            List<PlayReport> was = played(
                    before,
                    against != null
                            ? List.of("--pack", against.toString())
                            : most == 2 ? seeds.typed("--pack", "--mod") : List.of(),
                    oldSettings,
                    all);
            List<PlayReport> is = played(after, seeds.typed("--pack", "--mod"), newSettings, all);
            Streams.forEachPair(was.stream(), is.stream(), (old, now) -> {
                played.put(old.policy() + ", before", old);
                played.put(now.policy() + ", after", now);
            });
        }
        output.result(
                new Report(baseline.name(), diff, played),
                () -> "Against " + baseline.name() + ".\n" + DiffText.of(diff)
                        + (played.isEmpty() ? "" : "\n" + PlayText.compared(played)));
        diff.worlds().stream()
                .filter(WorldDiff::differs)
                .findFirst()
                .or(() -> diff.worlds().stream().findFirst())
                .ifPresent(shown -> draw(shown, after));
        return diff.failures().stream().allMatch(failure -> failure.after().isEmpty())
                        && diff.saves().stream().allMatch(SaveImpact::opens)
                ? 0
                : 1;
    }

    private List<PlayReport> played(
            PackDiff.Side side, List<String> packOptions, Map<String, String> settings, Seeds all) {
        Sweep sweep = new Sweep(
                side.landwright(),
                side.request(),
                new Commands(packOptions, seeds.ground(source.plan(), settings)),
                false,
                play.policies());
        return seeds.showingProgress(all, progress -> sweep.run(all, seeds.jobs(), progress))
                .play();
    }

    private static String firstOfTwo(Map<String, List<String>> values) {
        return Joiner.on(", ")
                .withKeyValueSeparator("=")
                .join(Maps.transformValues(Maps.filterValues(values, each -> each.size() > 1), each -> each.get(0)));
    }

    private PackDiff.Side side(Engine usual, Map<String, String> settings) {
        Engine landwright = WorldOptions.set(usual, settings);
        return new PackDiff.Side(landwright, source.request(landwright));
    }

    private void draw(WorldDiff shown, PackDiff.Side after) {
        Destination file = source.output(out, "diff.png", Png.Subject.MAP.kind());
        AtomicFiles.write(
                file,
                DiffMap.of(
                        shown,
                        after.generate(shown.seed()),
                        after.landwright().pack().catalog())::writePng);
        output.note("Wrote " + file.path() + ", the map of seed " + shown.seed());
    }
}
