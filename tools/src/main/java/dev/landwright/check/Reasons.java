package dev.landwright.check;

import static java.util.stream.Collectors.joining;

import dev.landwright.expression.Expression;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.Surface;
import dev.landwright.rules.FactType;
import dev.landwright.rules.Rule;
import dev.landwright.rules.Verb;
import dev.landwright.wording.Numbers;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Says what the catalogs and other rules add to some constraints, where that is why they cannot hold. */
record Reasons(PartialPack partial, FactType type) {
    /** As in "a, b and c". */
    static String listed(List<?> items) {
        List<String> words = items.stream().map(Object::toString).toList();
        int last = words.size() - 1;
        return last <= 0
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " and " + words.get(last);
    }

    /** Sentences, each with a leading space. */
    String behind(List<Expression> constraints) {
        List<Expression> parts =
                constraints.stream().flatMap(each -> each.all(Expression.class)).toList();
        List<FactDefinition> facts = constraints.stream()
                .flatMap(each -> each.all(Expression.Name.class))
                .map(name -> partial.catalog().facts().get(name.name()))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        Set<String> sentences = new LinkedHashSet<>();
        if (facts.stream().filter(FactDefinition::coverage).count() > 1 && onOneSurface(facts)) {
            sentences.add("A Location's coverages sum to at most 100.");
        } else if (constraints.size() == 1) {
            facts.forEach(fact -> sentences.add(range(fact)));
        }
        if (!onOneSurface(facts) || parts.stream().map(Object::toString).anyMatch(Set.of("land", "kind")::contains)) {
            facts.forEach(fact -> surface(fact).ifPresent(sentences::add));
        }
        parts.forEach(
                part -> origin(part, constraints.size() == 1, !facts.isEmpty()).ifPresent(sentences::add));
        if (sentences.isEmpty() && constraints.size() > 1) {
            sentences.add("A comma means \"and\"; for either one, write || between them.");
        }
        return sentences.stream().map(sentence -> " " + sentence).collect(joining());
    }

    private static boolean onOneSurface(List<FactDefinition> facts) {
        return facts.stream()
                        .map(FactDefinition::on)
                        .filter(on -> on != Surface.ANY)
                        .distinct()
                        .count()
                <= 1;
    }

    private static String range(FactDefinition fact) {
        return fact.id() + " runs from " + Numbers.text(fact.min()) + " to " + Numbers.text(fact.max()) + ".";
    }

    static Optional<String> surface(FactDefinition fact) {
        return fact.on() == Surface.ANY
                ? Optional.empty()
                : Optional.of(fact.id() + " is " + Numbers.text(fact.clamp(0)) + " on "
                        + (fact.on() == Surface.LAND ? Surface.WATER : Surface.LAND) + ".");
    }

    private Optional<String> origin(Expression part, boolean alone, boolean withFacts) {
        if (!(part instanceof Expression.Binary test && test.right() instanceof Expression.Text name)) {
            return Optional.empty();
        }
        String id = name.value();
        return switch (test.left().toString()) {
            case "tags" -> Optional.of(givenBy(id, Verb.ADD_TAG));
            case "classes", "derivedClass" -> Optional.of(givenBy(id, Verb.MATCH_CLASS));
            case "template" ->
                Optional.of(id + " is a candidate only where its gate is open: see "
                                + listed(partial.concluding(Verb.ALLOW, id)) + ".")
                        .filter(sentence -> withFacts && type == FactType.CANDIDATE);
            case "conflictTags", "synergyTags", "family" ->
                Optional.of("No template has " + id + " as its "
                                + test.left().toString().replace("Tags", " tag") + ".")
                        .filter(sentence -> alone);
            default -> Optional.empty();
        };
    }

    private String givenBy(String label, Verb verb) {
        List<Rule> rules = partial.concluding(verb, label);
        return rules.isEmpty() ? "No rule gives " + label + "." : label + " comes from " + listed(rules) + ".";
    }
}
