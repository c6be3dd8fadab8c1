package dev.landwright.rules;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes conditions twice over: as DRL, and as plain Java that shares nothing with the parser or the printer. */
final class RandomRule {
    /** A subject or one of the facts joined to it. */
    record Thing(Map<String, Double> numbers, List<Thing> others) {}

    record Value(String text, ToDoubleFunction<Map<String, Object>> of) {}

    record Check(String text, Predicate<Map<String, Object>> holds) {}

    /** Gives the variables of each way in which it matches. */
    record Part(String text, Function<Map<String, Object>, Stream<Map<String, Object>>> ways) {}

    private static final String IN_HAND = "";
    private static final List<String> OWN_FIELDS = List.of("fertility", "moisture");

    private final Random random;
    private final String subjectType;
    private final String type;
    private final String join;
    private final List<String> fields;
    private final int defaultHops;
    private int names;
    private int patternsLeft = 7;
    private int joinsLeft = 1;

    RandomRule(Random random, boolean ofFeatures) {
        this.random = random;
        subjectType = ofFeatures ? "Candidate" : "Location";
        type = ofFeatures ? "Nearby" : "Neighbour";
        join = ofFeatures ? "candidate == $s" : "of == $s";
        fields = ofFeatures ? List.of("hops") : OWN_FIELDS;
        defaultHops = ofFeatures ? 2 : 1;
    }

    /** Each of these adds what it binds to {@code scope}. */
    Part subject(List<Value> scope) {
        Part tests = constraints(OWN_FIELDS, scope, random.nextInt(2), true);
        OWN_FIELDS.forEach(field -> scope.add(field("$s", field)));
        return new Part(
                "$s : " + subjectType + "(" + tests.text.replaceFirst(", ", "") + ")",
                known -> tests.ways.apply(with(known, IN_HAND, requireNonNull(known.get("$s")))));
    }

    Part subjectAgain() {
        Part tests = constraints(OWN_FIELDS, new ArrayList<>(), 1, true);
        return new Part(
                subjectType + "(this == $s" + tests.text + ")",
                known -> tests.ways.apply(with(known, IN_HAND, requireNonNull(known.get("$s")))));
    }

    static Part both(Part first, String link, Part second) {
        return new Part(
                first.text + link + second.text,
                known -> first.ways.apply(known).flatMap(second.ways));
    }

    Part condition(List<Value> scope, int depth, boolean mayJoin) {
        int choice = random.nextInt(depth == 0 || patternsLeft < 6 ? 6 : 10);
        if (choice == 0 && mayJoin && joinsLeft-- > 0) {
            return pattern(random.nextBoolean() ? name() : "", scope);
        }
        List<Value> inner = new ArrayList<>(scope);
        return switch (choice) {
            case 0, 1 -> quantified(pattern("", inner));
            case 2 -> forall(inner);
            case 3, 4 -> accumulate(scope);
            case 5 -> number(scope);
            case 6, 7 -> quantified(both(condition(inner, depth - 1, true), " and ", condition(inner, 0, true)));
            case 8 -> quantified(condition(inner, depth - 1, true));
            default -> {
                Part left = condition(inner, depth - 1, true);
                Part right = condition(new ArrayList<>(scope), 0, true);
                yield only("(" + left.text + " or " + right.text + ")", known -> any(left, known) || any(right, known));
            }
        };
    }

    private Part quantified(Part inner) {
        boolean exists = random.nextBoolean();
        return only((exists ? "exists (" : "not (") + inner.text + ")", known -> any(inner, known) == exists);
    }

    private Part pattern(String variable, List<Value> scope) {
        patternsLeft--;
        int stated = random.nextInt(4);
        int reach = stated == 0 && fields.contains("hops") ? 3 : stated;
        Part tests = constraints(fields, scope, random.nextInt(2), true);
        if (!variable.isEmpty()) {
            fields.forEach(field -> scope.add(field(variable, field)));
        }
        return new Part(
                (variable.isEmpty() ? "" : variable + " : ") + type + "(" + join
                        + (reach == 0 ? "" : ", hops <= " + reach) + tests.text + ")",
                known -> within(reach == 0 ? defaultHops : reach, known)
                        .flatMap(other -> tests.ways.apply(with(with(known, variable, other), IN_HAND, other))));
    }

    private static Stream<Thing> within(int hops, Map<String, Object> known) {
        return thing(known, "$s").others.stream().filter(other -> requireNonNull(other.numbers.get("hops")) <= hops);
    }

    private Part forall(List<Value> scope) {
        int spelling = random.nextInt(3);
        if (spelling == 0 && !fields.contains("hops")) {
            patternsLeft--;
            Part tests = constraints(fields, scope, 2, false);
            return only(
                    "forall(" + type + "(" + join + ", hops <= 2" + tests.text + "))",
                    known -> within(2, known).allMatch(other -> any(tests, with(known, IN_HAND, other))));
        }
        String each = name();
        Part range = pattern(each, scope);
        if (spelling == 1 && joinsLeft > 0) {
            Part other = pattern("", scope);
            return only(
                    "forall(" + range.text + " " + other.text + ")",
                    known -> range.ways.apply(known).allMatch(way -> any(other, way)));
        }
        Part tests = constraints(List.of(fields.get(0), "hops"), scope, 2, true);
        return only(
                "forall(" + range.text + " " + type + "(this == " + each + tests.text + "))",
                known -> range.ways.apply(known).allMatch(way -> any(tests, way)));
    }

    /** Its result is null where it has none. */
    private record Sum(String text, Function<List<Map<String, Object>>, @Nullable Double> of) {}

    private Sum total(List<Value> scope) {
        Value argument = value(scope, 1);
        String function = pick(List.of("count", "count", "sum", "min", "max", "average"));
        return new Sum(
                function + "(" + (function.equals("count") ? pick(List.of("", "1")) : argument.text) + ")", ways -> {
                    List<Double> values = ways.stream()
                            .map(way -> argument.of.applyAsDouble(way))
                            .sorted()
                            .toList();
                    double sum = values.stream().reduce(0.0, Double::sum);
                    if (function.equals("count") || function.equals("sum")) {
                        return function.equals("sum") ? sum : values.size();
                    }
                    if (values.isEmpty()) {
                        return null;
                    }
                    double min = values.get(0);
                    double max = values.get(values.size() - 1);
                    return function.equals("min")
                            ? min
                            : function.equals("max") ? max : Math.max(min, Math.min(max, sum / values.size()));
                });
    }

    private Part accumulate(List<Value> scope) {
        List<Value> inner = new ArrayList<>(scope);
        Part source = pattern(name(), inner);
        Map<String, Sum> totals = new LinkedHashMap<>();
        for (int i = random.nextInt(2); i < 2; i++) {
            totals.put(name(), total(inner.subList(random.nextBoolean() ? 0 : scope.size(), inner.size())));
        }
        List<Value> own = totals.keySet().stream().map(RandomRule::variable).toList();
        scope.addAll(own);
        Check demand = random.nextInt(4) == 0 ? new Check("", known -> true) : check(pick(own), scope);
        String listed = totals.entrySet().stream()
                .map(each -> each.getKey() + " : " + each.getValue().text)
                .collect(joining(", "));
        return totalled(
                "accumulate(" + source.text + "; " + listed + (demand.text.isEmpty() ? "" : "; ") + demand.text + ")",
                source,
                totals,
                demand);
    }

    private Part number(List<Value> scope) {
        List<Value> inner = new ArrayList<>(scope);
        Part source = pattern(name(), inner);
        Sum total = total(inner);
        String name = name();
        Value exact = variable(name);
        Check demand = check(
                random.nextBoolean()
                        ? new Value("doubleValue", exact.of)
                        : new Value("intValue", known -> (double) (long) exact.of.applyAsDouble(known)),
                scope);
        scope.add(exact);
        return totalled(
                name + " : Number(" + demand.text + ") from accumulate(" + source.text + ", " + total.text + ")",
                source,
                Map.of(name, total),
                demand);
    }

    private static Part totalled(String text, Part source, Map<String, Sum> totals, Check demand) {
        return new Part(text, known -> {
            Map<String, Object> after = new HashMap<>(known);
            totals.forEach((name, total) ->
                    after.put(name, total.of.apply(source.ways.apply(known).toList())));
            return Stream.of(after).filter(way -> !way.containsValue(null)).filter(demand.holds);
        });
    }

    /** Each with a comma before it. */
    private Part constraints(List<String> readable, List<Value> scope, int count, boolean binding) {
        Part all = only("", known -> true);
        for (int i = 0; i < count; i++) {
            List<Value> values = new ArrayList<>(scope);
            readable.forEach(field -> values.add(field(IN_HAND, field)));
            Value own = field(IN_HAND, pick(readable));
            Value left = random.nextBoolean() ? own : arithmetic(own, value(values, 0));
            Check check = check(left, values);
            if (binding && random.nextBoolean()) {
                String name = name();
                scope.add(variable(name));
                boolean bare = i == 0 && random.nextBoolean();
                all = both(
                        all,
                        ", ",
                        new Part(
                                name + " : " + (bare ? left.text : check.text),
                                known -> Stream.of(with(known, name, left.of.applyAsDouble(known)))
                                        .filter(way -> bare || check.holds.test(way))));
            } else {
                all = both(all, ", ", only(check.text, check.holds));
            }
        }
        return all;
    }

    private Check check(Value left, List<Value> scope) {
        Check a = comparison(left, scope);
        Check b = comparison(left, scope);
        Check c = comparison(left, scope);
        return switch (random.nextInt(7)) {
            case 0 -> new Check(left.text + a.text + " &&" + b.text, a.holds.and(b.holds));
            case 1 -> new Check(left.text + a.text + " ||" + b.text + " &&" + c.text, a.holds.or(b.holds.and(c.holds)));
            case 2 ->
                new Check(
                        left.text + " ((" + a.text + " ||" + b.text + ") &&" + c.text + ")",
                        a.holds.or(b.holds).and(c.holds));
            default -> new Check(left.text + a.text, a.holds);
        };
    }

    /** Its text lacks the left side. */
    private Check comparison(Value left, List<Value> scope) {
        Value right = value(scope, random.nextInt(2));
        String operator = pick(List.of("<", "<=", "==", "!=", ">=", ">"));
        return new Check(" " + operator + " " + right.text, known -> {
            double x = left.of.applyAsDouble(known);
            double y = right.of.applyAsDouble(known);
            return x == y
                    ? operator.endsWith("=") && !operator.equals("!=")
                    : operator.equals("!=") || operator.startsWith(x < y ? "<" : ">");
        });
    }

    Value value(List<Value> scope, int depth) {
        if (depth > 0 && random.nextBoolean()) {
            return arithmetic(value(scope, depth - 1), value(scope, 0));
        }
        String number = pick(List.of("0", "1", "2", "3", "0.3", "2.5"));
        return scope.isEmpty() || random.nextInt(3) == 0
                ? new Value(number, known -> Double.parseDouble(number))
                : pick(scope);
    }

    private Value arithmetic(Value left, Value right) {
        String operator = pick(List.of("+", "-", "*", "/", "%"));
        return new Value("(" + left.text + " " + operator + " " + right.text + ")", known -> {
            double x = left.of.applyAsDouble(known);
            double y = right.of.applyAsDouble(known);
            return switch (operator) {
                case "+" -> x + y;
                case "-" -> x - y;
                case "*" -> x * y;
                default -> y == 0 ? 0 : operator.equals("/") ? x / y : x % y;
            };
        });
    }

    private static Value field(String variable, String field) {
        return new Value(
                variable.isEmpty() ? field : variable + "." + field,
                known -> requireNonNull(thing(known, variable).numbers.get(field)));
    }

    private static Value variable(String name) {
        return new Value(name, known -> (Double) requireNonNull(known.get(name)));
    }

    private static Thing thing(Map<String, Object> known, String variable) {
        return (Thing) requireNonNull(known.get(variable));
    }

    private static Part only(String text, Predicate<Map<String, Object>> holds) {
        return new Part(text, known -> Stream.of(known).filter(holds));
    }

    private static boolean any(Part part, Map<String, Object> known) {
        return part.ways.apply(known).findAny().isPresent();
    }

    private static Map<String, Object> with(Map<String, Object> known, String name, Object value) {
        Map<String, Object> more = new HashMap<>(known);
        more.put(name, value);
        return more;
    }

    private String name() {
        return "$x" + names++;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
