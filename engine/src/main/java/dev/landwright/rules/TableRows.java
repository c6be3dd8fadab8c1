package dev.landwright.rules;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.landwright.expression.Expression;
import dev.landwright.pack.load.RuleChanges;
import dev.landwright.pack.load.Stack;
import dev.landwright.source.Position;
import dev.landwright.yaml.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A mod's table repeats its base's rules. What it leaves as it was must undo nothing that another mod has changed. */
final class TableRows {
    private static final Comparator<Position> BY_ROW =
            Comparator.comparing((Position at) -> at.source().path()).thenComparingInt(Position::line);

    private final Stack stack;

    /** The rules by name, as each pack of the stack so far left them. */
    private final List<Map<String, WrittenRule>> after = new ArrayList<>();

    /** {@code agreeing} names the rows that lose nothing of what other mods did to their rules. */
    record Settled(RuleChanges changes, List<WrittenRule> added, Set<String> agreeing) {}

    TableRows(Stack stack) {
        this.stack = stack;
    }

    void packIsApplied(Map<String, WrittenRule> byName) {
        after.add(Map.copyOf(byName));
    }

    /** For the next pack. A row goes if it is the rule as the packs that its mod builds on have it. */
    Settled settle(RuleChanges changes, List<WrittenRule> written) {
        List<Node.Scalar> overridden = new ArrayList<>(changes.overridden());
        Map<Position, Node.Scalar> listed = new TreeMap<>(BY_ROW);
        overridden.stream()
                .filter(name -> name.position().source().isTable())
                .forEach(name -> listed.put(name.position(), name));
        List<WrittenRule> added = new ArrayList<>();
        Set<String> agreeing = new HashSet<>();
        for (WrittenRule row : written) {
            String name = row.own().name();
            Node.Scalar listing = listed.get(row.own().position());
            WrittenRule base = listing == null ? null : builtOn(name);
            WrittenRule current =
                    base == null ? null : after.get(after.size() - 1).get(name);
            if (base != null && clauses(base).equals(clauses(row))) {
                overridden.removeIf(each -> each.equals(listing));
            } else if (base == null || current == null) {
                added.add(row);
            } else {
                WrittenRule merged = withNumbersOf(current, base, row);
                added.add(merged);
                if (Collections.disjoint(
                        Sets.symmetricDifference(clauses(base), clauses(current)),
                        Sets.symmetricDifference(clauses(current), clauses(merged)))) {
                    agreeing.add(name);
                }
            }
        }
        return new Settled(
                new RuleChanges(changes.removed(), overridden, changes.thresholds(), changes.added()), added, agreeing);
    }

    private @Nullable WrittenRule builtOn(String name) {
        WrittenRule found = null;
        for (int pack : stack.builtOn(after.size())) {
            WrittenRule left = after.get(pack).get(name);
            if (pack == 0 || !Objects.equals(left, after.get(pack - 1).get(name))) {
                found = left;
            }
        }
        return found;
    }

    /** The row, with another mod's number for each threshold that the row left alone. */
    private static WrittenRule withNumbersOf(WrittenRule current, WrittenRule base, WrittenRule row) {
        Set<String> was = clauses(base);
        Set<String> is = clauses(current);
        Rule rule = row.own();
        for (Expression.Binary test : thresholds(row).toList()) {
            List<Expression.Binary> theirs = thresholds(current)
                    .filter(other -> !was.contains(other.toString())
                            && other.operator() == test.operator()
                            && other.left().toString().equals(test.left().toString()))
                    .toList();
            if (was.contains(test.toString())
                    && !is.contains(test.toString())
                    && theirs.size() == 1
                    && theirs.get(0).right() instanceof Expression.Decimal changed) {
                Expression number =
                        new Expression.Decimal(changed.value(), test.right().position());
                rule = new Thresholds.Change(test, new Expression.Binary(test.left(), test.operator(), number))
                        .appliedTo(rule);
            }
        }
        return new WrittenRule(rule, row.parent(), row.enabled(), row.size(), row.whole());
    }

    private static Stream<Expression.Binary> thresholds(WrittenRule written) {
        return written.own().conditions().stream()
                .limit(1)
                .flatMap(Condition::tests)
                .flatMap(
                        test -> test instanceof Expression.Binary binary && binary.right() instanceof Expression.Decimal
                                ? Stream.of(binary)
                                : Stream.empty());
    }

    /** What it says, in any order and whatever its subject's variable is called. */
    private static Set<String> clauses(WrittenRule written) {
        Rule rule = written.own();
        Set<String> clauses = new HashSet<>(rule.actions().stream()
                .map(action ->
                        action.verb() + action.arguments().stream().skip(1).toList())
                .collect(toSet()));
        clauses.add("enabled " + written.enabled());
        Optional.ofNullable(written.parent()).ifPresent(parent -> clauses.add("extends " + parent.text()));
        for (Condition condition : rule.conditions()) {
            if (condition.equals(rule.conditions().get(0))
                    && condition instanceof Condition.Pattern subject
                    && subject.bindings().isEmpty()) {
                subject.constraints().forEach(test -> clauses.add(test.toString()));
            } else {
                clauses.add(condition.toString());
            }
        }
        return clauses;
    }
}
