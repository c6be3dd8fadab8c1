package dev.landwright.rules;

import dev.landwright.expression.Expression;
import dev.landwright.expression.MathFunction;
import dev.landwright.expression.Operator;
import dev.landwright.problem.Problems;
import dev.landwright.problem.Suggestions;
import dev.landwright.rules.ValueType.Kind;
import dev.landwright.yaml.Ids;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gives each expression of a rule a type, and reports all that the allow-list or the catalogs do not know. */
record ConstraintChecker(
        Phase phase, @Nullable FactType inHand, Map<String, FactType> variables, Ids ids, Problems problems) {
    private static final Pattern PLAIN_TEXT = Pattern.compile("[\\p{L}\\p{M}\\p{N} _.:-]*");

    void require(Expression part, Kind wanted) {
        Kind found = typeOf(part).kind();
        if (found != wanted && found != Kind.FAULTY) {
            String advice = part instanceof Expression.Decimal && wanted == Kind.TRUTH
                    ? " If this is the rest of a number, write it with a decimal point."
                    : found == Kind.NUMBER && wanted == Kind.TRUTH ? " Compare it, as in " + part + " >= 50." : "";
            problems.add(part.position(), part + " is " + found + ", where " + wanted + " is needed." + advice);
        }
    }

    ValueType typeOf(Expression part) {
        if (part instanceof Expression.Decimal) {
            return ValueType.NUMBER;
        }
        if (part instanceof Expression.Truth) {
            return ValueType.TRUTH;
        }
        if (part instanceof Expression.Text text) {
            return PLAIN_TEXT.matcher(text.value()).matches()
                    ? ValueType.TEXT
                    : fault(part, "Text in a rule may hold only letters, digits, spaces and _ . : -");
        }
        if (part instanceof Expression.Name name) {
            return field(name);
        }
        if (part instanceof Expression.Variable variable) {
            FactType type = bound(variable.name(), part);
            return type == null ? ValueType.FAULTY : ValueType.of(type.javaType(), "");
        }
        if (part instanceof Expression.Not not) {
            require(not.operand(), Kind.TRUTH);
            return ValueType.TRUTH;
        }
        if (part instanceof Expression.Among among) {
            if (among.choices().isEmpty()) {
                return fault(part, "The list after \"in\" is empty.");
            }
            among.choices().forEach(choice -> compare(among.value(), Operator.EQUAL, choice));
            return ValueType.TRUTH;
        }
        if (part instanceof Expression.Call call) {
            MathFunction.check(call, List.of(), problems);
            call.arguments().forEach(argument -> require(argument, Kind.NUMBER));
            return ValueType.NUMBER;
        }
        return part instanceof Expression.Binary binary
                ? binary(binary)
                : fault(part, "A rule cannot choose with ? and :. Write two rules, or a fact with a formula.");
    }

    private ValueType binary(Expression.Binary binary) {
        Operator operator = binary.operator();
        if (operator.isLogical() || operator.isArithmetic()) {
            ValueType type = operator.isLogical() ? ValueType.TRUTH : ValueType.NUMBER;
            binary.parts().forEach(side -> require(side, type.kind()));
            return type;
        }
        if (operator == Operator.CONTAINS || operator == Operator.LACKS) {
            ValueType list = typeOf(binary.left());
            if (list.kind() == Kind.LIST) {
                checkName(binary.left(), list, binary.right());
            } else if (list.kind() != Kind.FAULTY) {
                fault(binary, binary.left() + " is " + list.kind() + ", not a list. Compare it with ==.");
            }
        } else {
            compare(binary.left(), operator, binary.right());
        }
        return ValueType.TRUTH;
    }

    private void compare(Expression first, Operator operator, Expression second) {
        boolean swapped = first instanceof Expression.Text;
        Expression left = swapped ? second : first;
        Expression right = swapped ? first : second;
        ValueType type = typeOf(left);
        boolean named = type.kind() == Kind.CHOICE || type.kind() == Kind.TEXT;
        if (type.kind() == Kind.LIST) {
            fault(first, left + " is a list. Write " + left + " contains " + right + ".");
        } else if (operator.isOrdering()
                && !List.of(Kind.NUMBER, Kind.CHOICE, Kind.FAULTY).contains(type.kind())) {
            fault(first, left + " is " + type.kind() + ", which has no order. Compare it with == or !=.");
        } else if (type.kind() == Kind.TRUTH
                && !(left instanceof Expression.Name && right instanceof Expression.Truth)) {
            fault(first, left + " is a test by itself. Write it alone, or with ! before it.");
        } else if (named && (right instanceof Expression.Text || isBareWord(right))) {
            checkName(left, type, right);
        } else if (type.kind() != Kind.FAULTY) {
            ValueType other = typeOf(right);
            if (other.kind() != Kind.FAULTY && !other.equals(type)) {
                fault(second, left + " is " + type.kind() + ", so it cannot be compared with " + right + ".");
            }
        }
    }

    private boolean isBareWord(Expression part) {
        return part instanceof Expression.Name name
                && name.variable().isEmpty()
                && (inHand == null || !inHand.fields().containsKey(name.name()));
    }

    private void checkName(Expression field, ValueType type, Expression given) {
        if (!(given instanceof Expression.Text name)) {
            fault(given, "A name in quotes is needed here, as in \"" + given + "\".");
        } else if (type.kind() == Kind.CHOICE && !type.choices().contains(name.value())) {
            fault(given, field + " cannot be " + name + "." + Suggestions.hint(name.value(), type.choices()));
        } else if (type.ids().isEmpty() || ids.check(type.ids(), name.value(), name.position(), problems)) {
            typeOf(name);
        }
    }

    private ValueType field(Expression.Name name) {
        FactType type = name.variable().isEmpty() ? inHand : bound(name.variable(), name);
        if (type == null) {
            return name.variable().isEmpty()
                    ? fault(name, "Say whose " + name + " this is, as in $l." + name + ", or put it in quotes.")
                    : ValueType.FAULTY;
        }
        if (phase.unknownYet().contains(name.name())) {
            return fault(name, name.name() + " is not known yet when " + phase.noun() + " rules run.");
        }
        boolean known = type.fields().containsKey(name.name())
                || (!type.numbers().isEmpty()
                        && ids.check(type.numbers(), name.name(), name.position(), new Problems()));
        if (known) {
            return Vocabulary.typeOf(type, name.name());
        }
        if (ids.isRemoved(type.numbers(), name.name())) {
            ids.check(type.numbers(), name.name(), name.position(), problems);
            return ValueType.FAULTY;
        }
        Set<String> names = new TreeSet<>(type.fields().keySet());
        names.addAll(ids.in(type.numbers()));
        return fault(name, type + " has no fact \"" + name.name() + "\"." + Suggestions.hint(name.name(), names));
    }

    private @Nullable FactType bound(String variable, Expression use) {
        FactType type = variables.get(variable);
        if (type == null) {
            fault(
                    use,
                    "No earlier pattern binds " + variable + " here." + Suggestions.hint(variable, variables.keySet()));
        }
        return type;
    }

    private ValueType fault(Expression part, String message) {
        problems.add(part.position(), message);
        return ValueType.FAULTY;
    }
}
