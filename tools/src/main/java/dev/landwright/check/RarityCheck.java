package dev.landwright.check;

import static java.util.Objects.requireNonNull;

import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.source.Position;
import dev.landwright.wording.Numbers;
import dev.landwright.yaml.Node;
import java.util.Map;
import java.util.TreeMap;

/** Finds a rarity that a mod changed under a template's own budget or count, which still decides how many there are. */
public final class RarityCheck {
    private RarityCheck() {}

    /** By key, a sentence for each value of its own that takes the place of its rarity's. */
    public static Map<String, String> overruling(FeatureTemplate template) {
        Map<String, String> sentences = new TreeMap<>();
        String whatever = ", whatever its rarity.";
        if (template.budget() != null) {
            sentences.put(
                    "budget",
                    template.id() + " keeps its own budget of " + Numbers.exact(template.budget()) + whatever);
        }
        if (!template.count().isEmpty()) {
            sentences.put("count", template.id() + " keeps its own count" + whatever);
        }
        return sentences;
    }

    static void run(PartialPack partial, Findings findings) {
        LoadedPack pack = partial.pack();
        if (!partial.catalogIsSound() || !(pack.tree().get("features") instanceof Node.Mapping templates)) {
            return;
        }
        for (FeatureTemplate template : pack.catalog().templates()) {
            if (templates.get(template.id()) instanceof Node.Mapping keys && isRarityChanged(template, pack)) {
                Position rarity = positionOf("rarity", keys);
                overruling(template).forEach((key, sentence) -> {
                    Position own = positionOf(key, keys);
                    if (pack.stack().indexOf(own) < pack.stack().indexOf(rarity)) {
                        findings.warning(
                                rarity,
                                sentence + " It is set at " + own + ". Change it too, or " + howToDrop(key, rarity)
                                        + ".");
                    }
                });
            }
        }
    }

    private static String howToDrop(String key, Position rarity) {
        return rarity.source().isTable()
                ? "leave it empty in the table"
                : "override it with \"" + key + ": " + (key.equals("count") ? "[]" : "null") + "\"";
    }

    private static boolean isRarityChanged(FeatureTemplate template, LoadedPack pack) {
        return pack.overridings().stream()
                .anyMatch(each -> each.subject().equals("features." + template.id() + ".rarity")
                        && each.was() != null
                        && !each.was().value().equals(each.now().value()));
    }

    private static Position positionOf(String key, Node.Mapping keys) {
        return requireNonNull(keys.entries().get(key)).key().position();
    }
}
