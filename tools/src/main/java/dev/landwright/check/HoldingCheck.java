package dev.landwright.check;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Formula;
import dev.landwright.pack.catalog.play.ActivityDefinition;
import dev.landwright.pack.catalog.play.Effects;
import dev.landwright.pack.catalog.play.Holding;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.pack.catalog.play.Task;
import dev.landwright.pack.catalog.play.Trigger;
import dev.landwright.rules.Phase;
import dev.landwright.source.Position;
import dev.landwright.wording.Numbers;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Follows where each holding comes from and what it is for: finds dead ends, endings out of reach and free loops. */
final class HoldingCheck {
    private static final String OR_HOST = " or, if the game %s it, add forHost: true.";

    private final Findings findings;
    private final PlayCatalog play;
    private final List<Task> tasks;
    private final Set<String> readByRules;
    private final ListMultimap<String, Formula> readers = ArrayListMultimap.create();
    private final FormulaRange declared;

    private HoldingCheck(PartialPack partial, Findings findings, PlayCatalog play) {
        this.findings = findings;
        this.play = play;
        tasks = Stream.concat(
                        Stream.of(ActivityDefinition.Target.LOCATION, ActivityDefinition.Target.CLUE)
                                .map(play::tasksOn),
                        new TreeSet<>(partial.catalog().features().keySet())
                                .stream().map(play::tasksOf))
                .flatMap(List::stream)
                .toList();
        readByRules = partial.rules().stream()
                .filter(rule -> rule.phase() == Phase.ACTIVITIES)
                .flatMap(rule -> rule.all(Expression.Name.class))
                .map(Expression.Name::name)
                .collect(Collectors.toSet());
        UsageCheck.formulas(play)
                .forEach(formula -> formula.names().forEach(name -> readers.put(UsageCheck.plain(name), formula)));
        declared = ranges(holding -> new Interval(holding.min(), holding.max()));
    }

    static void run(PartialPack partial, Findings findings) {
        PlayCatalog play = partial.catalog().play();
        if (partial.isWhole() && play != null) {
            HoldingCheck check = new HoldingCheck(partial, findings, play);
            play.holdings().values().stream()
                    .filter(holding -> !holding.forHost())
                    .forEach(check::checkFlow);
            play.endings().values().forEach(check::checkEnding);
            check.checkLoops();
        }
    }

    private FormulaRange ranges(Function<Holding, Interval> ofHolding) {
        return new FormulaRange(name -> {
            Holding holding = play.holdings().get(name);
            return holding == null ? Interval.ALL : ofHolding.apply(holding);
        });
    }

    private void checkFlow(Holding holding) {
        String id = holding.id();
        if (canRise(holding) && !isUsed(id)) {
            warn(
                    holding.position(),
                    id + " can be gained, but nothing costs, needs or reads it. Give it a use"
                            + OR_HOST.formatted("reads"));
        }
        if (!canRise(holding)) {
            Stream.concat(
                            tasks.stream()
                                    .filter(task -> asks(task, holding) > holding.start())
                                    .map(Task::id),
                            Stream.of("Travel by water")
                                    .filter(use -> id.equals(play.travel().vessel()) && holding.start() < 1))
                    .findFirst()
                    .ifPresent(user -> warn(
                            holding.position(),
                            user + " needs more " + id + " than the " + Numbers.text(holding.start())
                                    + " that a game begins with, and it can never be gained. Give it a source"
                                    + OR_HOST.formatted("gives")));
        }
    }

    /** The least that must be held for an attempt. */
    private double asks(Task task, Holding holding) {
        Formula cost = task.costs().get(holding.id());
        return Math.max(
                task.needs().holdings().getOrDefault(holding.id(), holding.min()),
                cost == null
                        ? holding.min()
                        : holding.min() + declared.of(cost.expression()).low());
    }

    /** What needs more of it than there is at first cannot be its first source. */
    private boolean canRise(Holding holding) {
        return triggered().anyMatch(effects -> raises(effects, holding.id()))
                || tasks.stream()
                        .anyMatch(task -> asks(task, holding) <= holding.start() && raises(task, holding.id()));
    }

    private boolean raises(Task task, String id) {
        return task.activity().trains().getOrDefault(id, 0.0) > 0
                || added(task.rewards(), id).high() > 0
                || task.effects().stream().anyMatch(effects -> raises(effects, id));
    }

    private boolean raises(Effects effects, String id) {
        return effects.assigns().containsKey(id) || added(effects.gives(), id).high() > 0;
    }

    private boolean canFall(String id) {
        return tasks.stream().anyMatch(task -> task.costs().containsKey(id))
                || allEffects()
                        .anyMatch(effects -> effects.assigns().containsKey(id)
                                || added(effects.gives(), id).low() < 0);
    }

    private Interval added(Map<String, Formula> amounts, String id) {
        Formula amount = amounts.get(id);
        return amount == null ? Interval.of(0) : declared.of(amount.expression());
    }

    private Stream<Effects> triggered() {
        return play.triggers().values().stream().map(Trigger::effects);
    }

    private Stream<Effects> allEffects() {
        return Stream.concat(triggered(), tasks.stream().flatMap(task -> task.effects().stream()));
    }

    /** A formula that only says how much of it there will be is no use of it. */
    private boolean isUsed(String id) {
        Set<Formula> own = Sets.newIdentityHashSet();
        Stream.concat(
                        tasks.stream().map(Task::rewards),
                        allEffects().flatMap(effects -> Stream.of(effects.gives(), effects.assigns())))
                .flatMap(amounts -> Stream.ofNullable(amounts.get(id)))
                .forEach(own::add);
        return readByRules.contains(id)
                || id.equals(play.travel().vessel())
                || tasks.stream()
                        .anyMatch(task -> task.costs().containsKey(id)
                                || task.needs().holdings().containsKey(id))
                || readers.get(id).stream().anyMatch(formula -> !own.contains(formula));
    }

    private void checkEnding(PlayCatalog.Ending ending) {
        Expression when = ending.when().expression();
        List<Holding> read = ending.when().names().stream()
                .map(name -> holding(name.name()))
                .distinct()
                .toList();
        if (declared.of(when).high() <= 0) {
            findings.dead(
                    when.position(),
                    "The ending " + ending.id() + " can never be reached." + told(read, declared, "is"));
        } else if (ending.when().evaluate(id -> holding(id).start()) > 0) {
            warn(when.position(), "The ending " + ending.id() + " is reached as soon as a game begins.");
        } else {
            FormulaRange inPlay = ranges(holding -> new Interval(
                    holding.forHost() || canFall(holding.id()) ? holding.min() : holding.start(),
                    holding.forHost() || canRise(holding) ? holding.max() : holding.start()));
            if (inPlay.of(when).high() <= 0) {
                warn(
                        when.position(),
                        "Nothing in the pack leads to the ending " + ending.id() + "." + told(read, inPlay, "stays")
                                + " Add what changes that" + OR_HOST.formatted("changes"));
            }
        }
    }

    private static String told(List<Holding> read, FormulaRange ranges, String verb) {
        return read.stream()
                .map(holding -> {
                    Interval range = ranges.ofName().apply(holding.id());
                    return " " + holding.id() + " " + verb + " from " + Numbers.text(range.low()) + " to "
                            + Numbers.text(range.high()) + ".";
                })
                .collect(Collectors.joining());
    }

    /** Gathering for time is play. Training for time alone is not, and neither is a gain in no time. */
    private void checkLoops() {
        Set<String> free = new HashSet<>();
        int known;
        do {
            known = free.size();
            tasks.stream()
                    .filter(task -> isEndless(task, free))
                    .forEach(task -> play.holdings().keySet().stream()
                            .filter(id -> raises(task, id))
                            .forEach(free::add));
        } while (free.size() > known);
        Set<String> reported = new HashSet<>();
        for (Task task : tasks) {
            ActivityDefinition activity = task.activity();
            if (!isEndless(task, free)) {
                continue;
            }
            boolean instant = activity.ticks() == 0
                    && requireNonNull(activity.repeatsAfter()) == 0
                    && task.costs().isEmpty();
            new TreeSet<>(
                            instant
                                    ? Sets.union(
                                            activity.trains().keySet(),
                                            task.rewards().keySet())
                                    : activity.trains().keySet())
                    .stream()
                            .filter(id -> raises(task, id) && !mayLimit(task, id) && reported.add(task.id()))
                            .forEach(id -> warn(
                                    activity.position(),
                                    task.id() + " can be repeated until " + id + " is "
                                            + Numbers.text(holding(id).max())
                                            + (instant
                                                    ? ", at no cost and in no time. Give it costs, ticks or repeatsAfter."
                                                    : ", for nothing but time. Make it cost what runs out, or stop it early, as in effects: {gives: {"
                                                            + id + ": " + id + " < 30}}.")));
        }
    }

    /** Whether it can be done for ever by someone who has these holdings without end. */
    private static boolean isEndless(Task task, Set<String> free) {
        return task.activity().repeatsAfter() != null
                && free.containsAll(task.costs().keySet())
                && task.effects().stream()
                        .noneMatch(effects ->
                                effects.movesFeature() || effects.knowledge() != null || effects.control() != null);
    }

    /** A rule or a price that reads the holding may be what stops it. */
    private boolean mayLimit(Task task, String id) {
        return readByRules.contains(id)
                || Stream.concat(
                                task.costs().values().stream(),
                                Stream.ofNullable(task.rewards().get(id)))
                        .flatMap(formula -> formula.names().stream())
                        .anyMatch(name -> name.name().equals(id));
    }

    private Holding holding(String id) {
        return requireNonNull(play.holdings().get(id));
    }

    private void warn(Position at, String message) {
        if (findings.isOwn(at)) {
            findings.warning(at, message);
        }
    }
}
