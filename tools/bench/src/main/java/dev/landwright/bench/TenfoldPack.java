package dev.landwright.bench;

import dev.landwright.engine.Engine;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.load.PackSources;
import dev.landwright.rules.Phase;
import dev.landwright.rules.Rule;
import dev.landwright.rules.Verb;
import dev.landwright.source.SourceFile;
import java.util.List;

/** A mod that gives the built-in pack ten times its templates: copies of the scored ones, each with a gate of its own. */
final class TenfoldPack {
    private TenfoldPack() {}

    static PackSources of(Engine base) {
        List<FeatureTemplate> all = base.pack().catalog().templates();
        List<FeatureTemplate> scored =
                all.stream().filter(each -> each.placedBy() == PlacedBy.SCORE).toList();
        StringBuilder catalog = new StringBuilder("pack: {id: tenfold, name: Tenfold, base: built-in}\nfeatures:\n");
        StringBuilder rules = new StringBuilder();
        for (int copy = 0; copy < 9 * all.size(); copy++) {
            FeatureTemplate original = scored.get(copy % scored.size());
            String id = original.id() + copy;
            catalog.append("  " + id + ": {name: copy, description: copy, family: " + original.family() + ", rarity: "
                    + original.rarity() + ", kinds: " + original.kinds() + ", minScore: " + original.minScore()
                    + ", weights: " + original.weights().toString().replace("=", ": ") + "}\n");
            for (Rule gate : base.rules().of(Phase.GATES).rules()) {
                if (gate.idsConcluded(Verb.ALLOW).contains(original.id())) {
                    rules.append("rule \"" + gate.name() + " " + copy + "\" when " + gate.subject()
                            + " then placement.allow(" + gate.subject().variable() + ", \"" + id + "\"); end\n");
                }
            }
        }
        return PackSources.of(List.of(
                new SourceFile("content/pack.yaml", catalog.toString()),
                new SourceFile("rules/copies.drl", rules.toString())));
    }
}
