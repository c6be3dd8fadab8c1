package dev.landwright.pack.table;

import static java.util.stream.Collectors.joining;

import dev.landwright.expression.Token;
import dev.landwright.expression.Tokens;
import dev.landwright.source.Cell;
import dev.landwright.source.SourceFile;
import dev.landwright.table.Table;
import dev.landwright.wording.Words;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A decision table, with a rule in each row. A heading is a test that lacks its right side, or names a conclusion. */
final class RuleTable {
    private static final String EXTENDS = "extends";
    private static final String ENABLED = "enabled";
    private static final String PATTERNS = "patterns";
    private static final Map<String, String> OF_LOCATIONS = Map.of(
            "class", "classes.match",
            "tag", "tags.add",
            "allow", "placement.allow",
            "forbid", "placement.forbid",
            "meets", "start.meets");
    private static final Map<String, String> OF_CANDIDATES =
            Map.of("bias", "placement.bias", "favour", "placement.favour");
    private static final List<String> OTHERS = List.of(Tables.WHEN, PATTERNS, EXTENDS, ENABLED);

    private static final String OPERATOR = "[<>=!]=|[<>=]|\\b(?:not )?(?:contains|in)\\b";
    private static final Pattern HEADING = Pattern.compile("(.+?) ?(" + OPERATOR + ")");
    private static final Pattern COMPARISON = Pattern.compile("(" + OPERATOR + ") ?(.*)");
    private static final Pattern RANGE = Pattern.compile("(-?\\d++(?:\\.\\d++)?)\\.\\.(-?[\\d.]++)");
    private static final Pattern NAMES = Pattern.compile("[\\p{L}\\p{N}_\\-,;| ]+");
    private static final Pattern NAMED_FIELD =
            Pattern.compile("kind|template|family|derivedClass|id|(province|area|region)Id");
    private static final Pattern LIST_FIELD = Pattern.compile("classes|tags|(conflict|synergy)Tags");

    private final Sheet sheet;
    private final Transcript rules;
    private final List<Integer> columns;

    RuleTable(Sheet sheet, Transcript rules) {
        this.sheet = sheet;
        this.rules = rules;
        columns = sheet.columns();
    }

    /** The catalog gets the names of the rules that a mod overrides or removes. */
    void addTo(Outline catalog) {
        columns.stream()
                .filter(column -> !isWhole(sheet.heading(column)))
                .forEach(column -> sheet.faultOfHeading(
                        column, "This heading is empty, or is no start of a test. To keep notes, start it with #."));
        for (Sheet.Entry entry : sheet.entries()) {
            if (!entry.change().isEmpty()) {
                catalog.at(List.of(entry.change(), "rules"), entry.cell(), "")
                        .append(entry.cell(), Transcript.scalar(entry.name()));
            }
            if (!entry.change().equals(Tables.REMOVE)) {
                add(entry);
            }
        }
    }

    private void add(Sheet.Entry entry) {
        Table.Row row = entry.row();
        List<Integer> filled =
                columns.stream().filter(column -> !row.text(column).isEmpty()).toList();
        boolean ofCandidate = filled.stream().map(this::role).anyMatch(OF_CANDIDATES::containsKey);
        String subject = ofCandidate ? "$c" : "$l";
        rules.add(entry.cell(), "rule " + Transcript.quoted(entry.name()));
        having(filled, EXTENDS)
                .forEach(column -> rules.add(row.cell(column), "extends " + Transcript.quoted(row.text(column))));
        having(filled, ENABLED).forEach(column -> rules.add(row.cell(column), "enabled " + code(row, column)));
        String pattern = ofCandidate ? "Candidate(" : "Location(";
        boolean inherits = having(filled, EXTENDS).findAny().isPresent();
        rules.add(entry.cell(), "when " + (inherits ? pattern + "this == " + subject : subject + " : " + pattern));
        boolean first = !inherits;
        for (int column : filled) {
            for (String test : tests(row, column)) {
                rules.extend(first ? "" : ",");
                rules.add(row.cell(column), test);
                first = false;
            }
        }
        rules.extend(")");
        having(filled, PATTERNS).forEach(column -> rules.add(row.cell(column), code(row, column)));
        rules.add(entry.cell(), "then");
        for (int column : filled) {
            String verb = OF_LOCATIONS.getOrDefault(role(column), OF_CANDIDATES.get(role(column)));
            if (verb != null) {
                Stream<String> values = OF_CANDIDATES.containsKey(role(column))
                        ? Stream.of(sheet.numbers(code(row, column), row.cell(column)))
                        : row.items(column).stream().map(Transcript::quoted);
                values.forEach(value -> rules.add(row.cell(column), verb + "(" + subject + ", " + value + ");"));
            }
        }
        rules.add(entry.cell(), "end");
    }

    private Stream<Integer> having(List<Integer> filled, String role) {
        return filled.stream().filter(column -> role(column).equals(role));
    }

    /** Empty for a test. */
    private String role(int column) {
        String heading = sheet.heading(column);
        String key = heading.matches("\\w+") ? Words.key(heading) : "";
        return OTHERS.contains(key) || OF_LOCATIONS.containsKey(key) || OF_CANDIDATES.containsKey(key) ? key : "";
    }

    private List<String> tests(Table.Row row, int column) {
        if (!role(column).isEmpty()) {
            return role(column).equals(Tables.WHEN) ? List.of(code(row, column)) : List.of();
        }
        String heading = Sheet.oneLine(sheet.heading(column));
        String text = code(row, column);
        Matcher inHeading = HEADING.matcher(heading);
        Matcher inCell = COMPARISON.matcher(text);
        if (inHeading.matches()) {
            return compared(inHeading.group(1), inHeading.group(2), text, row.cell(column));
        }
        if (inCell.matches()) {
            return compared(heading, inCell.group(1), inCell.group(2), row.cell(column));
        }
        if (text.matches("true|false")) {
            return List.of(text.equals("true") ? heading : "!(" + heading + ")");
        }
        return compared(heading, LIST_FIELD.matcher(heading).matches() ? "contains" : "==", text, row.cell(column));
    }

    private List<String> compared(String left, String written, String right, Cell cell) {
        String operator = written.equals("=") ? "==" : written;
        boolean named =
                operator.endsWith("contains") || NAMED_FIELD.matcher(left).matches();
        if (named && NAMES.matcher(right).matches()) {
            return ofNames(left, operator, Table.items(right));
        }
        String value = sheet.numbers(right, cell);
        Matcher range = RANGE.matcher(value);
        if (range.matches() && operator.equals("==")) {
            return List.of(left + " >= " + range.group(1), left + " <= " + range.group(2));
        }
        if (value.matches("[^(\"]*\\d,\\d.*")) {
            sheet.fault(cell, "Within a formula, write numbers with a decimal point.");
        }
        boolean bare = operator.endsWith("in") && !value.startsWith("(");
        return List.of(left + " " + operator + " " + (bare ? "(" + value + ")" : value));
    }

    private static List<String> ofNames(String left, String operator, List<String> names) {
        List<String> quoted = names.stream().map(Transcript::quoted).toList();
        boolean among = operator.endsWith("in") || (quoted.size() != 1 && operator.matches("[=!]="));
        if (among) {
            String in = operator.matches("!=|not in") ? " not in " : " in ";
            return List.of(left + in + quoted.stream().collect(joining(", ", "(", ")")));
        }
        return quoted.stream().map(name -> left + " " + operator + " " + name).toList();
    }

    private String code(Table.Row row, int column) {
        String text = Sheet.truth(Sheet.oneLine(row.text(column)));
        if (!isWhole(text)) {
            sheet.fault(
                    row.cell(column),
                    "This has a bracket without its partner, or a comment. Notes go in a column whose heading starts with #.");
        }
        return text;
    }

    /** Whether it can be set among other cells without changing how they are read. */
    private static boolean isWhole(String text) {
        Tokens tokens = new Tokens(new SourceFile("", text), 0, text.length());
        int open = 0;
        while (!tokens.atEnd() && open >= 0) {
            Token token = tokens.take();
            open += token.is("(") ? 1 : token.is(")") ? -1 : 0;
        }
        return open == 0 && !text.isEmpty() && !text.contains("//") && !text.contains("/*");
    }
}
