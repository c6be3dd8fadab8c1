package dev.landwright.check;

import static java.util.stream.Collectors.toSet;

import dev.landwright.expression.Expression;
import dev.landwright.expression.Formula;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.pack.catalog.play.KnowledgeProfile;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.source.Position;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the numbers on show that give a secret fact away. Each is an equation, and one with a single unknown can be
 * solved. An unknown is a measure that no player sees, or a purpose of noise.
 */
final class SecretCheck {
    private final Catalog catalog;
    private final KnowledgeProfile knowledge;
    private final Findings findings;
    private final Set<String> revealed;
    private final Map<String, Set<String>> unknownsOfFacts = new HashMap<>();

    private SecretCheck(Catalog catalog, PlayCatalog play, Findings findings) {
        this.catalog = catalog;
        this.findings = findings;
        knowledge = play.knowledge();
        revealed = Stream.concat(
                        play.activities().values().stream()
                                .map(activity -> activity.effects().reveals()),
                        play.features().values().stream().flatMap(template -> template.reveals().values().stream()))
                .flatMap(Collection::stream)
                .collect(toSet());
    }

    static void run(PartialPack partial, Findings findings) {
        Catalog catalog = partial.catalog();
        PlayCatalog play = catalog.play();
        if (play == null || !partial.catalogIsSound()) {
            return;
        }
        SecretCheck check = new SecretCheck(catalog, play, findings);
        catalog.facts().values().stream()
                .filter(check::isShown)
                .forEach(fact -> check.report(fact.position(), fact.id(), check.unknowns(fact)));
        play.channels().forEach((id, channel) -> check.report(channel.position(), id, check.unknowns(channel.base())));
        catalog.templates()
                .forEach(template -> check.report(
                        template.position(), "the risk of " + template.id(), check.unknowns(template.risk())));
    }

    private void report(Position at, String shown, Set<String> unknowns) {
        List<String> lost = knowledge.secret().stream()
                .filter(secret -> unknowns.size() == 1 && unknowns.equals(unknownsOfName(secret)))
                .toList();
        if (!lost.isEmpty()) {
            findings.warning(
                    at,
                    "Players see " + shown + ", and can work out the secret "
                            + String.join(" and ", lost)
                            + " from it exactly. Blur it with noise, as in " + lost.get(0)
                            + " + 3 * noise(\"blur\"), or keep it secret too.");
        }
    }

    /** As a number. A resource is shown only as a level. */
    private boolean isShown(FactDefinition fact) {
        return !knowledge.secret().contains(fact.id())
                && !knowledge.resources().containsKey(fact.id())
                && (knowledge.facts().containsKey(fact.id())
                        || knowledge.groups().containsKey(fact.group())
                        || revealed.contains(fact.id()));
    }

    private Set<String> unknownsOfName(String name) {
        FactDefinition fact = catalog.facts().get(name);
        if (fact == null || isShown(fact)) {
            return Set.of();
        }
        Set<String> unknowns = unknownsOfFacts.get(name);
        if (unknowns == null) {
            unknowns = unknowns(fact);
            // Whatever went into a secret, a formula that reads it can be solved for it as a whole.
            unknowns = unknowns.size() != 1 && knowledge.secret().contains(name) ? Set.of(name) : unknowns;
            unknownsOfFacts.put(name, unknowns);
        }
        return unknowns;
    }

    private Set<String> unknowns(FactDefinition fact) {
        Formula formula = fact.formula();
        if (formula != null) {
            return unknowns(formula);
        }
        // Influence falls evenly with each hop, so it is the same unknown.
        boolean isInfluence = Measure.SOURCE_INFLUENCE.id().equals(fact.measure());
        return Set.of("measure " + (isInfluence ? Measure.SOURCE_HOPS.id() : fact.measure()));
    }

    private Set<String> unknowns(Formula formula) {
        Set<Expression.Name> compared = formula.expression()
                .all(Expression.Binary.class)
                .filter(binary -> !binary.operator().isArithmetic())
                .flatMap(binary -> binary.all(Expression.Name.class))
                .collect(toSet());
        Set<String> unknowns = new HashSet<>();
        formula.names().stream()
                .filter(name -> !compared.contains(name))
                .forEach(name -> unknowns.addAll(unknownsOfName(name.name())));
        formula.expression()
                .all(Expression.Call.class)
                .filter(call -> call.function().equals(Formula.NOISE))
                .forEach(call -> unknowns.add(call.toString()));
        return unknowns;
    }
}
