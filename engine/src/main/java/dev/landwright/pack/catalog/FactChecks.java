package dev.landwright.pack.catalog;

import dev.landwright.expression.Expression;
import dev.landwright.expression.Formula;
import dev.landwright.expression.LabelTest;
import dev.landwright.source.Problems;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Suggestions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reports fact definitions that cannot work. */
final class FactChecks {
    private static final Pattern IDENTIFIER = Pattern.compile("[a-z][A-Za-z0-9]*");
    private static final Set<String> RULE_WORDS = Set.of(
            "id",
            "kind",
            "land",
            "classes",
            "tags",
            "derivedClass",
            "provinceId",
            "areaId",
            "regionId",
            "template",
            "family",
            "hops",
            "crossing",
            "of",
            "candidate",
            "location",
            "this",
            "in",
            "if",
            "not",
            "contains",
            "true",
            "false",
            "conflictTags",
            "synergyTags",
            "startHops",
            "discovery");

    private FactChecks() {}

    static void check(Map<String, FactDefinition> facts, Set<String> covers, Problems problems) {
        for (FactDefinition fact : facts.values()) {
            checkName(fact, problems);
            checkRange(fact, problems);
            checkSource(fact, covers, problems);
            if (fact.fillsIn() && !fact.coverage()) {
                problems.add(fact.position(), fact.id() + " fills in, which only a coverage can. Add coverage: true.");
            }
        }
        FactOrder.of(facts, problems);
    }

    /** For a formula that is worked out before any Location has a class. Returns whether it is at fault. */
    static boolean refuseLabels(Formula formula, String step, Map<String, FactDefinition> facts, Problems problems) {
        List<Expression.Name> late = Stream.concat(
                        formula.labelTests().stream().map(LabelTest::field),
                        formula.names().stream().filter(name -> followsLabels(name.name(), facts)))
                .toList();
        late.forEach(name -> problems.add(
                name.position(),
                name + " is not known until classes and tags are settled, which is after " + step
                        + ". Use facts of the terrain."));
        return !late.isEmpty();
    }

    static boolean followsLabels(String fact, Map<String, FactDefinition> facts) {
        return FactOrder.readFrom(List.of(fact), facts).values().stream().anyMatch(FactDefinition::readsLabels);
    }

    static boolean isRuleWord(String name) {
        return RULE_WORDS.contains(name);
    }

    private static void checkName(FactDefinition fact, Problems problems) {
        if (!IDENTIFIER.matcher(fact.id()).matches()) {
            problems.add(
                    fact.position(),
                    "\"" + fact.id() + "\" cannot name a fact. Start with a small letter and go on with letters "
                            + "and digits only, as in soilDepth.");
        } else if (RULE_WORDS.contains(fact.id())) {
            problems.add(
                    fact.position(),
                    "\"" + fact.id() + "\" already means something in rules. Give the fact another name.");
        }
    }

    private static void checkRange(FactDefinition fact, Problems problems) {
        String range = Numbers.text(fact.min()) + ".." + Numbers.text(fact.max());
        if (fact.min() > fact.max()) {
            problems.add(fact.position(), fact.id() + " has the empty range " + range + ". Swap min and max.");
        } else if (fact.fallback() != 0 && fact.clamp(fact.fallback()) != fact.fallback()) {
            problems.add(
                    fact.position(),
                    "The fallback of " + fact.id() + ", " + Numbers.beside(fact.fallback(), fact.min(), fact.max())
                            + ", is outside its range " + range + ".");
        }
    }

    private static void checkSource(FactDefinition fact, Set<String> covers, Problems problems) {
        String measure = fact.measure();
        if ((measure == null) == (fact.formula() == null)) {
            problems.add(
                    fact.position(),
                    fact.id() + " has " + (measure == null ? "neither a measure nor" : "both a measure and")
                            + " a formula. Give it exactly one of them.");
        } else if (measure != null
                && !isLayer(measure)
                && Measure.sourceKindOf(measure).isEmpty()) {
            List<String> known = Stream.concat(
                            Stream.of(Measure.values()).map(Measure::id),
                            covers.stream().map(cover -> Measure.COVER + cover))
                    .toList();
            if (!known.contains(measure)) {
                String hint = Suggestions.hint(measure, known);
                problems.add(
                        fact.position(),
                        "There is no measure \"" + measure + "\"."
                                + (hint.isEmpty() ? " For a layer of your own, write layer." + measure + "." : hint));
            }
        }
    }

    private static boolean isLayer(String measure) {
        return measure.startsWith(Measure.LAYER) && !measure.equals(Measure.LAYER);
    }
}
