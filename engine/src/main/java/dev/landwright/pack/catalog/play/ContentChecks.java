package dev.landwright.pack.catalog.play;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.landwright.expression.Expression;
import dev.landwright.expression.Formula;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.ModifierScope;
import dev.landwright.pack.play.Stage;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.wording.Suggestions;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The checks on formulas, rewards, effects and modifiers, wherever they stand. */
final class ContentChecks {
    /** The numbers that a formula may read. */
    enum Reads {
        FACTS,
        FACTS_AND_FEATURE,
        LOCATION_AND_ACTOR,
        EVERYTHING
    }

    private final PlayCatalog play;
    private final Problems problems;
    private final Set<String> facts;
    private final Set<String> all;

    ContentChecks(Catalog catalog, PlayCatalog play, Problems problems) {
        this.play = play;
        this.problems = problems;
        facts = catalog.facts().keySet();
        all = new TreeSet<>(play.numbers(catalog));
    }

    /** Costs are shown before a Feature is surveyed, so they may not follow from it. */
    void formulasOf(Task task) {
        Reads reads = task.activity().on() == ActivityDefinition.Target.LOCATION
                ? Reads.LOCATION_AND_ACTOR
                : Reads.EVERYTHING;
        formula(task.activity().progress(), reads);
        task.costs().values().forEach(cost -> formula(cost, Reads.LOCATION_AND_ACTOR));
        task.rewards().values().forEach(reward -> formula(reward, reads));
        task.effects().forEach(effects -> effects.shifts().values().forEach(shift -> formula(shift, reads)));
    }

    void formula(Formula formula, Reads reads) {
        if (!formula.partsBeyondArithmetic().isEmpty()) {
            problems.add(
                    formula.expression().position(),
                    "A formula for play reads the numbers of one Location, and no noise. Make this part a fact.");
        }
        for (Expression.Name name : formula.names()) {
            boolean ofFeature = PlayCatalog.NUMBERS_OF_FEATURE.contains(name.name());
            if (!all.contains(name.name())) {
                problems.add(name.position(), Suggestions.noSuch("fact, channel or holding", name.name(), all));
            } else if (ofFeature && (reads == Reads.FACTS || reads == Reads.LOCATION_AND_ACTOR)) {
                problems.add(
                        name.position(),
                        name.name()
                                + " is a number of one Feature, which only its progress, rewards, shifts and modifiers can read.");
            } else if (!ofFeature
                    && !facts.contains(name.name())
                    && (reads == Reads.FACTS || reads == Reads.FACTS_AND_FEATURE)) {
                problems.add(
                        name.position(),
                        "Channels follow from this formula, so it can read facts but not " + name.name() + ".");
            }
        }
    }

    void rewards(String giver, Task task, List<String> ownCauses) {
        List<String> causes = Stream.concat(ownCauses.stream(), task.activity().causes().stream())
                .toList();
        task.rewards()
                .forEach((holding, amount) -> requireCause(
                        giver,
                        causes,
                        "give " + holding,
                        requireNonNull(play.holdings().get(holding)).causes(),
                        amount.expression().position()));
    }

    void causesOf(Modifier modifier, FeaturePlay template) {
        changes(modifier).forEach(change -> {
            List<String> needed =
                    requireNonNull(play.channels().get(change.getKey())).causes();
            if (!needed.isEmpty()) {
                requireCause(
                        template.id(),
                        template.causes(),
                        "change " + change.getKey(),
                        needed,
                        change.getValue().expression().position());
            }
        });
    }

    private void requireCause(String giver, List<String> has, String deed, List<String> needed, Position at) {
        if (Collections.disjoint(has, needed)) {
            problems.add(
                    at,
                    giver + " has no cause to " + deed + ", which comes from " + listed(needed) + "; its causes are "
                            + listed(has) + ". Choose something that follows from what it is, or add the cause.");
        }
    }

    void effects(Effects effects) {
        if (effects.control() == ControlState.CORE || effects.control() == ControlState.UNCLAIMED) {
            problems.add(
                    effects.position(),
                    "control must be Outpost or Claimed. Only the last step under play.founding makes the Core.");
        }
        if (play.knowledge().claimedAt().equals(effects.knowledge())) {
            problems.add(
                    effects.position(),
                    "A Location becomes " + effects.knowledge() + " by being claimed. Write \"control: Claimed\".");
        }
    }

    void modifier(Modifier modifier, boolean ofFeature) {
        Position at = modifier.position();
        boolean local = modifier.scope() == ModifierScope.LOCATION;
        if (modifier.add().isEmpty() && modifier.times().isEmpty()) {
            problems.add(at, "This modifier changes nothing. Give it \"add:\" or \"times:\".");
        }
        if (!local && modifier.via() == null) {
            problems.add(
                    at,
                    "A modifier reaches the " + modifier.scope()
                            + " only through ownership, route or development. Say which under \"via:\".");
        } else if (local && modifier.via() != null) {
            problems.add(
                    at, "\"via\" carries a modifier beyond its Location. Give it a wider scope, or remove \"via\".");
        } else if (!ofFeature && modifier.via() == Modifier.Promotion.DEVELOPMENT) {
            problems.add(at, "Only a Feature is developed. Promote this modifier via ownership or route.");
        }
        if (modifier.from().compareTo(Stage.DISCOVERED) < 0) {
            problems.add(
                    at,
                    "A modifier of a " + modifier.from()
                            + " Feature would give it away. Start it from Discovered or later.");
        } else if (modifier.from().compareTo(modifier.until()) >= 0) {
            problems.add(
                    at,
                    "This modifier never applies: it is from " + modifier.from() + " until " + modifier.until() + ".");
        }
        changes(modifier).forEach(change -> {
            formula(change.getValue(), ofFeature ? Reads.FACTS_AND_FEATURE : Reads.FACTS);
            List<ModifierScope> scopes =
                    requireNonNull(play.channels().get(change.getKey())).scopes();
            if (!local && !scopes.contains(modifier.scope())) {
                problems.add(
                        at,
                        change.getKey() + " cannot be modified for a " + modifier.scope() + ". Its scopes are "
                                + listed(Stream.concat(Stream.of(ModifierScope.LOCATION), scopes.stream())
                                        .toList()) + ".");
            }
        });
    }

    private static Stream<Map.Entry<String, Formula>> changes(Modifier modifier) {
        return Stream.concat(modifier.add().entrySet().stream(), modifier.times().entrySet().stream());
    }

    private static String listed(List<?> names) {
        return names.isEmpty() ? "none" : names.stream().map(Object::toString).collect(joining(", "));
    }
}
