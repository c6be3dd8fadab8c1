package dev.landwright.rules;

import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * What has been matched before some point of a rule.
 *
 * @param visible the patterns whose variables can be read there
 * @param totals the variables of the totals that can be read there
 * @param joined the patterns that multiply its matches, which include those of the longest alternative of an {@code or}
 */
public record Joins(List<Condition.Pattern> visible, List<String> totals, List<Condition.Pattern> joined) {
    static final Joins NONE = new Joins(List.of(), List.of(), List.of());

    /** The variables that a condition lets later ones read. */
    public static List<String> boundBy(Condition condition) {
        Joins end = NONE.after(condition, (each, before) -> {});
        return plus(Lists.transform(end.visible, Condition.Pattern::variable), end.totals);
    }

    /** Tells the observer of each condition on the way, at every depth, with what stands before it. */
    Joins after(List<Condition> conditions, BiConsumer<Condition, Joins> observer) {
        Joins joins = this;
        for (Condition condition : conditions) {
            joins = joins.after(condition, observer);
        }
        return joins;
    }

    private Joins after(Condition condition, BiConsumer<Condition, Joins> observer) {
        observer.accept(condition, this);
        return condition.visit(
                pattern -> new Joins(plus(visible, List.of(pattern)), totals, plus(joined, List.of(pattern))),
                quantified -> past(quantified.inner(), observer),
                group -> group.any() ? afterAny(group.members(), observer) : after(group.members(), observer),
                forall -> past(forall.range(), observer),
                accumulate -> past(accumulate.source(), observer).with(accumulate.totals()));
    }

    private Joins past(Condition hidden, BiConsumer<Condition, Joins> observer) {
        after(hidden, observer);
        return this;
    }

    Joins with(List<Total> more) {
        return new Joins(visible, plus(totals, Lists.transform(more, Total::variable)), joined);
    }

    private Joins afterAny(List<Condition> ways, BiConsumer<Condition, Joins> observer) {
        List<Joins> ends = ways.stream().map(way -> after(way, observer)).toList();
        return new Joins(
                visible, totals, Collections.max(ends, Comparator.comparingInt(end -> end.joined.size())).joined);
    }

    static <T> List<T> plus(List<T> first, List<T> last) {
        return Stream.concat(first.stream(), last.stream()).toList();
    }
}
