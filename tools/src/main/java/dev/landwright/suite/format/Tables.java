package dev.landwright.suite.format;

import com.google.common.base.Splitter;
import dev.landwright.source.Problems;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Suggestions;
import dev.landwright.yaml.Allowance;
import dev.landwright.yaml.Binder;
import dev.landwright.yaml.Ids;
import dev.landwright.yaml.Key;
import dev.landwright.yaml.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Makes a case of each row of a table, before the tree is bound, so that a cell is checked like any other value. */
final class Tables {
    static final String DOC = "A row of column names, then one row for each variation of the case.";

    private static final int MOST_COLUMNS = 100;
    private static final int MOST_STEPS = 10;
    private static final String HOLDS = "holds";
    private static final String GIVEN = "given";
    private static final String EXPECT = "expect";
    private static final String DENY = "deny";
    private static final String TABLE = "table";

    /** What a cell of the {@code holds} column is read as. */
    private record Holds(boolean holds) {}

    private final Set<String> givenKeys;
    private final Set<String> claimKeys;
    private final Set<String> facts;
    private final Allowance allowance;
    private final Problems problems;

    private Tables(Class<?> given, Class<?> claims, Ids ids, Allowance allowance, Problems problems) {
        givenKeys = Key.writtenIn(given).keySet();
        claimKeys = Key.writtenIn(claims).keySet();
        facts = ids.in("facts");
        this.allowance = allowance;
        this.problems = problems;
    }

    static Node expand(Node suite, Ids ids, Allowance allowance, Problems problems) {
        Node withCases = new Tables(Given.class, Claims.class, ids, allowance, problems)
                .expand(sharing(sharing(suite, "cases", allowance), "scenarios", allowance), "cases");
        return new Tables(CitadelCase.Planet.class, CitadelCase.Site.class, ids, allowance, problems)
                .expand(withCases, "citadels");
    }

    /** Puts the suite's own {@code given} under that of each test in a section. */
    private static Node sharing(Node suite, String section, Allowance allowance) {
        Node shared = Trees.at(suite, GIVEN);
        if (shared == null || !(Trees.at(suite, section) instanceof Node.Mapping tests)) {
            return suite;
        }
        tests.entries()
                .values()
                .forEach(test -> allowance.spend(shared, test.key().position()));
        Map<String, Node.Entry> sharing = new LinkedHashMap<>(tests.entries());
        sharing.replaceAll((name, test) -> new Node.Entry(
                test.key(), Trees.merged(Trees.nested(List.of(GIVEN), test.key().position(), shared), test.value())));
        // Merged over the tests as written, the shared keys would come last, and neighbours are read in order.
        return Trees.merged(
                Trees.renamed(suite, key -> key.equals(section) ? "" : key),
                Trees.nested(List.of(section), tests.position(), new Node.Mapping(sharing, tests.position())));
    }

    private Node expand(Node suite, String section) {
        Node.Entry written = Trees.entries(suite).get(section);
        if (written == null || !(written.value() instanceof Node.Mapping cases)) {
            return suite;
        }
        Map<String, Node.Entry> expanded = new LinkedHashMap<>();
        for (Node.Entry entry : cases.entries().values()) {
            Node whole = entry.value();
            Node table = Trees.at(whole, TABLE);
            for (Node.Entry row : table == null ? List.of(entry) : rows(entry.key(), whole, table)) {
                Node.Entry earlier = expanded.putIfAbsent(row.key().text(), row);
                if (earlier != null) {
                    problems.add(
                            row.key().position(),
                            "This row repeats the one on line "
                                    + earlier.key().position().line() + ".");
                }
            }
        }
        Map<String, Node.Entry> sections = new LinkedHashMap<>(Trees.entries(suite));
        sections.put(section, new Node.Entry(written.key(), new Node.Mapping(expanded, cases.position())));
        return new Node.Mapping(sections, suite.position());
    }

    private List<Node.Entry> rows(Node.Scalar name, Node whole, Node table) {
        if (!(table instanceof Node.Sequence rows)
                || rows.items().size() < 2
                || !rows.items().stream().allMatch(Node.Sequence.class::isInstance)) {
            problems.add(
                    table.position(),
                    "A table is a row of column names and then rows of values, each written as in \"- [fertility, holds]\".");
            return List.of();
        }
        List<Node> header = ((Node.Sequence) rows.items().get(0)).items();
        if (header.size() > MOST_COLUMNS) {
            problems.add(table.position(), "A table may have at most " + MOST_COLUMNS + " columns.");
            return List.of();
        }
        List<List<String>> paths =
                header.stream().map(column -> pathOf(column, whole)).toList();
        if (paths.contains(List.of())) {
            return List.of();
        }
        if (new HashSet<>(paths).size() < paths.size()) {
            problems.add(rows.items().get(0).position(), "Two of these columns are the same.");
        }
        Node base = Trees.renamed(whole, key -> key.equals(TABLE) ? "" : key);
        List<Node.Entry> cases = new ArrayList<>();
        for (Node row : rows.items().subList(1, rows.items().size())) {
            List<Node> cells = ((Node.Sequence) row).items();
            if (cells.size() == header.size()) {
                Node.Entry made = row(name.text(), base, header, paths, (Node.Sequence) row);
                allowance.spend(made.key(), row.position());
                allowance.spend(made.value(), row.position());
                cases.add(made);
            } else {
                problems.add(
                        row.position(),
                        "This row has " + Numbers.count(cells.size(), "cell") + ", but the table has "
                                + Numbers.count(header.size(), "column") + "."
                                + (cells.size() < header.size()
                                        ? " Write ~ to leave one as it is."
                                        : " A list in a cell needs [brackets], and a number a decimal point."));
            }
        }
        return cases;
    }

    private Node.Entry row(String name, Node base, List<Node> header, List<List<String>> paths, Node.Sequence row) {
        Node tree = base;
        boolean holds = true;
        StringJoiner label = new StringJoiner(", ", name + " [", "]");
        for (int column = 0; column < header.size(); column++) {
            Node cell = row.items().get(column);
            if (Binder.isAbsent(cell)) {
                continue;
            }
            Node change = Trees.nested(paths.get(column), header.get(column).position(), cell);
            if (paths.get(column).equals(List.of(HOLDS))) {
                holds = new Binder(Ids.unchecked(), problems)
                        .bind(change, Holds.class)
                        .holds();
            } else {
                tree = Trees.merged(tree, change);
                label.add(Trees.text(header.get(column)) + " " + Trees.text(cell));
            }
        }
        return new Node.Entry(
                Trees.key(label.toString(), row.position()),
                holds ? tree : Trees.renamed(tree, key -> key.equals(EXPECT) ? DENY : key.equals(DENY) ? EXPECT : key));
    }

    /** Where in the case a column's cells go; empty if it names nothing. */
    private List<String> pathOf(Node column, Node whole) {
        List<String> steps = Splitter.on('.').limit(MOST_STEPS).splitToList(Trees.text(column));
        List<String> path = new ArrayList<>(steps);
        Set<String> known = new HashSet<>(facts);
        Stream.of(givenKeys, claimKeys, List.of(HOLDS)).forEach(known::addAll);
        for (String section : List.of("features", "neighbours")) {
            Set<String> names = Trees.entries(Trees.at(whole, GIVEN, section)).keySet();
            known.addAll(names);
            if (names.contains(steps.get(0))) {
                if (section.equals("neighbours") && steps.size() == 2 && facts.contains(steps.get(1))) {
                    path.add(1, "facts");
                }
                path.addAll(0, List.of(GIVEN, section));
                return path;
            }
        }
        if (List.of(HOLDS, GIVEN, EXPECT, DENY).contains(steps.get(0))) {
            return path;
        }
        if (!known.contains(steps.get(0))) {
            problems.add(
                    column.position(),
                    "A column cannot be \"" + steps.get(0) + "\": it is no fact, and no key of given or expect."
                            + Suggestions.hint(steps.get(0), known));
            return List.of();
        }
        path.addAll(
                0,
                givenKeys.contains(steps.get(0))
                        ? List.of(GIVEN)
                        : facts.contains(steps.get(0)) ? List.of(GIVEN, "facts") : List.of(EXPECT));
        return path;
    }
}
