package dev.landwright.explain;

import dev.landwright.engine.Engine;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.load.Overriding;
import dev.landwright.rules.Phase;
import dev.landwright.rules.Rule;
import dev.landwright.rules.Verb;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Picks, of what mods overrode, that which bears on one question. */
public record ModOverrides(Engine landwright) {
    public List<Overriding> all() {
        return Stream.concat(landwright.pack().overridings().stream(), landwright.rules().overridings().stream())
                .toList();
    }

    public List<Overriding> ofTemplate(FeatureTemplate template) {
        return among(
                List.of(
                        "features." + template.id(),
                        "families." + template.family(),
                        "rarities." + template.rarity(),
                        "placement"),
                rule -> Stream.concat(
                                Stream.of(Verb.values()).flatMap(verb -> rule.idsConcluded(verb).stream()),
                                rule.idsComparedWith("template").map(id -> id.value()))
                        .anyMatch(template.id()::equals));
    }

    List<Overriding> ofLand() {
        return among(
                List.of("facts", "classes", "tags"),
                rule -> rule.phase() == Phase.CLASSES || rule.phase() == Phase.TAGS);
    }

    private List<Overriding> among(List<String> paths, Predicate<Rule> bears) {
        List<Rule> rules = landwright.rules().rules().stream().filter(bears).toList();
        return all().stream()
                .filter(each -> each.ofRule()
                        ? rules.stream().anyMatch(rule -> isIn(rule, each))
                        : paths.stream().anyMatch(path -> (each.subject() + ".").startsWith(path + ".")))
                .toList();
    }

    /** Or in a rule that it extends, where its comparison still stands. */
    private boolean isIn(Rule rule, Overriding change) {
        return rule.name().equals(change.subject())
                || landwright.rules().overridings().stream()
                        .filter(same -> same.subject().equals(change.subject()))
                        .flatMap(same -> Stream.ofNullable(same.was()))
                        .anyMatch(was -> rule.terms()
                                .anyMatch(term -> term.position().toString().equals(was.at())));
    }
}
