package dev.landwright.rules;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.landwright.expression.Expression;
import dev.landwright.expression.MathFunction;
import dev.landwright.expression.Operator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Prints checked rules as the DRL that Drools compiles. Every number is a double, every sum is bracketed, and choices
 * are compared by position, which leaves Drools none of the cases in which it answers wrongly. The consequences are
 * empty, since the host reads each match and applies the conclusions itself.
 */
final class DrlPrinter {
    private final Vocabulary vocabulary;
    private final Phase phase;
    private final Map<String, String> printedNames = new HashMap<>();
    private final Map<String, FactType> types = new HashMap<>();
    private int patterns;

    private DrlPrinter(Vocabulary vocabulary, Phase phase) {
        this.vocabulary = vocabulary;
        this.phase = phase;
    }

    /** A rule's DRL, and the name there of each variable that its actions can see. */
    record Printed(String text, Map<String, String> variables) {}

    /** One package for all rules: across packages, Drools shares nodes wrongly and lets names repeat. */
    static String header() {
        return "package pack;\nimport " + RuleMaths.class.getName() + ";\ndialect \"mvel\"\n";
    }

    static Printed print(Rule rule, String name, Vocabulary vocabulary) {
        DrlPrinter printer = new DrlPrinter(vocabulary, rule.phase());
        String conditions = rule.conditions().stream().map(printer::condition).collect(joining("\n"));
        return new Printed("rule \"" + name + "\"\nwhen\n" + conditions + "\nthen\nend\n", printer.printedNames);
    }

    private String condition(Condition condition) {
        if (condition instanceof Condition.Pattern pattern) {
            return pattern(pattern);
        }
        if (condition instanceof Condition.Quantified quantified) {
            return (quantified.exists() ? "exists (" : "not (") + condition(quantified.inner()) + ")";
        }
        Condition.Group group = (Condition.Group) condition;
        return group.members().stream().map(this::condition).collect(joining(group.any() ? " or " : " and ", "(", ")"));
    }

    private String pattern(Condition.Pattern pattern) {
        FactType type = phase.type(pattern.type()).orElseThrow();
        List<String> constraints = new ArrayList<>();
        type.constraintsOf(pattern).forEach(constraint -> constraints.add(test(constraint, type)));
        String binding = "";
        if (!pattern.variable().isEmpty()) {
            String name = "$v" + patterns++;
            printedNames.put(pattern.variable(), name);
            types.put(pattern.variable(), type);
            binding = name + " : ";
        }
        return binding + type.javaType().getName() + "(" + String.join(", ", constraints) + ")";
    }

    private String test(Expression part, FactType inHand) {
        if (part instanceof Expression.Truth truth) {
            return "RuleMaths.same(" + truth.value() + ", true)";
        }
        if (part instanceof Expression.Not not) {
            return "!(" + test(not.operand(), inHand) + ")";
        }
        if (part instanceof Expression.Among among) {
            Operator operator = among.negated() ? Operator.NOT_EQUAL : Operator.EQUAL;
            return among.choices().stream()
                    .map(choice -> comparison(among.value(), operator, choice, inHand))
                    .collect(joining(among.negated() ? " && " : " || "));
        }
        if (!(part instanceof Expression.Binary binary)) {
            return value(part, inHand) + " == true";
        }
        Operator operator = binary.operator();
        if (operator.isLogical()) {
            return operand(binary.left(), operator, inHand) + " " + operator.symbol() + " "
                    + operand(binary.right(), operator, inHand);
        }
        if (operator == Operator.CONTAINS || operator == Operator.LACKS) {
            return value(binary.left(), inHand) + ".contains(" + binary.right() + ") == "
                    + (operator == Operator.CONTAINS);
        }
        return comparison(binary.left(), operator, binary.right(), inHand);
    }

    private String comparison(Expression left, Operator operator, Expression right, FactType inHand) {
        List<String> choices = Stream.of(left, right)
                .flatMap(side -> typeOf(side, inHand).choices().stream())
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
                || (part instanceof Expression.Binary inner
                        && inner.operator().isLogical()
                        && inner.operator() != logical);
        return loose ? "(" + test(part, inHand) + ")" : test(part, inHand);
    }

    private ValueType typeOf(Expression part, FactType inHand) {
        return part instanceof Expression.Name name
                ? Vocabulary.typeOf(owner(name, inHand), name.name())
                : ValueType.NUMBER;
    }

    private String value(Expression part, FactType inHand) {
        if (part instanceof Expression.Decimal number) {
            String digits = number.toString();
            return digits.contains(".") ? digits : digits + ".0";
        }
        if (part instanceof Expression.Variable variable) {
            return requireNonNull(printedNames.get(variable.name()));
        }
        if (part instanceof Expression.Name name) {
            FactType owner = owner(name, inHand);
            String field = owner.fields().containsKey(name.name())
                    ? name.name()
                    : "number(" + vocabulary.numbersOf(owner).indexOf(name.name()) + ")";
            return name.variable().isEmpty() ? field : printedNames.get(name.variable()) + "." + field;
        }
        List<String> operands =
                part.parts().stream().map(each -> value(each, inHand)).toList();
        if (part instanceof Expression.Binary sum) {
            return sum.operator() == Operator.DIVIDE
                    ? "RuleMaths.divide(" + String.join(", ", operands) + ")"
                    : "(" + String.join(" " + sum.operator().symbol() + " ", operands) + ")";
        }
        return part instanceof Expression.Call call
                ? call(MathFunction.named(call.function()), operands)
                : part.toString();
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
