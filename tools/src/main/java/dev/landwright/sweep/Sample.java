package dev.landwright.sweep;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import dev.landwright.engine.Engine;
import dev.landwright.location.Location;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.placement.Fairness;
import dev.landwright.placement.Feature;
import dev.landwright.placement.Shortfall;
import dev.landwright.placement.select.Decision;
import dev.landwright.placement.select.Outcome;
import dev.landwright.player.Policy;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.validation.Violation;
import dev.landwright.wording.Numbers;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a sweep keeps of one seed, so that the world itself can be let go. */
sealed interface Sample {
    record Failed(long seed, List<Problem> problems) implements Sample {}

    record Made(
            SweepReport.WorldRow row,
            Map<String, Use> templates,
            Multiset<String> classes,
            Set<String> rulesFired,
            List<Shortfall> shortfalls,
            Map<Policy, PlayedGame> games)
            implements Sample {}

    /** {@code cause} says what held the template under its budget, and is empty if nothing did.  */
    record Use(long seed, int placed, int budget, int landSuiting, String cause) {}

    static Sample take(Sweep sweep, long seed) {
        Engine landwright = sweep.landwright();
        Set<String> fired = ConcurrentHashMap.newKeySet();
        Engine observed = landwright.withRules(
                landwright.rules().observedBy(each -> fired.add(each.rule().name())));
        GeneratedWorld generation;
        try {
            generation = observed.generate(sweep.request().withSeed(seed));
        } catch (ProblemException fault) {
            return new Failed(seed, fault.problems());
        }
        List<Violation> violations = sweep.validate() ? landwright.validate(generation) : List.of();
        return violations.isEmpty()
                ? of(
                        generation,
                        landwright.pack().catalog(),
                        fired,
                        Maps.toMap(
                                sweep.policies(),
                                policy -> PlayedGame.in(generation.world(), landwright, policy, sweep.commands())))
                : new Failed(
                        seed,
                        violations.stream()
                                .map(each -> Problem.of(each.toString()))
                                .toList());
    }

    private static Made of(
            GeneratedWorld generation, Catalog catalog, Set<String> fired, Map<Policy, PlayedGame> games) {
        World world = generation.world();
        Multiset<String> placed = world.features().stream()
                .filter(feature -> !feature.origin().laterPart())
                .map(Feature::templateId)
                .collect(Collectors.toCollection(HashMultiset::create));
        Multiset<String> held = HashMultiset.create(Lists.transform(world.features(), Feature::locationId));
        List<Integer> onLand = world.locations().stream()
                .filter(each -> each.kind().isLand())
                .map(each -> Math.min(3, held.count(each.id())))
                .toList();
        Map<String, Use> uses = new TreeMap<>();
        for (String id : catalog.features().keySet()) {
            int budget = generation.ledger().budgetOf(id);
            int count = placed.count(id);
            uses.put(
                    id,
                    new Use(
                            world.seed(),
                            count,
                            budget,
                            generation.ledger().landSuiting(id),
                            count < budget || count == 0
                                    ? cause(generation.ledger().decisions(id))
                                    : ""));
        }
        SweepReport.WorldRow row = new SweepReport.WorldRow(
                world.seed(),
                world.locations().size(),
                onLand.size(),
                world.features().size(),
                IntStream.rangeClosed(0, 3)
                        .mapToObj(count -> Spread.percent(Collections.frequency(onLand, count), onLand.size()))
                        .toList(),
                ImmutableMap.copyOf(Maps.transformValues(uses, Use::placed)),
                Fairness.of(world.starts()));
        return new Made(
                row,
                uses,
                HashMultiset.create(Lists.transform(world.locations(), Location::derivedClass)),
                fired,
                world.shortfalls(),
                games);
    }

    private static String cause(List<Decision> decisions) {
        Map<Outcome, Integer> losses = Decision.tally(decisions);
        losses.remove(Outcome.WRONG_KIND);
        if (losses.isEmpty()) {
            return "no Location is of its kinds";
        }
        losses.remove(Outcome.GATE_CLOSED);
        int open = losses.values().stream().mapToInt(Integer::intValue).sum();
        losses.remove(Outcome.PLACED);
        return open == 0
                ? "its gate is open nowhere"
                : "its gate is open at " + Numbers.count(open, "Location")
                        + losses.entrySet().stream()
                                .sorted(Map.Entry.<Outcome, Integer>comparingByValue()
                                        .reversed())
                                .map(loss -> "; " + loss.getKey() + " at " + loss.getValue())
                                .collect(joining());
    }
}
