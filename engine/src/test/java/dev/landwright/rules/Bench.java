package dev.landwright.rules;

import dev.landwright.facts.FactTable;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.Place;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A tiny catalog to try rules against. */
final class Bench {
    static final String CATALOG = """
            pack: {id: bench, name: Bench}
            facts:
              fertility: {group: g, description: d, measure: layer.fertility}
              moisture: {group: g, description: d, measure: layer.moisture}
              taint: {group: g, description: d, measure: source.influence}
            classes:
              Meadow: {name: Meadow, priority: 1}
            tags:
              Fertile: {description: d}
              Lush: {description: d}
              Rüütli: {description: d}
            families:
              Food: {name: Food}
            rarities:
              common: {budget: 10}
            features:
              Grain: {name: n, description: d, family: Food, rarity: common, kinds: [land-inland], weights: {fertility: 1}}
              Rift: {name: n, description: d, family: Food, rarity: common, kinds: [land-inland], weights: {moisture: 1}, placedBy: source}
            """;
    private static final FactTable TABLE = new FactTable(List.of("fertility", "moisture", "taint"));

    private Bench() {}

    static LoadedPack pack() {
        return LoadedPack.read(PackSources.of(List.of(new SourceFile("content/pack.yaml", CATALOG))), new Problems());
    }

    static RuleBook book(String... ruleFiles) {
        List<SourceFile> files = new ArrayList<>(List.of(new SourceFile("content/pack.yaml", CATALOG)));
        for (String text : ruleFiles) {
            files.add(new SourceFile("rules/" + (char) ('a' + files.size() - 1) + ".drl", text));
        }
        Problems problems = new Problems();
        RuleBook book = RuleBook.read(LoadedPack.read(PackSources.of(files), problems), problems);
        problems.throwIfAny();
        return book;
    }

    /** A gate rule that allows Grain. */
    static String gate(String name, String conditions) {
        return "rule \"" + name + "\" when " + conditions + " then placement.allow($l, \"Grain\"); end\n";
    }

    static Place place(double fertility, double moisture, String... tags) {
        return new Place(
                "L1",
                LocationKind.LAND_COASTAL,
                "P1",
                "A1",
                "R1",
                new Facts(TABLE, new double[] {fertility, moisture, 0}),
                List.of("Meadow"),
                List.of(tags),
                Map.of());
    }

    static List<String> fired(RuleBook book, Object... facts) {
        return book.of(Phase.GATES).conclude(List.of(facts)).stream()
                .map(each -> each.rule().name())
                .distinct()
                .toList();
    }
}
