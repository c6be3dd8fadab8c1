package dev.landwright.pack.catalog.play;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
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
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The checks on formulas, rewards, effects and modifiers, wherever they stand. */
final class ContentChecks {
    private enum Kind {
        FACT,
        CHANNEL,
        OF_FEATURE,
        OF_STEP,
        OF_WORLD,
        OF_FACTION,
        OF_CHARACTER
    }

    /** The numbers that a formula may read. */
    enum Reads {
        WORLD("This is the same for all, so it can read the world's holdings", EnumSet.of(Kind.OF_WORLD)),
        FACTION(
                "This has no Location or character, so it can read the holdings of the world and of a faction",
                EnumSet.of(Kind.OF_WORLD, Kind.OF_FACTION)),
        CHARACTER("This has no Location, so it can read holdings", EnumSet.range(Kind.OF_WORLD, Kind.OF_CHARACTER)),
        LAND_ALONE(
                "This is the same for all, so it can read facts and the world's holdings",
                EnumSet.of(Kind.FACT, Kind.OF_WORLD)),
        CLAIM(
                "This is judged before play too, so it can read facts and " + TravelProfile.SEA_CROSSING,
                EnumSet.of(Kind.FACT)),
        FOR_CHANNELS(Reads.NO_CIRCLE, allBut(Kind.CHANNEL, Kind.OF_FEATURE, Kind.OF_STEP)),
        FOR_CHANNELS_OF_FEATURE(Reads.NO_CIRCLE, allBut(Kind.CHANNEL, Kind.OF_STEP)),
        LOCATION(Reads.NO_STEP, allBut(Kind.OF_FEATURE, Kind.OF_STEP)),
        FEATURE(Reads.NO_STEP, allBut(Kind.OF_STEP)),
        STEP("", allBut(Kind.OF_FEATURE));

        private static final String NO_CIRCLE = "Channels follow from this formula, so it can read facts and holdings";
        private static final String NO_STEP = "This is no formula of travel, so it can read one Location";

        private final String why;
        private final ImmutableSet<Kind> kinds;

        Reads(String why, Set<Kind> kinds) {
            this.why = why;
            this.kinds = Sets.immutableEnumSet(kinds);
        }

        private static Set<Kind> allBut(Kind first, Kind... others) {
            return EnumSet.complementOf(EnumSet.of(first, others));
        }
    }

    private final PlayCatalog play;
    private final Problems problems;
    private final Map<String, Kind> kinds = new TreeMap<>();

    ContentChecks(Catalog catalog, PlayCatalog play, Problems problems) {
        this.play = play;
        this.problems = problems;
        TravelProfile.NUMBERS_OF_BORDER.forEach(name -> kinds.put(name, Kind.OF_STEP));
        PlayCatalog.NUMBERS_OF_FEATURE.forEach(name -> kinds.put(name, Kind.OF_FEATURE));
        catalog.data().numbersOfFeatures().forEach(name -> kinds.put(name, Kind.OF_FEATURE));
        catalog.facts()
                .keySet()
                .forEach(name -> kinds.put(name, catalog.parameters().containsKey(name) ? Kind.OF_WORLD : Kind.FACT));
        play.channels().keySet().forEach(name -> kinds.put(name, Kind.CHANNEL));
        play.holdings()
                .forEach((name, holding) ->
                        kinds.put(name, Kind.valueOf("OF_" + holding.per().name())));
    }

    /** Costs are shown before a Feature is surveyed, so they may not follow from it. */
    void formulasOf(Task task) {
        Reads reads = task.activity().on() == ActivityDefinition.Target.LOCATION ? Reads.LOCATION : Reads.FEATURE;
        formula(task.activity().progress(), reads);
        task.costs().values().forEach(cost -> formula(cost, Reads.LOCATION));
        for (String id :
                Sets.union(task.costs().keySet(), task.needs().holdings().keySet())) {
            if (requireNonNull(play.holdings().get(id)).secret()) {
                problems.add(
                        task.activity().position(),
                        task.id() + " shows what it costs and needs, which would give away the secret " + id
                                + ". Test that in a rule.");
            }
        }
        task.rewards().values().forEach(reward -> formula(reward, reads));
        task.effects().stream().flatMap(Effects::formulas).forEach(each -> formula(each, reads));
    }

    void formula(Formula formula, Reads reads) {
        if (!formula.partsBeyondArithmetic().isEmpty()) {
            problems.add(
                    formula.expression().position(),
                    "A formula for play reads the numbers of one Location, and no noise. Make this part a fact.");
        }
        for (Expression.Name name : formula.names()) {
            String plain = name.name().substring(name.name().indexOf('.') + 1);
            Kind kind = reads == Reads.CLAIM && plain.equals(TravelProfile.SEA_CROSSING) ? Kind.FACT : kinds.get(plain);
            if (kind == null) {
                problems.add(
                        name.position(),
                        Suggestions.noSuch(
                                "fact, channel or holding",
                                plain,
                                Maps.filterValues(kinds, reads.kinds::contains).keySet()));
            } else if (kind == Kind.OF_FEATURE && !reads.kinds.contains(kind)) {
                problems.add(
                        name.position(),
                        plain
                                + " is a number of one Feature, which only its progress, rewards, effects, modifiers and triggers can read.");
            } else if (!reads.kinds.contains(kind) || (!plain.equals(name.name()) && reads != Reads.STEP)) {
                problems.add(name.position(), reads.why + " but not " + name.name() + ".");
            } else if (kind == Kind.OF_STEP && !plain.equals(name.name())) {
                problems.add(
                        name.position(), plain + " is a number of the border, and not of either end. Write it alone.");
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
        effects.signals().forEach((id, values) -> {
            List<String> declared = requireNonNull(play.signals().get(id)).values();
            if (!values.keySet().equals(Set.copyOf(declared))) {
                problems.add(
                        effects.position(),
                        "The signal " + id + " carries the values: " + listed(declared) + ". This gives: "
                                + listed(List.copyOf(values.keySet())) + ".");
            }
        });
        if (effects.control() == ControlState.CORE) {
            problems.add(
                    effects.position(),
                    "control must be Outpost, Claimed or Unclaimed. Only the last step under play.founding makes the Core.");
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
            formula(change.getValue(), ofFeature ? Reads.FOR_CHANNELS_OF_FEATURE : Reads.FOR_CHANNELS);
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
