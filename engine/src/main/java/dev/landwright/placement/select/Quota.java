package dev.landwright.placement.select;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import dev.landwright.location.graph.Parts;
import dev.landwright.pack.catalog.Count;
import dev.landwright.pack.catalog.Family;
import dev.landwright.pack.catalog.Scope;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** One count, applied to one world: a {@link Budget} for each part of its scope, worked out when first needed. */
public final class Quota {
    /**
     * What is counted. Each test is of a Location's index.
     *
     * @param templates empty for all of them
     * @param ground the Locations that a rate for each 1,000 is of
     * @param on false if the pack has turned all its templates off
     * @param inPlay those of its kinds where no lot left it out; a part with none calls for nothing
     * @param open those of them that pass its gate
     */
    record Subject(
            String name,
            List<String> templates,
            IntPredicate ground,
            boolean on,
            IntPredicate inPlay,
            IntPredicate open) {
        Subject only(String called, IntPredicate where) {
            return new Subject(called, templates, ground, on, inPlay.and(where), open.and(where));
        }
    }

    enum Source {
        STATED,
        RARITY,
        DRAW,
        /** What a draw allows where it passed the template over. It counts only there. */
        ELSEWHERE
    }

    final Subject subject;
    final Count count;
    final Parts parts;
    private final Source source;

    private final Dice dice;
    private final Map<Integer, Budget> budgets = new HashMap<>();

    Quota(Subject subject, Count count, Source source, Dice dice) {
        this.subject = subject;
        this.count = count;
        this.source = source;
        this.dice = dice;
        parts = dice.partsOf(count);
    }

    /** Whether it is a rarity's default, which does not stop a Feature that a count calls for. */
    boolean givesWay() {
        return source == Source.RARITY;
    }

    boolean isOfSomeGround() {
        return source == Source.ELSEWHERE;
    }

    static String nameOf(Family family) {
        return "the " + family.id() + " family";
    }

    /** Rounded up, so that only a rate of 0 gives none. */
    public static int scaled(double perThousand, int locations) {
        return BigDecimal.valueOf(perThousand)
                .multiply(BigDecimal.valueOf(locations))
                .movePointLeft(3)
                .setScale(0, RoundingMode.CEILING)
                .intValueExact();
    }

    /** Those of the parts that hold the Location. */
    List<Budget> at(int location) {
        if (isOfSomeGround() && !subject.inPlay().test(location)) {
            return List.of();
        }
        List<Integer> holding = parts.holding(location);
        return holding.size() == 1 ? List.of(of(holding.get(0))) : Lists.transform(holding, this::of);
    }

    List<Budget> all() {
        return IntStream.range(0, parts.size())
                .filter(part -> !parts.isLeftOver(part))
                .mapToObj(this::of)
                .toList();
    }

    String name(int part) {
        return subject.name() + (count.scope() == Scope.WORLD ? "" : " in " + parts.name(part));
    }

    private Budget of(int part) {
        Budget known = budgets.get(part);
        return known != null ? known : budgets.computeIfAbsent(part, this::workOut);
    }

    private Budget workOut(int part) {
        if (parts.isLeftOver(part)) {
            return new Budget(this, part, Integer.MAX_VALUE, 0, 0);
        }
        int limit = requireNonNullElse(count.most(), Integer.MAX_VALUE);
        if (count.budget() != null) {
            limit = Math.min(limit, scaled(count.budget(), tally(part, subject.ground())));
        }
        // A minimum for the world is met or explained even where narrower lots have left it no ground.
        boolean owedAnyway = source != Source.DRAW && subject.on() && count.guarantees(Scope.WORLD);
        if (!count.demands() || (!owedAnyway && parts.members(part).stream().noneMatch(subject.inPlay()::test))) {
            return new Budget(
                    this,
                    part,
                    count.demands() && source != Source.DRAW ? Math.min(limit, count.ceiling()) : limit,
                    0,
                    0);
        }
        double luck = dice.roll("count", parts, part, subject.name());
        int aim = count.first();
        int lowestAim = 0;
        if (count.number() != null) {
            aim = count.number().wholeAt(luck);
            lowestAim = (int) count.number().least();
        } else if (count.oneIn() != null) {
            // Chance rounds it, or parts that are all smaller than the rate would all get none.
            int open = tally(part, subject.open());
            aim = (int) (open / count.oneIn().at(luck) + dice.roll("rounding", parts, part, subject.name()));
            lowestAim = (int) (open / count.oneIn().most());
        }
        int wanted = Math.max(count.least(), Math.min(aim, limit));
        boolean exact = count.number() != null || count.oneIn() != null;
        return new Budget(
                this,
                part,
                exact ? wanted : Math.max(wanted, limit),
                wanted,
                Math.max(count.least(), Math.min(lowestAim, limit)));
    }

    private int tally(int part, IntPredicate counted) {
        int found = 0;
        for (int location : parts.members(part)) {
            found += counted.test(location) ? 1 : 0;
        }
        return found;
    }

    /** As in "OreVein: at most 3 in each Region; full in 2 of 14." */
    @Override
    public String toString() {
        List<Budget> all = all();
        if (source == Source.DRAW) {
            long picked = all.stream().filter(budget -> budget.wanted > 0).count();
            return subject.name() + ": in a draw "
                    + (count.scope() == Scope.WORLD
                            ? "for the world, where it was " + (picked > 0 ? "picked." : "not picked.")
                            : "for each " + count.scope().noun() + ", and picked in " + picked + " of " + all.size()
                                    + ".");
        }
        Budget first = all.get(0);
        long full = all.stream()
                .filter(budget -> budget.used > 0 && budget.isFull())
                .count();
        long lacking = all.stream().filter(budget -> budget.used < budget.least).count();
        String state = count.scope() == Scope.WORLD
                ? first.used + " placed"
                        + (first.limit == Integer.MAX_VALUE
                                ? ""
                                : first.used > first.limit
                                        ? ", since its " + first.limit + " gave way"
                                        : " of " + first.limit)
                : "full in " + full + (count.demands() ? " and short in " + lacking : "") + " of " + all.size();
        return subject.name() + ": " + count + (givesWay() ? ", by its rarity" : "") + "; " + state + ".";
    }
}
