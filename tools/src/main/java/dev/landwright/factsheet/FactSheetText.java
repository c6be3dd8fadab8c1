package dev.landwright.factsheet;

import static java.util.stream.Collectors.joining;

import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.Surface;
import dev.landwright.sweep.Spread;
import dev.landwright.text.TextTable;
import dev.landwright.wording.Numbers;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** A sheet of facts for the terminal. */
public final class FactSheetText {
    private static final int LONGEST_BAR = 40;

    private FactSheetText() {}

    public static String overview(FactSheet sheet) {
        TextTable facts = new TextTable("<<<<>>>>><");
        String group = null;
        for (FactSheet.Fact fact : sheet.facts()) {
            if (!fact.group().equals(group)) {
                group = fact.group();
                facts.row()
                        .row(
                                group.toUpperCase(Locale.ROOT),
                                "unit",
                                "range",
                                "on",
                                "least",
                                "5%",
                                "median",
                                "95%",
                                "most");
            }
            Spread spread = fact.spread();
            facts.row(
                    fact.id(),
                    fact.unit().isEmpty() ? "score" : fact.unit(),
                    range(fact),
                    fact.on(),
                    spread.min(),
                    spread.p5(),
                    spread.median(),
                    spread.p95(),
                    spread.max(),
                    fact.description());
        }
        return "Facts, over the " + Numbers.count(sheet.locations(), "Location") + " of seed " + sheet.seed()
                + ". Each is measured on its own surface.\n" + facts
                + labels("Classes", sheet.classes()) + labels("Tags", sheet.tags())
                + sheet.types().stream().map(FactSheetText::type).collect(joining())
                + "\nName a fact for its formula, its histogram and what reads it.";
    }

    private static String range(FactSheet.Fact fact) {
        return end(fact.min()) + ".." + end(fact.max());
    }

    private static String end(double value) {
        return Math.abs(value) >= FactDefinition.UNBOUNDED ? "" : Numbers.text(value);
    }

    private static String labels(String heading, List<FactSheet.Label> labels) {
        TextTable table = new TextTable("<><");
        labels.forEach(label -> table.row(label.id(), label.locations(), label.description()));
        return labels.isEmpty() ? "" : "\n" + heading + ", with the Locations that match:\n" + table;
    }

    private static String type(FactSheet.Type type) {
        TextTable table = new TextTable("<<");
        type.fields().forEach(field -> table.row(field.name(), field.description() + " (" + field.holds() + ")"));
        return "\n" + type.name() + ", in " + String.join(", ", type.phases()) + " rules, has "
                + (type.hasFacts() ? "every fact and:" : "these:") + "\n" + table;
    }

    public static String inFull(FactSheet sheet) {
        return sheet.facts().stream().map(fact -> inFull(fact, sheet.seed())).collect(joining("\n"));
    }

    private static String inFull(FactSheet.Fact fact, long seed) {
        Spread spread = fact.spread();
        TextTable table = new TextTable("<<")
                .row(
                        "range",
                        (range(fact) + " " + fact.unit()).strip()
                                + (fact.on().equals(Surface.ANY.toString()) ? "" : ", on " + fact.on()))
                .row("from", fact.source())
                .row("defined at", fact.definedAt())
                .row("fallback", Numbers.text(fact.fallback()))
                .row(
                        "in seed " + seed,
                        Numbers.count(spread.count(), "Location") + "; median " + TextTable.rounded(spread.median())
                                + ", half from "
                                + TextTable.rounded(spread.p25()) + " to " + TextTable.rounded(spread.p75())
                                + ", nine in ten from " + TextTable.rounded(spread.p5())
                                + " to " + TextTable.rounded(spread.p95()));
        for (int i = 0; i < fact.readBy().size(); i++) {
            table.row(i == 0 ? "read by" : "", fact.readBy().get(i));
        }
        return fact.id() + ": " + fact.description() + "\n" + table
                + (spread.min() == spread.max() ? "" : "\n" + histogram(fact));
    }

    private static TextTable histogram(FactSheet.Fact fact) {
        TextTable table = new TextTable("><>><");
        double least = fact.spread().min();
        double step = (fact.spread().max() - least) / fact.histogram().size();
        int tallest = Math.max(1, Collections.max(fact.histogram()));
        for (int i = 0; i < fact.histogram().size(); i++) {
            int count = fact.histogram().get(i);
            table.row(
                    least + i * step,
                    "to",
                    least + (i + 1) * step,
                    count,
                    "#".repeat((count * LONGEST_BAR + tallest - 1) / tallest));
        }
        return table;
    }
}
