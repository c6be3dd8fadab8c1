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
 * @param joined the patterns that multiply its matches, which include those of the longest alternative of an {@code or}
 */
public record Joins(List<Condition.Pattern> visible, List<Condition.Pattern> joined) {
    static final Joins NONE = new Joins(List.of(), List.of());

    /** The variables that a condition lets later ones read. */
    public static List<String> boundBy(Condition condition) {
        return Lists.transform(NONE.after(condition, (pattern, before) -> {}).visible, Condition.Pattern::variable);
    }

    /** Tells the observer of each pattern on the way, with what stands before it. */
    Joins after(List<Condition> conditions, BiConsumer<Condition.Pattern, Joins> observer) {
        Joins joins = this;
        for (Condition condition : conditions) {
            joins = joins.after(condition, observer);
        }
        return joins;
    }

    private Joins after(Condition condition, BiConsumer<Condition.Pattern, Joins> observer) {
        return condition.visit(
                pattern -> {
                    observer.accept(pattern, this);
                    return new Joins(plus(visible, pattern), plus(joined, pattern));
                },
                quantified -> {
                    after(quantified.inner(), observer);
                    return this;
                },
                group -> group.any() ? afterAny(group.members(), observer) : after(group.members(), observer));
    }

    private Joins afterAny(List<Condition> ways, BiConsumer<Condition.Pattern, Joins> observer) {
        List<Joins> ends = ways.stream().map(way -> after(way, observer)).toList();
        return new Joins(visible, Collections.max(ends, Comparator.comparingInt(end -> end.joined.size())).joined);
    }

    static List<Condition.Pattern> plus(List<Condition.Pattern> patterns, Condition.Pattern last) {
        return Stream.concat(patterns.stream(), Stream.of(last)).toList();
    }
}
