package dev.landwright.explain;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.landwright.placement.Outcome;
import dev.landwright.rules.Verb;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sums up one template's decisions over a world. */
final class Funnels {
    private static final int MISSES = 5;

    private record Miss(int location, RuleTrace nearest) {}

    private final Replay replay;
    private final String templateId;
    private final Standings standings;

    Funnels(Replay replay, String templateId) {
        this.replay = replay;
        this.templateId = templateId;
        standings = replay.standings(templateId);
    }

    PlacementOverview.Row row() {
        Map<Outcome, Integer> losses = standings.losses();
        losses.keySet().removeAll(List.of(Outcome.WRONG_KIND, Outcome.GATE_CLOSED));
        return new PlacementOverview.Row(
                templateId,
                standings.ranked().size(),
                replay.placement().ledger().budgetOf(templateId),
                replay.countOf(templateId),
                losses.entrySet().stream()
                        .max(Map.Entry.comparingByValue())
                        .map(Map.Entry::getKey)
                        .orElse(standings.ranked().isEmpty() ? Outcome.GATE_CLOSED : null));
    }

    Funnel funnel() {
        int locations = replay.world().locations().size();
        Map<Integer, List<RuleTrace>> gates = new TreeMap<>();
        IntStream.range(0, locations)
                .filter(location -> standings.at(location).outcome() != Outcome.WRONG_KIND)
                .forEach(location -> gates.put(location, replay.gate(templateId, location)));
        return new Funnel(
                templateId,
                locations,
                replay.placement().ledger().budgetOf(templateId),
                stages(locations),
                passes(gates.values()),
                candidates(true).toList(),
                candidates(false).limit(MISSES).toList(),
                nearestToGate(gates),
                replay.warnings());
    }

    private List<Funnel.Stage> stages(int locations) {
        List<Funnel.Stage> stages = new ArrayList<>();
        int left = locations;
        for (Map.Entry<Outcome, Integer> loss : standings.losses().entrySet()) {
            left -= loss.getValue();
            stages.add(new Funnel.Stage(loss.getKey(), loss.getValue(), left));
        }
        return List.copyOf(stages);
    }

    private static List<Funnel.Passes> passes(Collection<List<RuleTrace>> gates) {
        Map<Span, Funnel.Passes> passes = new LinkedHashMap<>();
        for (List<RuleTrace> gate : gates) {
            for (RuleTrace rule : gate) {
                for (ConditionTrace verdict : rule.conditions()) {
                    Funnel.Passes before = passes.get(verdict.at());
                    int count = (before == null ? 0 : before.locations()) + (verdict.holds() ? 1 : 0);
                    passes.put(verdict.at(), new Funnel.Passes(rule.name(), verdict.condition(), verdict.at(), count));
                }
            }
        }
        return List.copyOf(passes.values());
    }

    private Stream<Funnel.Entry> candidates(boolean placed) {
        return standings.ranked().stream()
                .filter(location -> (standings.at(location).outcome() == Outcome.PLACED) == placed)
                .map(location -> entry(location, standings.at(location).reason(), List.of()));
    }

    private List<Funnel.Entry> nearestToGate(Map<Integer, List<RuleTrace>> gates) {
        List<Miss> misses = new ArrayList<>();
        gates.forEach((location, gate) -> {
            if (standings.at(location).outcome() == Outcome.GATE_CLOSED) {
                gate.stream()
                        .filter(rule -> states(rule, Verb.ALLOW, templateId))
                        .min(RuleTrace.NEAREST)
                        .ifPresent(nearest -> misses.add(new Miss(location, nearest)));
            }
        });
        return misses.stream()
                .sorted(Comparator.comparing(Miss::nearest, RuleTrace.NEAREST))
                .limit(MISSES)
                .map(miss -> entry(
                        miss.location(),
                        whyClosed(templateId, requireNonNull(gates.get(miss.location()))),
                        miss.nearest().failed()))
                .toList();
    }

    /** The rule that forbids it, or else the conditions that fail in the rule that comes nearest to allowing it. */
    static String whyClosed(String templateId, List<RuleTrace> gate) {
        return gate.stream()
                .filter(rule -> rule.fired() && states(rule, Verb.FORBID, templateId))
                .map(rule -> "The rule \"" + rule.name() + "\" (" + rule.at() + ") forbids it.")
                .findFirst()
                .or(() -> gate.stream()
                        .filter(rule -> states(rule, Verb.ALLOW, templateId))
                        .min(RuleTrace.NEAREST)
                        .map(rule -> rule.failed().stream()
                                .map(ConditionTrace::toString)
                                .collect(joining("; ", "It needs ", "."))))
                .orElse("No rule allows it anywhere.");
    }

    private static boolean states(RuleTrace rule, Verb verb, String id) {
        return rule.conclusions().stream()
                .anyMatch(text -> text.startsWith(verb + "(") && text.endsWith("\"" + id + "\")"));
    }

    private Funnel.Entry entry(int location, String reason, List<ConditionTrace> failed) {
        return new Funnel.Entry(
                replay.location(location).id(),
                replay.location(location).name(),
                standings.rankOf(location),
                standings.at(location).staticScore(),
                reason,
                failed);
    }
}
