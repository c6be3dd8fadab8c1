package dev.landwright.yaml;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.primitives.Primitives;
import dev.landwright.expression.Expression;
import dev.landwright.expression.ExpressionParser;
import dev.landwright.expression.Formula;
import dev.landwright.expression.LabelTest;
import dev.landwright.expression.Tokens;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Suggestions;
import java.lang.reflect.AnnotatedType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the value of one key as text, a number, a truth, an enum constant or a formula. */
record ScalarReader(String key, AnnotatedType type, Ids ids, Problems problems) {
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\d{1,30}\\.?\\d{0,30}|\\.\\d{1,30})([eE][-+]?\\d{1,2})?");
    private static final Pattern FORMULA_PREAMBLE = Pattern.compile("(&\\S+\\s+)?([>|][^\n]*)?");

    Object read(Node node, Class<?> raw) {
        if (node instanceof Node.Scalar scalar && !scalar.absent()) {
            try {
                return parse(scalar, raw);
            } catch (ProblemException fault) {
                problems.addAll(fault.problems());
            }
        } else {
            problems.add(
                    node.position(),
                    node instanceof Node.Scalar
                            ? key + " has no value." + commentAdvice(node.position())
                            : key + " takes a single value. If this is text, put it in quotes.");
        }
        return blank(raw, node.position());
    }

    private static String commentAdvice(Position at) {
        String line = at.problem("").sourceLine();
        return line.matches(".*:\\s+#.*")
                ? " A # starts a comment, so put a value that begins with one in quotes."
                : "";
    }

    private Object parse(Node.Scalar scalar, Class<?> raw) {
        if (raw == String.class) {
            Ref ref = type.getAnnotation(Ref.class);
            String text = ref != null && ref.ordered()
                    ? spelt(scalar, ids.in(ref.value())).orElse(scalar.text())
                    : scalar.text();
            checkReference(text, scalar.position());
            return text;
        }
        if (raw == Formula.class) {
            return formula(scalar);
        }
        if (raw == Datum.class) {
            return datum(scalar);
        }
        if (raw == Between.class) {
            return between(scalar);
        }
        if (raw.isEnum()) {
            return constant(scalar, raw.getEnumConstants());
        }
        if (raw == boolean.class || raw == Boolean.class) {
            return switch (scalar.text().toLowerCase(Locale.ROOT)) {
                case "true", "yes", "on" -> true;
                case "false", "no", "off" -> false;
                default -> throw wrong(scalar, "true or false", "");
            };
        }
        return number(scalar, scalar.text().strip(), raw);
    }

    private Datum datum(Node.Scalar written) {
        String declared = ids.textAt(
                requireNonNull(type.getAnnotation(Datum.DeclaredIn.class)).value(), key, "type");
        // Without a known type, the fault is reported at the declaration or the key.
        boolean computed = List.of("number", "integer", "boolean").contains(letters(declared));
        Node.Scalar scalar = computed && written.position().source().isTable() ? delocalised(written) : written;
        boolean truth = letters(declared).equals("boolean") && scalar.text().matches("(?i)true|false|yes|no|on|off");
        boolean number = computed && NUMBER.matcher(scalar.text().strip()).matches();
        Formula formula = truth
                ? new Formula(new Expression.Truth((Boolean) parse(scalar, Boolean.class), scalar.position()))
                : number
                        ? new Formula(new Expression.Decimal(Double.parseDouble(scalar.text()), scalar.position()))
                        : computed ? formula(scalar) : null;
        return new Datum(scalar.text(), formula, scalar.position());
    }

    /** A German spreadsheet's number or truth. The table's reader has refused a comma that could part thousands. */
    private static Node.Scalar delocalised(Node.Scalar cell) {
        String text = switch (cell.text()) {
            case "WAHR" -> "true";
            case "FALSCH" -> "false";
            default -> cell.text().replaceFirst("^(-?\\d+),(\\d+)$", "$1.$2");
        };
        return new Node.Scalar(text, cell.position(), cell.end(), false);
    }

    private Between between(Node.Scalar scalar) {
        List<String> ends = Splitter.on("..").trimResults().splitToList(scalar.text());
        if (ends.size() > 2 || ends.contains("") || scalar.text().contains("...")) {
            throw wrong(scalar, "a number, or a range with both its ends such as 2..5", "");
        }
        double least = (Double) number(scalar, ends.get(0), double.class);
        double most = (Double) number(scalar, ends.get(ends.size() - 1), double.class);
        if (least > most) {
            throw wrong(scalar, "a rising range", " Write " + ends.get(1) + ".." + ends.get(0) + ".");
        }
        return new Between(least, most);
    }

    private Object number(Node.Scalar scalar, String text, Class<?> raw) {
        Range range = type.getAnnotation(Range.class);
        Arithmetic arithmetic = new Arithmetic(key, ids, scalar.position());
        boolean plain = NUMBER.matcher(text).matches();
        BigDecimal exact = plain
                ? new BigDecimal(text)
                : rounded(
                        arithmetic
                                .valueOf(text)
                                .orElseThrow(() -> wrong(
                                        scalar,
                                        type.getType() == Between.class
                                                ? "a number, or a range such as 2..5"
                                                : "a number",
                                        text.matches("[-\\d.]+,[\\d,.]+")
                                                ? " Write a decimal point and no commas."
                                                : arithmetic.hintFor(text))),
                        raw);
        if (range != null && (exact.doubleValue() < range.min() || exact.doubleValue() > range.max())) {
            throw wrong(
                    scalar,
                    described(range),
                    plain
                            ? ""
                            : " With " + String.join(" and ", arithmetic.namedIn(text)) + " that is "
                                    + Numbers.exact(exact.doubleValue()) + ".");
        }
        try {
            return as(exact, raw);
        } catch (ArithmeticException inexact) {
            throw wrong(scalar, exact.stripTrailingZeros().scale() > 0 ? "a whole number" : "a smaller number", "");
        }
    }

    /** Nine decimals drop the error of binary fractions, which a count that is rounded up would show. */
    private BigDecimal rounded(double computed, Class<?> raw) {
        Range range = type.getAnnotation(Range.class);
        boolean whole =
                List.of(int.class, long.class).contains(Primitives.unwrap(raw)) || (range != null && range.whole());
        return new BigDecimal(computed)
                .setScale(9, RoundingMode.HALF_UP)
                .setScale(whole ? 0 : 9, RoundingMode.HALF_UP)
                .stripTrailingZeros();
    }

    private static Object as(BigDecimal exact, Class<?> raw) {
        if (raw == int.class || raw == Integer.class) {
            return exact.intValueExact();
        }
        if (raw == long.class || raw == Long.class) {
            return exact.longValueExact();
        }
        return raw == BigDecimal.class ? exact : (Object) exact.doubleValue();
    }

    private static String described(Range range) {
        if (Double.isInfinite(range.max())) {
            return "at least " + Numbers.text(range.min());
        }
        return Double.isInfinite(range.min())
                ? "at most " + Numbers.text(range.max())
                : "from " + Numbers.text(range.min()) + " to " + Numbers.text(range.max());
    }

    private Object constant(Node.Scalar scalar, Object[] constants) {

        return spelt(scalar, List.of(constants))
                .orElseThrow(() -> new ProblemException(scalar.position()
                        .problem(key + " cannot be \"" + scalar.text() + "\"."
                                + Suggestions.hint(
                                        scalar.text(),
                                        Stream.of(constants)
                                                .map(Object::toString)
                                                .toList()))));
    }

    private static <T> Optional<T> spelt(Node.Scalar scalar, Collection<T> choices) {
        String written = letters(scalar.text());
        return choices.stream()
                .filter(choice -> letters(choice.toString()).equals(written))
                .findFirst();
    }

    private static String letters(String name) {
        return name.replace("-", "").replace("_", "").replace(" ", "").toLowerCase(Locale.ROOT);
    }

    /** Parsed from the file's own text, so that a problem in a folded formula points at its true line. */
    private Formula formula(Node.Scalar scalar) {
        SourceFile source = scalar.position().source();
        Matcher preamble =
                FORMULA_PREAMBLE.matcher(source.text()).region(scalar.position().offset(), scalar.end());
        int from = preamble.lookingAt() ? preamble.end() : scalar.position().offset();
        int quote = from < scalar.end() && "\"'".indexOf(source.text().charAt(from)) >= 0 ? 1 : 0;
        refuseLookalikes(scalar, source.text().substring(from + quote, scalar.end() - quote));
        Formula parsed = parse(source, from + quote, scalar.end() - quote);
        Formula formula = type.isAnnotationPresent(Ref.class) ? parsed.ofLocation() : parsed;

        Problems faults = new Problems();
        formula.check(faults);
        formula.names().forEach(name -> checkReference(name.name(), name.position()));
        for (LabelTest test : formula.labelTests()) {
            test.ids().forEach(id -> ids.check(test.section(), id.value(), id.position(), problems));
        }
        faults.throwIfAny();
        return formula;
    }

    static Formula parse(SourceFile source, int from, int end) {
        Tokens tokens = new Tokens(source, from, end);
        Formula formula = new Formula(ExpressionParser.parse(tokens));
        if (!tokens.atEnd()) {
            throw tokens.peek().is(",")
                    ? tokens.fault("A comma cannot stand here. Write numbers with a decimal point.")
                    : tokens.unexpected("an operator");
        }
        return formula;
    }

    /** What the lexer of rules would take for a comment, or stumble over, in a formula as it is written. */
    private static void refuseLookalikes(Node.Scalar scalar, String written) {
        if (written.contains("//") || written.contains("/*")) {
            throw new ProblemException(
                    scalar.position()
                            .problem(
                                    "A formula holds no // or /*. To divide, write one /. A comment starts with #, on a line above."));
        }
        if (written.contains("\\") || written.contains("''")) {
            throw new ProblemException(scalar.position()
                    .problem("A formula holds no escapes. Put single quotes around it, and double quotes inside it."));
        }
    }

    private void checkReference(String id, Position at) {
        Ref ref = type.getAnnotation(Ref.class);
        if (ref != null
                && Arrays.stream(ref.orAnyOf())
                        .flatMap(fixed -> Arrays.stream(fixed.getEnumConstants()))
                        .noneMatch(constant -> constant.toString().equals(id))) {
            ids.check(ref.value(), id, at, problems);
            if (ref.changed() && ids.parameters().containsKey(id)) {
                problems.add(
                        at,
                        id + " is a parameter, which nothing changes. Add a fact with \"formula: " + id
                                + "\", and change that.");
            }
        }
    }

    private ProblemException wrong(Node.Scalar scalar, String wanted, String advice) {
        return new ProblemException(
                scalar.position().problem(key + " must be " + wanted + ", but is \"" + scalar.text() + "\"." + advice));
    }

    private Object blank(Class<?> raw, Position position) {
        if (raw == String.class) {
            return "";
        }
        if (raw == Formula.class) {
            return new Formula(new Expression.Decimal(0, position));
        }
        if (raw == Datum.class) {
            return new Datum("", null, position);
        }
        if (raw == boolean.class || raw == Boolean.class) {
            return false;
        }
        Range range = type.getAnnotation(Range.class);
        double least = range == null ? 0 : Math.max(0, range.min());
        if (raw == Between.class) {
            return new Between(least, least);
        }
        return raw.isEnum() ? raw.getEnumConstants()[0] : as(BigDecimal.valueOf(least), raw);
    }
}
