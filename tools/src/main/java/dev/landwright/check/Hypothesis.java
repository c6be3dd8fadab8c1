package dev.landwright.check;

import static java.util.Objects.requireNonNullElse;

import dev.landwright.expression.Evaluator;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Operator;
import dev.landwright.expression.Visitor;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.DataField;
import dev.landwright.pack.catalog.DataFields;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.rules.FactType;
import dev.landwright.rules.TemplateReach;
import dev.landwright.rules.ValueType;
import dev.landwright.rules.Verb;
import dev.landwright.source.Position;
import dev.landwright.yaml.Datum;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One way that a matched fact might be: its kind, its template, and the answers assumed so far. */
final class Hypothesis {
    private final PartialPack partial;
    private final FactType type;
    private final @Nullable LocationKind kind;
    private final @Nullable FeatureTemplate template;
    private final Bounds bounds;
    private final Map<String, Boolean> answers = new HashMap<>();
    private final Map<String, List<String>> choicesLeft = new HashMap<>();

    Hypothesis(PartialPack partial, FactType type, @Nullable LocationKind kind, @Nullable FeatureTemplate template) {
        this.partial = partial;
        this.type = type;
        this.kind = kind;
        this.template = template;
        bounds = new Bounds(partial.catalog().facts(), type, kind);
    }

    Hypothesis copy() {
        Hypothesis copy = new Hypothesis(partial, type, kind, template);
        copy.bounds.assumeAll(bounds);
        copy.answers.putAll(answers);
        copy.choicesLeft.putAll(choicesLeft);
        return copy;
    }

    /** Returns what else must then be true, which is {@link Claim#FALSE} on a contradiction. */
    Claim assume(Claim.Answer answer) {
        DataFields data = partial.catalog().data();
        // A gate reads a class's value by the name that a candidate has for its template's.
        if (Stream.of(answer.left(), answer.right())
                .flatMap(side -> side.all(Expression.Name.class))
                .anyMatch(name -> type == FactType.CANDIDATE && data.classes().containsKey(name.name()))) {
            return Claim.TRUE;
        }
        Boolean earlier = answers.putIfAbsent(answer.test(), answer.holds());
        if (earlier != null) {
            return Claim.of(earlier == answer.holds());
        }
        Object constant = constant(answer.left().toString());
        if (constant != null
                && answer.right().all(Expression.Name.class).findAny().isEmpty()) {
            return Claim.of(agrees(answer, constant));
        }
        if (isNumber(answer.left()) && isNumber(answer.right())) {
            return compare(answer);
        }
        FactType.Field field = type.fields().get(answer.left().toString());
        if (field == null
                || !(answer.right() instanceof Expression.Text || answer.right() instanceof Expression.Truth)) {
            return Claim.TRUE;
        }
        Object fixed = fixed(field.name());
        if (fixed != null) {
            return Claim.of(agrees(answer, fixed));
        }
        return answer.right() instanceof Expression.Text name ? named(answer, field, name.value()) : Claim.TRUE;
    }

    private boolean isNumber(Expression side) {
        return side.accept(new Visitor<>(
                decimal -> true,
                text -> false,
                truth -> false,
                this::isNumericField,
                not -> false,
                binary -> binary.operator().isArithmetic(),
                among -> false,
                call -> true,
                Visitor::refuse));
    }

    private boolean isNumericField(Expression.Name name) {
        FactType.Field field = type.fields().get(name.name());
        if (field != null) {
            return field.type().kind() == ValueType.Kind.NUMBER;
        }
        // A whole fact counts too, beside a total: it is only ever equal or not.
        return name.variable().isEmpty()
                || name.name().isEmpty()
                || partial.catalog().facts().containsKey(name.name());
    }

    private Claim compare(Claim.Answer answer) {
        Expression left = answer.left();
        Expression right = answer.right();
        if (answer.holds()) {
            return Claim.of(bounds.assume(left, answer.operator(), right));
        }
        List<Operator> opposites = switch (answer.operator()) {
            case LESS -> List.of(Operator.AT_LEAST);
            case AT_MOST -> List.of(Operator.GREATER);
            case GREATER -> List.of(Operator.AT_MOST);
            case AT_LEAST -> List.of(Operator.LESS);
            default -> List.of(Operator.LESS, Operator.GREATER);
        };
        return new Claim.Any(opposites.stream()
                .<Claim>map(opposite -> new Claim.Answer(left, opposite, right, true))
                .toList());
    }

    /** The value of a field that the kind or the template decides. */
    private @Nullable Object fixed(String field) {
        Function<FeatureTemplate, Object> ofTemplate = TemplateReach.TEMPLATE_FIELDS.get(field);
        return switch (field) {
            case "kind" -> kind;
            case "land" -> kind == null ? null : (Object) kind.isLand();
            default -> template == null || ofTemplate == null ? null : ofTemplate.apply(template);
        };
    }

    /** One of the game's own values, if the template alone decides it. */
    private @Nullable Object constant(String name) {
        DataField field = partial.catalog().data().features().get(name);
        Datum stated = template == null ? null : template.data().get(name);
        if (template == null || field == null || (stated != null && !stated.isConstant())) {
            return null;
        }
        Object value = field.valueOf(stated, formula -> 0);
        return switch (field.type()) {
            case TEXT -> requireNonNullElse(value, "");
            case BOOLEAN -> requireNonNullElse(value, false);
            case NUMBER, INTEGER -> value instanceof Number number ? number.doubleValue() : 0.0;
        };
    }

    private static boolean agrees(Claim.Answer answer, Object value) {
        Expression test = new Expression.Binary(answer.left(), answer.operator(), answer.right());
        return Evaluator.valueOf(test, name -> value).equals(answer.holds());
    }

    private Claim named(Claim.Answer answer, FactType.Field field, String name) {
        if (field.type().kind() == ValueType.Kind.LIST) {
            return label(field.name(), name, answer.holds());
        }
        if (field.type().kind() == ValueType.Kind.CHOICE) {
            return keep(
                    field,
                    field.type().values(partial.pack().ids()).stream()
                            .filter(choice -> agrees(answer, choice))
                            .map(Object::toString)
                            .toList());
        }
        if (!answer.holds()) {
            return Claim.TRUE;
        }
        List<Claim> implied = new ArrayList<>(List.of(keep(field, List.of(name))));
        if (field.name().equals("derivedClass")) {
            Position at = answer.left().position();
            implied.add(inClass(name, true, at));
            partial.classesAbove(name).forEach(higher -> implied.add(inClass(higher, false, at)));
        }
        return new Claim.All(implied);
    }

    private Claim keep(FactType.Field field, List<String> choices) {
        List<String> left = choicesLeft.getOrDefault(field.name(), choices).stream()
                .filter(choices::contains)
                .toList();
        choicesLeft.put(field.name(), left);
        return Claim.of(!left.isEmpty());
    }

    private static Claim inClass(String id, boolean holds, Position at) {
        return new Claim.Answer(
                new Expression.Name("", "classes", at), Operator.CONTAINS, new Expression.Text(id, at), holds);
    }

    /** A Location has a class or a tag exactly where a rule gives it. */
    private Claim label(String list, String id, boolean holds) {
        if (!Prover.LABELLED.contains(type) || !List.of("classes", "tags").contains(list)) {
            return Claim.TRUE;
        }
        // A class that is set by hand needs no rule, and takes the place of those that rules give.
        if (list.equals("classes")
                && (holds
                        ? partial.classesByHand().contains(id)
                        : !partial.classesByHand().isEmpty())) {
            return Claim.TRUE;
        }
        Verb verb = list.equals("tags") ? Verb.ADD_TAG : Verb.MATCH_CLASS;
        return holds ? partial.concluded(verb, id) : partial.notConcluded(verb, id);
    }
}
