package dev.landwright.rules;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.landwright.expression.Expression;
import dev.landwright.expression.MathFunction;
import dev.landwright.expression.Operator;
import dev.landwright.expression.Visitor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Prints checked rules as the DRL that Drools compiles. Every number is a double, every sum is bracketed, and choices
 * are compared by position, which leaves Drools none of the cases in which it answers wrongly. The consequences are
 * empty, since the host reads each match and applies the conclusions itself. It throws on whatever it has no form for.
 */
final class DrlPrinter {
    private static final Pattern PLAIN_TEXT = Pattern.compile("[\\p{L}\\p{M}\\p{N} _.:-]*");

    /** Stands for the match that a total reads. No author can write it. */
    private static final String EACH = "each";

    private final Vocabulary vocabulary;
    private final Rule rule;
    private final Map<String, String> printedNames = new HashMap<>();
    private final Map<String, FactType> types = new HashMap<>();
    private final Map<String, Total.Kind> totals = new HashMap<>();
    private int patterns;
    /** The printed name of the result whose constraints are being printed. */
    private String tallyInHand = "";

    private DrlPrinter(Vocabulary vocabulary, Rule rule) {
        this.vocabulary = vocabulary;
        this.rule = rule;
    }

    /** A rule's conditions, and the name there of each variable that its actions can see, with the kinds of those that are totals. */
    record Printed(Drl.All when, Map<String, String> variables, Map<String, Total.Kind> totals) {}

    static Printed print(Rule rule, Vocabulary vocabulary) {
        DrlPrinter printer = new DrlPrinter(vocabulary, rule);
        Drl.All when =
                new Drl.All(rule.conditions().stream().map(printer::condition).toList());
        return new Printed(when, printer.printedNames, printer.totals);
    }

    static boolean canQuote(Expression.Text text) {
        return PLAIN_TEXT.matcher(text.value()).matches();
    }

    private Drl.Premise condition(Condition condition) {
        return condition.visit(
                this::pattern,
                quantified -> new Drl.Quantified(quantified.exists(), condition(quantified.inner())),
                this::group,
                forall -> Drl.not(pattern(forall.exception(rule.typeOf(forall.range())))),
                this::accumulate);
    }

    /**
     * For an {@code or}, Drools copies the rule once for each branch. The copies share their compiled constraints, which
     * then look for a variable at the same distance in all of them, and find another fact.
     */
    private Drl.Premise group(Condition.Group group) {
        Stream<Drl.Premise> members = group.members().stream().map(this::condition);
        return group.any() ? Drl.not(Drl.all(members.map(Drl::not).toList())) : Drl.all(members.toList());
    }

    /** Each total has an accumulate of its own, and the result of the last takes the demands. */
    private Drl.Premise accumulate(Condition.Accumulate accumulate) {
        FactType type = rule.typeOf(accumulate.source());
        List<Drl.Premise> printed = new ArrayList<>();
        for (Total total : accumulate.totals()) {
            Drl.Pattern source = pattern(accumulate.source().named(EACH));
            String argument = value(total.argument().withOwner("", EACH), type);
            tallyInHand = bind(total.variable());
            totals.put(total.variable(), total.kind());
            List<String> constraints =
                    new ArrayList<>(total.kind().needsAMatch() ? List.of("any() == true") : List.of());
            if (printed.size() == accumulate.totals().size() - 1) {
                accumulate.demands().forEach(demand -> constraints.add(test(demand, type)));
            }
            printed.add(new Drl.Gathered(new Drl.Pattern(tallyInHand, Tally.class, constraints), source, argument));
        }
        tallyInHand = "";
        return Drl.all(printed);
    }

    private Drl.Pattern pattern(Condition.Pattern pattern) {
        FactType type = rule.typeOf(pattern);
        List<String> constraints = constraints(type.constraintsOf(pattern), type);
        types.put(pattern.variable(), type);
        String name = bind(pattern.variable());
        return new Drl.Pattern(pattern.variable().isEmpty() ? "" : name, type.javaType(), constraints);
    }

    /**
     * Drools analyses each constraint several times and makes a class for it. So only those that it can index or join on
     * stand alone, and the others make one test.
     */
    private List<String> constraints(List<Expression> constraints, FactType inHand) {
        List<String> printed = new ArrayList<>();
        List<String> together = new ArrayList<>();
        for (Expression each : constraints) {
            if (each.variables().findAny().isPresent() || isLookUp(each)) {
                printed.add(test(each, inHand));
            } else {
                together.add(operand(each, Operator.AND, inHand));
            }
        }
        if (!together.isEmpty()) {
            // Without the "or", Drools would cut it up again at each "and".
            printed.add(String.join(" && ", together) + " || false");
        }
        return printed;
    }

    private static boolean isLookUp(Expression constraint) {
        return constraint.isJoinedBy(Operator.EQUAL) && constraint.parts().get(1) instanceof Expression.Text;
    }

    /** Drools takes constraints of one text for the same. So a name tells its pattern's place, and all patterns count. */
    private String bind(String variable) {
        String name = "$v" + patterns++;
        printedNames.put(variable, name);
        totals.remove(variable);
        return name;
    }

    private String whole(String variable) {
        String name = requireNonNull(printedNames.get(variable));
        Total.Kind kind = totals.get(variable);
        return kind == null
                ? name
                : (name.equals(tallyInHand) ? "" : name + ".") + "total(" + Tally.KINDS.indexOf(kind) + ")";
    }

    private String test(Expression part, FactType inHand) {
        return part.accept(Visitor.ofTests(
                truth -> "RuleMaths.same(" + truth.value() + ", true)",
                name -> field(name, inHand) + " == true",
                not -> "!(" + test(not.operand(), inHand) + ")",
                binary -> binary(binary, inHand),
                among -> test(among.spelledOut(), inHand)));
    }

    private String binary(Expression.Binary binary, FactType inHand) {
        Expression left = binary.left();
        Expression right = binary.right();
        Operator operator = binary.operator();
        return switch (operator) {
            case OR, AND ->
                operand(left, operator, inHand) + " " + operator.symbol() + " " + operand(right, operator, inHand);
            case EQUAL, NOT_EQUAL, LESS, AT_MOST, GREATER, AT_LEAST -> comparison(left, operator, right, inHand);
            case CONTAINS, LACKS ->
                value(left, inHand) + ".contains(" + value(right, inHand) + ") == " + (operator == Operator.CONTAINS);
            case PLUS, MINUS, TIMES ->
                "(" + value(left, inHand) + " " + operator.symbol() + " " + value(right, inHand) + ")";
            case REMAINDER -> "RuleMaths.remainder(" + value(left, inHand) + ", " + value(right, inHand) + ")";
            case DIVIDE -> "RuleMaths.divide(" + value(left, inHand) + ", " + value(right, inHand) + ")";
        };
    }

    private String comparison(Expression left, Operator operator, Expression right, FactType inHand) {
        List<String> choices = Stream.of(left, right)
                .flatMap(side -> side.all(Expression.Name.class))
                .filter(name -> !name.name().isEmpty())
                .flatMap(name -> vocabulary.choicesOf(owner(name, inHand), name.name()).stream())
                .toList();
        Function<Expression, String> side = each -> choices.isEmpty()
                ? value(each, inHand)
                : each instanceof Expression.Text name
                        ? Integer.toString(choices.indexOf(name.value()))
                        : value(each, inHand) + ".ordinal()";
        return side.apply(left) + " " + operator.symbol() + " " + side.apply(right);
    }

    /** Brackets only where they are needed, since each level slows Drools' parser. */
    private String operand(Expression part, Operator logical, FactType inHand) {
        boolean loose = part instanceof Expression.Among
                || part.isJoinedBy(logical == Operator.OR ? Operator.AND : Operator.OR);
        return loose ? "(" + test(part, inHand) + ")" : test(part, inHand);
    }

    private String value(Expression part, FactType inHand) {
        return part.accept(new Visitor<>(
                decimal -> decimal.toString().contains(".") ? decimal.toString() : decimal + ".0",
                text -> canQuote(text) ? "\"" + text.value() + "\"" : Visitor.refuse(text),
                truth -> Boolean.toString(truth.value()),
                name -> name.name().isEmpty() ? whole(name.variable()) : field(name, inHand),
                Visitor::refuse,
                binary -> binary.operator().isArithmetic() ? binary(binary, inHand) : Visitor.refuse(binary),
                Visitor::refuse,
                call -> call(
                        MathFunction.named(call.function()),
                        Lists.transform(call.arguments(), each -> value(each, inHand))),
                Visitor::refuse));
    }

    private String field(Expression.Name name, FactType inHand) {
        FactType owner = owner(name, inHand);
        String field = vocabulary.accessorOf(owner, name.name());
        return name.variable().isEmpty() ? field : printedNames.get(name.variable()) + "." + field;
    }

    /** A function of more than three values is folded, so that Drools needs no variable-length call. */
    private static String call(MathFunction function, List<String> operands) {
        List<String> three = operands.size() <= 3
                ? operands
                : Lists.partition(operands, (operands.size() + 2) / 3).stream()
                        .map(part -> part.size() == 1 ? part.get(0) : call(function, part))
                        .toList();
        return "RuleMaths.call" + three.size() + "(" + RuleMaths.FUNCTIONS.indexOf(function) + ", "
                + String.join(", ", three) + ")";
    }

    private FactType owner(Expression.Name name, FactType inHand) {
        return name.variable().isEmpty() ? inHand : requireNonNull(types.get(name.variable()));
    }
}
