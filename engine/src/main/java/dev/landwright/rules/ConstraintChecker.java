package dev.landwright.rules;

import dev.landwright.expression.Expression;
import dev.landwright.expression.MathFunction;
import dev.landwright.expression.Operator;
import dev.landwright.expression.Reach;
import dev.landwright.expression.Visitor;
import dev.landwright.rules.ValueType.Kind;
import dev.landwright.source.Problems;
import dev.landwright.wording.Suggestions;
import dev.landwright.yaml.Ids;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Gives each expression of a rule a type, and reports all that the allow-list or the catalogs do not know. */
record ConstraintChecker(
        Phase phase,
        @Nullable FactType inHand,
        Map<String, FactType> variables,
        List<String> totals,
        Ids ids,
        Problems problems) {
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
        return part.accept(new Visitor<>(
                decimal -> ValueType.NUMBER,
                text -> DrlPrinter.canQuote(text)
                        ? ValueType.TEXT
                        : fault(text, "Text in a rule may hold only letters, digits, spaces and _ . : -"),
                truth -> ValueType.TRUTH,
                this::field,
                not -> allOf(not, ValueType.TRUTH),
                this::binary,
                among -> among.choices().isEmpty()
                        ? fault(among, "The list after \"in\" is empty.")
                        : typeOf(among.spelledOut()),
                call -> {
                    if (Reach.statedIn(call).isPresent()) {
                        return fault(call, "A rule reads this through a fact. Add one with \"formula: " + call + "\".");
                    }
                    MathFunction.check(call, List.of(), problems);
                    return allOf(call, ValueType.NUMBER);
                },
                choice -> fault(
                        choice, "A rule cannot choose with ? and :. Write two rules, or a fact with a formula.")));
    }

    /** For a node that has the type which all its parts need. */
    private ValueType allOf(Expression node, ValueType type) {
        node.parts().forEach(part -> require(part, type.kind()));
        return type;
    }

    private ValueType binary(Expression.Binary binary) {
        Operator operator = binary.operator();
        if (operator.isLogical() || operator.isArithmetic()) {
            return allOf(binary, operator.isLogical() ? ValueType.TRUTH : ValueType.NUMBER);
        }
        if (operator.isOnLists()) {
            ValueType list = typeOf(binary.left());
            if (list.kind() == Kind.LIST) {
                checkName(binary.left(), list, binary.right());
            } else if (list.kind() != Kind.FAULTY) {
                fault(binary, binary.left() + " is " + list.kind() + ", not a list. Compare it with ==.");
            }
        } else if (binary.left() instanceof Expression.Text) {
            compare(binary, binary.right(), binary.left());
        } else {
            compare(binary, binary.left(), binary.right());
        }
        return ValueType.TRUTH;
    }

    private void compare(Expression.Binary test, Expression left, Expression right) {
        ValueType type = typeOf(left);
        boolean named = type.kind() == Kind.CHOICE || type.kind() == Kind.TEXT;
        if (type.kind() == Kind.LIST) {
            fault(test, left + " is a list. Write " + left + " contains " + right + ".");
        } else if (test.operator().isOrdering()
                && !List.of(Kind.NUMBER, Kind.CHOICE, Kind.FAULTY).contains(type.kind())) {
            fault(test, left + " is " + type.kind() + ", which has no order. Compare it with == or !=.");
        } else if (type.kind() == Kind.TRUTH
                && !(left instanceof Expression.Name && right instanceof Expression.Truth)) {
            fault(test, left + " is a test by itself. Write it alone, or with ! before it.");
        } else if (named && isMeantAsName(right)) {
            checkName(left, type, right);
        } else if (type.kind() != Kind.FAULTY) {
            ValueType other = typeOf(right);
            if (other.kind() != Kind.FAULTY && !other.equals(type)) {
                fault(test.right(), left + " is " + type.kind() + ", so it cannot be compared with " + right + ".");
            }
        }
    }

    private boolean isMeantAsName(Expression part) {
        return part instanceof Expression.Name bare
                ? bare.variable().isEmpty()
                        && (inHand == null
                                || !(inHand.fields().containsKey(bare.name())
                                        || ids.in(inHand.data()).contains(bare.name())))
                : part instanceof Expression.Text;
    }

    private void checkName(Expression field, ValueType type, Expression given) {
        if (!(given instanceof Expression.Text name)) {
            fault(given, "A name in quotes is needed here, as in \"" + given + "\".");
        } else if (type.kind() == Kind.CHOICE
                && !type.choices(ids).contains(name.value())
                && !ids.isRemoved(type.ids(), name.value())
                && (type.ids().isEmpty() || !ids.mayBeUnread(name.value()))) {
            fault(given, field + " cannot be " + name + "." + Suggestions.hint(name.value(), type.choices(ids)));
        } else if (type.ids().isEmpty() || ids.check(type.ids(), name.value(), name.position(), problems)) {
            typeOf(name);
        }
    }

    private ValueType field(Expression.Name name) {
        if (totals.contains(name.variable())) {
            return name.name().isEmpty()
                    ? ValueType.NUMBER
                    : fault(name, name.variable() + " is a number already. Write it alone.");
        }
        if (name.toString().equals("this")) {
            return fault(
                    name,
                    "\"this\" can only ask more of the rule's subject, or of the first pattern of a forall, as in "
                            + "this == $l. To tell two matches apart, compare a field, as in id != $n.id.");
        }
        FactType type = name.variable().isEmpty() ? inHand : variables.get(name.variable());
        if (type == null) {
            return name.variable().isEmpty()
                    ? fault(name, "Say whose " + name + " this is, as in $l." + name + ", or put it in quotes.")
                    : fault(
                            name,
                            "No earlier pattern binds " + name.variable() + " here."
                                    + (totals.isEmpty()
                                            ? Suggestions.hint(name.variable(), variables.keySet())
                                            : " Of an accumulate, only the totals can be read: "
                                                    + String.join(", ", totals) + "."));
        }
        if (name.name().isEmpty()) {
            return ValueType.of(type.javaType(), "");
        }
        if (phase.unknownYet().contains(name.name())) {
            return fault(name, name.name() + " is not known yet when " + phase.noun() + " rules run.");
        }
        Optional<ValueType> datum = Vocabulary.dataType(type, name.name(), ids);
        if (datum.isPresent()) {
            ids.check(type.data(), name.name(), name.position(), problems);
            return phase == Phase.CLASSES || phase == Phase.TAGS
                    ? fault(
                            name,
                            name.name() + " is a class's data, which is not known yet when " + phase.noun()
                                    + " rules run.")
                    : datum.get();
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
        names.addAll(ids.in(type.data()));
        return fault(name, type + " has no fact \"" + name.name() + "\"." + Suggestions.hint(name.name(), names));
    }

    private ValueType fault(Expression part, String message) {
        problems.add(part.position(), message);
        return ValueType.FAULTY;
    }
}
