package dev.landwright.sweep;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import dev.landwright.text.TextTable;
import dev.landwright.wording.Numbers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sweeps of the same seeds under several settings of the parameters, side by side. */
public record Comparison(List<Comparison.Setting> settings) {
    /** {@code parameters} holds those that differ between the sweeps. */
    public record Setting(Map<String, String> parameters, SweepReport sweep) {}

    /** As in {@code abundance=sparse,hills=2}. Values are checked, so this can name a folder. */
    public static String nameOf(Map<String, String> parameters) {
        return Joiner.on(",").withKeyValueSeparator("=").join(parameters);
    }

    public String text() {
        SweepReport first = settings.get(0).sweep();
        TextTable table = new TextTable("<" + ">".repeat(settings.size()));
        for (String id : settings.get(0).parameters().keySet()) {
            row(table, id, setting -> requireNonNull(setting.parameters().get(id)));
        }
        row(table, "seeds that failed", setting -> setting.sweep().failures().size());
        row(table, "counts not met", setting -> setting.sweep().shortfalls().size());
        row(table, "Locations", setting -> mean(setting.sweep().locations()));
        row(table, "Features", setting -> mean(setting.sweep().features()));
        settings.stream()
                .flatMap(setting -> setting.sweep().fairness().stream().map(SweepReport.FairnessRow::measure))
                .distinct()
                .forEach(id -> row(
                        table,
                        "% fair in " + id,
                        setting -> setting.sweep().fairness().stream()
                                .filter(each -> each.measure().equals(id))
                                .map(each -> mean(each.percent()))
                                .collect(joining())));
        IntStream.range(0, first.classes().size())
                .forEach(index -> row(
                        table,
                        "% " + first.classes().get(index).id(),
                        setting -> mean(setting.sweep().classes().get(index).share())));
        IntStream.range(0, first.templates().size())
                .forEach(index -> row(
                        table,
                        first.templates().get(index).id(),
                        setting -> mean(setting.sweep().templates().get(index).count())));
        Map<String, PlayReport> played = new LinkedHashMap<>();
        settings.forEach(setting -> setting.sweep()
                .play()
                .forEach(play -> played.put(play.policy() + ", " + nameOf(setting.parameters()), play)));
        return first.pack() + ": the mean of a world, over "
                + Numbers.count(first.worlds().size() + first.failures().size(), "seed") + " for each setting\n\n"
                + table + (played.isEmpty() ? "" : "\n" + PlayText.compared(played));
    }

    private void row(TextTable table, String label, Function<Setting, Object> cell) {
        table.row(Stream.concat(Stream.of(label), settings.stream().map(cell)).toArray());
    }

    private static String mean(Spread spread) {
        return String.format(Locale.ROOT, "%.1f", spread.mean());
    }
}
