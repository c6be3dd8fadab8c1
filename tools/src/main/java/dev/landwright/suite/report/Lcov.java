package dev.landwright.suite.report;

import dev.landwright.suite.Coverage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Coverage as editors and build servers read it. A rule is a function, and a rule or a condition is a pair of branches.
 * A line or a function counts the tests that asked about it, whatever the outcome: genhtml refuses a file in which a
 * branch was taken on a line that was not hit.
 */
public final class Lcov {
    private final StringBuilder branches = new StringBuilder();
    private final List<Integer> branchHits = new ArrayList<>();
    private final Map<Integer, Integer> lineHits = new TreeMap<>();

    private Lcov() {}

    /** Paths are relative to the pack. */
    public static String of(Coverage coverage) {
        return of(coverage, UnaryOperator.identity());
    }

    public static String of(Coverage coverage, UnaryOperator<String> paths) {
        StringBuilder text = new StringBuilder();
        coverage.rules().stream()
                .collect(Collectors.groupingBy(rule -> rule.at().file(), TreeMap::new, Collectors.toList()))
                .forEach((file, rules) ->
                        text.append("SF:" + paths.apply(file) + "\n" + new Lcov().record(rules) + "end_of_record\n"));
        return text.toString();
    }

    private String record(List<Coverage.OfRule> rules) {
        StringBuilder text = new StringBuilder();
        rules.forEach(rule -> text.append("FN:" + rule.at().line() + "," + nameOf(rule) + "\n"));
        for (Coverage.OfRule rule : rules) {
            text.append("FNDA:" + asked(rule) + "," + nameOf(rule) + "\n");
            lineHits.merge(rule.at().line(), asked(rule), Math::max);
            if (!rule.conditions().isEmpty()) {
                branch(rule.at().line(), rule.fired(), rule.notFired());
            }
            rule.conditions()
                    .forEach(condition -> branch(
                            (rule.at().contains(condition.at()) ? condition.at() : rule.at()).line(),
                            condition.held(),
                            condition.failed()));
        }
        text.append(totals("FN", rules.stream().map(Lcov::asked).toList()));
        text.append(branches).append(totals("BR", branchHits));
        lineHits.forEach((line, hits) -> text.append("DA:" + line + "," + hits + "\n"));
        return text + totals("L", lineHits.values());
    }

    private static int asked(Coverage.OfRule rule) {
        return rule.fired() + rule.notFired();
    }

    /** Readers split these lines at commas. */
    private static String nameOf(Coverage.OfRule rule) {
        return rule.name().replace(',', ';');
    }

    private void branch(int line, int taken, int notTaken) {
        int block = branchHits.size() / 2;
        boolean reached = taken + notTaken > 0;
        branches.append("BRDA:" + line + "," + block + ",0," + (reached ? taken : "-") + "\n");
        branches.append("BRDA:" + line + "," + block + ",1," + (reached ? notTaken : "-") + "\n");
        branchHits.addAll(List.of(taken, notTaken));
        lineHits.merge(line, taken + notTaken, Math::max);
    }

    private static String totals(String prefix, Collection<Integer> hits) {
        return prefix + "F:" + hits.size() + "\n" + prefix + "H:"
                + hits.stream().filter(count -> count > 0).count() + "\n";
    }
}
