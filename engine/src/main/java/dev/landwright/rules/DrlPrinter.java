package dev.landwright.rules;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.landwright.expression.Expression;
import dev.landwright.expression.MathFunction;
import dev.landwright.expression.Operator;
import dev.landwright.expression.Visitor;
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

    private final Vocabulary vocabulary;
    private final Rule rule;
    private final Map<String, String> printedNames = new HashMap<>();
    private final Map<String, FactType> types = new HashMap<>();
    private int patterns;

    private DrlPrinter(Vocabulary vocabulary, Rule rule) {
        this.vocabulary = vocabulary;
        this.rule = rule;
    }

    /** A rule's DRL, and the name there of each variable that its actions can see. */
    record Printed(String text, Map<String, String> variables) {}

    /** One package for all rules: across packages, Drools shares nodes wrongly and lets names repeat. */
    static String header() {
        return "package pack;\nimport " + RuleMaths.class.getName() + ";\ndialect \"mvel\"\n";
    }

    static Printed print(Rule rule, String name, Vocabulary vocabulary) {
        DrlPrinter printer = new DrlPrinter(vocabulary, rule);
        String conditions = rule.conditions().stream().map(printer::condition).collect(joining("\n"));
        return new Printed("rule \"" + name + "\"\nwhen\n" + conditions + "\nthen\nend\n", printer.printedNames);
    }

    static boolean canQuote(Expression.Text text) {
        return PLAIN_TEXT.matcher(text.value()).matches();
    }

    private String condition(Condition condition) {
        return condition.visit(
                this::pattern,
                quantified -> (quantified.exists() ? "exists (" : "not (") + condition(quantified.inner()) + ")",
                group -> group.members().stream()
                        .map(this::condition)
                        .collect(joining(group.any() ? " or " : " and ", "(", ")")));
    }

    private String pattern(Condition.Pattern pattern) {
        FactType type = rule.typeOf(pattern);
        String constraints = type.constraintsOf(pattern).stream()
                .map(each -> test(each, type))
                .collect(joining(", "));
        String binding = "";
        if (!pattern.variable().isEmpty()) {
            String name = "$v" + patterns++;
            printedNames.put(pattern.variable(), name);
            types.put(pattern.variable(), type);
            binding = name + " : ";
        }
        return binding + type.javaType().getName() + "(" + constraints + ")";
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
            case DIVIDE -> "RuleMaths.divide(" + value(left, inHand) + ", " + value(right, inHand) + ")";
        };
    }

    private String comparison(Expression left, Operator operator, Expression right, FactType inHand) {
        List<String> choices = Stream.of(left, right)
                .flatMap(side -> side.all(Expression.Name.class))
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
                name -> name.name().isEmpty() ? requireNonNull(printedNames.get(name.variable())) : field(name, inHand),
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
        String field = owner.fields().containsKey(name.name())
                ? name.name()
                : "number(" + vocabulary.numbersOf(owner).indexOf(name.name()) + ")";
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
