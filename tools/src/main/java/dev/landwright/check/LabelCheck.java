package dev.landwright.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.landwright.expression.Expression;
import dev.landwright.expression.LabelTest;
import dev.landwright.pack.catalog.ClassDefinition;
import dev.landwright.rules.FactType;
import dev.landwright.rules.Verb;
import dev.landwright.source.Position;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the classes and tags that no Location can get, and the classes that none can show. */
record LabelCheck(PartialPack partial, Findings findings) {
    void run() {
        Set<String> askedByFormulas = UsageCheck.formulas(partial.catalog().facts())
                .flatMap(formula -> formula.labelTests().stream())
                .filter(test -> test.field().name().equals(LabelTest.CLASSES))
                .flatMap(test -> test.ids().stream().map(Expression.Text::value))
                .collect(toSet());
        for (ClassDefinition each : partial.catalog().classes().values()) {
            if (!partial.classesByHand().contains(each.id())) {
                checkGiven(each.id(), each.position(), Verb.MATCH_CLASS);
                checkShown(each, askedByFormulas.contains(each.id()));
            }
        }
        partial.catalog().tags().values().forEach(tag -> checkGiven(tag.id(), tag.position(), Verb.ADD_TAG));
    }

    private void checkGiven(String id, Position at, Verb verb) {
        if (partial.concluding(verb, id).isEmpty() && !partial.isDoubtful(id)) {
            findings.warning(
                    at,
                    "No rule gives " + id + ". Write one that concludes " + verb + "($l, \"" + id
                            + "\"), or remove it.");
        }
    }

    private void checkShown(ClassDefinition definition, boolean readByAFormula) {
        String id = definition.id();
        Prover prover = new Prover(partial, FactType.LOCATION);
        Claim matches = partial.concluded(Verb.MATCH_CLASS, id);
        Function<List<String>, Claim> escaping = higher -> new Claim.All(Stream.concat(
                        Stream.of(matches), higher.stream().map(other -> partial.notConcluded(Verb.MATCH_CLASS, other)))
                .toList());
        // A hidden class still serves a rule that asks for it among all the matches.
        boolean isRead = readByAFormula || partial.askedOf("classes").contains(id);
        List<String> above = partial.classesAbove(id);
        if (partial.isDoubtful(id) || isRead || prover.refutes(matches) || !prover.refutes(escaping.apply(above))) {
            return;
        }
        String hiders = prover.core(above, escaping).stream()
                .map(other -> other + " ("
                        + requireNonNull(partial.catalog().classes().get(other)).priority() + ")")
                .collect(joining(" or "));
        findings.dead(
                definition.position(),
                id + " is never shown: every Location that matches it also matches " + hiders
                        + ", and its own priority is " + definition.priority() + ". Raise that, or change the rules.");
    }
}
