package dev.landwright.cli.citadel;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import dev.landwright.citadel.Caps;
import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.cli.options.OutputOption;
import dev.landwright.cli.options.PackOption;
import dev.landwright.pack.load.LoadedPack;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "caps",
        description = "List how high a citadel can rise on each shape class and size.",
        footerHeading = "%nExample:%n",
        footer = "  landwright citadel caps --shape linear")
final class CitadelCapsCommand implements Runnable {
    private static final String ROW = "%s %4s %5s %10s %8s %8s %12s %12s  %s\n";

    @Mixin
    private CitadelBuckets buckets;

    @Mixin
    private PackOption pack;

    @Mixin
    private OutputOption output;

    @Override
    public void run() {
        List<CitadelBuckets.Bucket> rows = buckets.of(CitadelWorks.of(LoadedPack.load(pack.read())));
        output.get().result(rows.stream().map(CitadelCapsCommand::json).toList(), () -> table(rows));
    }

    private static Map<String, Object> json(CitadelBuckets.Bucket row) {
        Caps caps = row.caps();
        return ImmutableMap.of(
                "shape_class", row.shapeClass(),
                "size", row.size(),
                "usable_slots", caps.usableSlots(),
                "c_slots", caps.cSlots(),
                "c_footprint", caps.cFootprint(),
                "c_practical", caps.cPractical(),
                "c_hard", caps.cHard(),
                "guaranteed_max_level", caps.guaranteedMaxLevel(),
                "revealed_by_level", revealed(caps));
    }

    private static String table(List<CitadelBuckets.Bucket> rows) {
        int width = rows.stream().mapToInt(row -> row.shapeClass().length()).reduce("class".length(), Math::max);
        StringBuilder table = new StringBuilder(String.format(
                Locale.ROOT,
                ROW,
                Strings.padEnd("class", width, ' '),
                "size",
                "plots",
                "guaranteed",
                "hard cap",
                "by slots",
                "by footprint",
                "by practice",
                "revealed by level"));
        for (CitadelBuckets.Bucket row : rows) {
            Caps caps = row.caps();
            table.append(String.format(
                    Locale.ROOT,
                    ROW,
                    Strings.padEnd(row.shapeClass(), width, ' '),
                    row.size(),
                    caps.usableSlots(),
                    caps.guaranteedMaxLevel(),
                    caps.cHard(),
                    caps.cSlots(),
                    caps.cFootprint(),
                    caps.cPractical(),
                    revealed(caps)));
        }
        return table.toString();
    }

    private static String revealed(Caps caps) {
        return caps.revealedByLevel().stream().map(String::valueOf).collect(joining("/"));
    }
}
