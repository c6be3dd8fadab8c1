package dev.landwright.explain;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import dev.landwright.placement.HandEdit;
import dev.landwright.placement.Shortfall;
import dev.landwright.placement.select.Decision;
import dev.landwright.placement.select.Outcome;
import dev.landwright.rules.Verb;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sums up one template's decisions over a world. */
record Funnels(Replay replay, String templateId, Standings standings) {
    private static final int MISSES = 5;

    /** {@code obstacles} are the conditions that would have to change for the gate to open. */
    private record Miss(int location, List<ConditionTrace> obstacles) {

        double distance() {
            return obstacles.stream().mapToDouble(ConditionTrace::gap).sum();
        }
    }

    Funnels(Replay replay, String templateId) {
        this(replay, templateId, replay.standings(templateId));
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
                counts(),
                stages(locations),
                standings.pastGate().size(),
                passes(gates.values()),
                Stream.concat(candidates(true), pastGate()).toList(),
                candidates(false).limit(MISSES).toList(),
                nearestToGate(gates),
                replay.warnings());
    }

    private List<String> counts() {
        Stream<String> lots = standings.ranked().stream()
                .map(standings::at)
                .filter(decision -> decision.outcome() == Outcome.NOT_DRAWN)
                .map(Decision::reason)
                .distinct()
                .limit(MISSES);
        Stream<String> shortfalls = replay.placement().shortfalls().stream()
                .filter(shortfall -> shortfall.templateId().equals(templateId))
                .map(Shortfall::toString);
        Stream<String> byHand = replay.placement().byHand().stream()
                .filter(edit -> (edit.kind() == HandEdit.Kind.PIN || edit.kind() == HandEdit.Kind.FORBID)
                        && edit.subject().equals(templateId))
                .map(edit -> "By hand: " + edit);
        return Streams.concat(replay.placement().ledger().countsOf(templateId).stream(), lots, shortfalls, byHand)
                .toList();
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
        Map<List<?>, Funnel.Passes> passes = new LinkedHashMap<>();
        for (List<RuleTrace> gate : gates) {
            for (RuleTrace rule : gate) {
                for (ConditionTrace verdict : rule.conditions()) {
                    List<?> key = List.of(rule.name(), verdict.condition(), verdict.at());
                    Funnel.Passes before = passes.get(key);
                    int count = (before == null ? 0 : before.locations()) + (verdict.holds() ? 1 : 0);
                    passes.put(
                            key,
                            new Funnel.Passes(rule.name(), rule.forbids(), verdict.condition(), verdict.at(), count));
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

    private Stream<Funnel.Entry> pastGate() {
        return standings.pastGate().stream()
                .map(location -> entry(location, standings.at(location).reason() + " Its gate is closed.", List.of()));
    }

    private List<Funnel.Entry> nearestToGate(Map<Integer, List<RuleTrace>> gates) {
        List<Miss> misses = new ArrayList<>();
        gates.forEach((location, gate) -> {
            if (standings.at(location).outcome() == Outcome.GATE_CLOSED) {
                nearestAllow(templateId, gate).ifPresent(allow -> {
                    List<ConditionTrace> obstacles = new ArrayList<>(allow.failed());
                    if (!allow.fired() && obstacles.isEmpty()) {
                        obstacles.add(
                                new ConditionTrace(allow.name(), allow.at(), false, "not for the same match", 1, 0));
                    }
                    bans(gate).forEach(ban -> obstacles.add(asObstacle(ban)));
                    misses.add(new Miss(location, obstacles));
                });
            }
        });
        return misses.stream()
                .sorted(Comparator.comparingInt((Miss miss) -> miss.obstacles().size())
                        .thenComparingDouble(Miss::distance))
                .limit(MISSES)
                .map(miss -> entry(
                        miss.location(),
                        whyClosed(templateId, requireNonNull(gates.get(miss.location()))),
                        miss.obstacles()))
                .toList();
    }

    /** Each rule that forbids it, and the conditions that fail in the rule that comes nearest to allowing it. */
    static String whyClosed(String templateId, List<RuleTrace> gate) {
        Stream<String> bans = bans(gate)
                .map(ban -> "The rule \"" + ban.name() + "\" (" + ban.at() + ") forbids it"
                        + (ban.conditions().isEmpty()
                                ? "."
                                : ban.conditions().stream()
                                        .sorted(Comparator.comparingDouble(ConditionTrace::margin))
                                        .map(ConditionTrace::toString)
                                        .collect(joining("; ", ": ", "."))));
        String needs = nearestAllow(templateId, gate)
                .map(allow -> allow.fired()
                        ? ""
                        : allow.failed().isEmpty()
                                ? "The conditions of \"" + allow.name() + "\" hold, but not for the same match."
                                : allow.failed().stream()
                                        .map(ConditionTrace::toString)
                                        .collect(joining("; ", "It needs ", ".")))
                .orElse("No rule allows it anywhere.");
        return Stream.concat(bans, Stream.of(needs)).collect(joining(" ")).strip();
    }

    private static Optional<RuleTrace> nearestAllow(String templateId, List<RuleTrace> gate) {
        return gate.stream()
                .filter(rule -> allows(rule, templateId))
                .min(Comparator.comparing((RuleTrace rule) -> !rule.fired()).thenComparing(RuleTrace.NEAREST));
    }

    private static Stream<RuleTrace> bans(List<RuleTrace> gate) {
        return gate.stream().filter(rule -> rule.fired() && rule.forbids());
    }

    private static ConditionTrace asObstacle(RuleTrace ban) {
        ConditionTrace weakest = weakestOf(ban);
        String found = (weakest.found().isEmpty() ? "" : weakest.found() + ", ") + "which forbids it";
        return new ConditionTrace(weakest.condition(), weakest.at(), false, found, weakest.margin(), 0);
    }

    /** The condition of a fired rule that is nearest to failing, which is all that it takes to lift the rule. */
    private static ConditionTrace weakestOf(RuleTrace ban) {
        return ban.conditions().stream()
                .min(Comparator.comparingDouble(ConditionTrace::margin))
                .orElse(new ConditionTrace(ban.name(), ban.at(), true, "", 0, 1));
    }

    private static boolean allows(RuleTrace rule, String id) {
        return rule.conclusions().stream()
                .anyMatch(text -> text.startsWith(Verb.ALLOW + "(") && text.endsWith("\"" + id + "\")"));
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
