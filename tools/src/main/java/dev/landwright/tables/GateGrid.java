package dev.landwright.tables;

import dev.landwright.explain.Span;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Operator;
import dev.landwright.pack.table.Tables;
import dev.landwright.rules.Phase;
import dev.landwright.rules.Rule;
import dev.landwright.rules.Verb;
import dev.landwright.table.Cells;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/** The gates that ask only about the Location itself. Each threshold is a plain number, under a heading such as "fertility >=". */
public final class GateGrid {
    private static final String ALLOW = "allow";
    private static final String FORBID = "forbid";

    private GateGrid() {}

    public static Grid of(List<Rule> rules) {
        SortedMap<String, Map<String, Object>> rows = new TreeMap<>();
        rules.stream().filter(GateGrid::isSimple).forEach(rule -> rows.put(rule.name(), row(rule)));
        List<String> headings = new ArrayList<>(List.of(ALLOW, FORBID, Tables.WHEN));
        TreeSet<String> tests = new TreeSet<>();
        rows.values().forEach(row -> tests.addAll(row.keySet()));
        headings.forEach(tests::remove);
        headings.addAll(tests);
        return new Grid(Tables.RULE, headings, rows);
    }

    /** A row would part a rule from the one that it extends. A name must also come back from a cell as it went in. */
    private static boolean isSimple(Rule rule) {
        return rule.phase() == Phase.GATES
                && rule.name().matches("(?U)[^#\\s](.*\\S)?")
                && rule.conditions().size() == 1
                && rule.subject().bindings().isEmpty()
                && Span.of(rule).contains(Span.of(rule.subject()))
                && rule.subject().constraints().stream()
                        .allMatch(test -> test.variables().findAny().isEmpty()
                                && Span.of(rule).contains(Span.of(test)));
    }

    private static Map<String, Object> row(Rule rule) {
        Map<String, Object> row = new HashMap<>();
        row.put(ALLOW, String.join(", ", rule.idsConcluded(Verb.ALLOW)));
        row.put(FORBID, String.join(", ", rule.idsConcluded(Verb.FORBID)));
        List<String> others = new ArrayList<>();
        for (Expression test : rule.subject().constraints()) {
            if (!(test instanceof Expression.Binary binary && put(binary, row))) {
                others.add(test.toString());
            }
        }
        row.put(Tables.WHEN, String.join(", ", others));
        return row;
    }

    /** Whether the test has found a column of its own. */
    private static boolean put(Expression.Binary test, Map<String, Object> row) {
        String whole = test.toString();
        String heading = whole.substring(
                        0, whole.length() - test.right().toString().length())
                .strip();
        if (test.right() instanceof Expression.Decimal number
                && !test.operator().isLogical()) {
            return row.putIfAbsent(heading, Cells.number(number.value())) == null;
        }
        return test.right() instanceof Expression.Text id
                && List.of(Operator.CONTAINS, Operator.LACKS).contains(test.operator())
                && row.putIfAbsent(heading, id.value()) == null;
    }
}
