package dev.landwright.cli.citadel;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import dev.landwright.citadel.Caps;
import dev.landwright.cli.options.PackCommand;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "caps",
        description = "List how high a citadel can rise on each shape class and size.",
        footer = "  landwright citadel caps --shape linear")
final class CitadelCapsCommand extends PackCommand {

    @Mixin
    private CitadelBuckets buckets;

    @Override
    public Integer call() {
        List<CitadelBuckets.Bucket> rows = buckets.of(pack.citadels());
        output.result(rows.stream().map(CitadelCapsCommand::json).toList(), () -> table(rows));
        return 0;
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
        String layout = "%-" + width + "s %4s %5s %10s %8s %8s %12s %12s  %s\n";
        StringBuilder table = new StringBuilder(layout.formatted(
                "class",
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
            table.append(layout.formatted(
                    row.shapeClass(),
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
