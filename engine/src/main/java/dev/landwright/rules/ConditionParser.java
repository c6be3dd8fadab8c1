package dev.landwright.rules;

import com.google.common.collect.Lists;
import dev.landwright.expression.Expression;
import dev.landwright.expression.ExpressionParser;
import dev.landwright.expression.Operator;
import dev.landwright.expression.Token;
import dev.landwright.expression.Token.Kind;
import dev.landwright.expression.Tokens;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Parses what stands between {@code when} and {@code then}. */
final class ConditionParser {
    private static final int DEEPEST_NESTING = 8;

    private final Tokens tokens;
    private String subjectType = "";
    private boolean plain = true;

    ConditionParser(Tokens tokens) {
        this.tokens = tokens;
    }

    /** Whether all so far are patterns that bind no field, with just one of the subject's type. */
    boolean isPlain() {
        return plain;
    }

    /** Takes the {@code then} too. */
    List<Condition> conditions() {
        List<Condition> conditions = new ArrayList<>();
        while (!tokens.accept("then")) {
            Condition next = alternatives(0);
            conditions.addAll(next instanceof Condition.Group all && !all.any() ? all.members() : List.of(next));
            tokens.accept(";");
        }
        return List.copyOf(conditions);
    }

    private Condition alternatives(int depth) {
        return group(true, () -> group(false, () -> condition(depth)));
    }

    private Condition group(boolean any, Supplier<Condition> member) {
        List<Condition> members = new ArrayList<>();
        do {
            members.add(member.get());
        } while (tokens.accept(any ? "or" : "and"));
        return members.size() == 1
                ? members.get(0)
                : new Condition.Group(any, List.copyOf(members), members.get(0).position());
    }

    private Condition condition(int depth) {
        Token first = tokens.peek();
        if (depth > DEEPEST_NESTING) {
            throw tokens.fault("Conditions may be nested at most " + DEEPEST_NESTING + " deep.");
        }
        if (tokens.accept("exists") || tokens.accept("not")) {
            return new Condition.Quantified(first.is("exists"), condition(depth + 1), first.position());
        }
        if (tokens.accept("(")) {
            Condition inner = alternatives(depth + 1);
            tokens.expect(")");
            return inner;
        }
        plain &= !first.is("forall") && !AccumulateParser.startsAt(first);
        if (tokens.accept("forall")) {
            return forall(first.position());
        }
        if (AccumulateParser.startsAt(first)) {
            return new AccumulateParser(this, tokens).modern();
        }
        Condition.Pattern pattern = pattern();
        if (tokens.peek().is("from")
                && AccumulateParser.startsAt(tokens.peek(1))
                && AccumulateParser.canGive(pattern)) {
            tokens.take();
            plain = false;
            return new AccumulateParser(this, tokens).giving(pattern);
        }
        if (tokens.peek().is("from")) {
            Refusals.condition(tokens);
        }
        return pattern;
    }

    /** What it asks of other facts than the one in hand is said with {@code not}. */
    private Condition forall(Position at) {
        tokens.expect("(");
        Condition.Pattern range = pattern();
        List<Expression> demands = new ArrayList<>();
        List<Condition> others = new ArrayList<>();
        if (tokens.peek().is(")")) {
            range.tests().filter(test -> !saysWhichFacts(test)).forEach(demands::add);
            range = range.with(
                    range.tests().filter(ConditionParser::saysWhichFacts).toList());
        }
        while (!tokens.accept(")")) {
            tokens.accept(",");
            Condition.Pattern next = pattern();
            Optional<List<Expression>> asked = next.askedOf(range);
            if (asked.isPresent()) {
                demands.addAll(asked.get());
                range = range.and(List.of(), next.bindings());
            } else {
                others.add(next);
            }
        }
        List<Condition> parts = new ArrayList<>();
        if (!demands.isEmpty()) {
            parts.add(new Condition.Forall(range, List.copyOf(demands), at));
        }
        if (!others.isEmpty()) {
            Condition unmet =
                    new Condition.Quantified(false, all(others), others.get(0).position());
            parts.add(new Condition.Quantified(false, all(List.of(range, unmet)), at));
        }
        if (parts.isEmpty()) {
            throw new ProblemException(at.problem("This asks nothing of what it matches. Write for example "
                    + "forall($n : Neighbour(of == $l) Neighbour(this == $n, land))."));
        }
        return all(parts);
    }

    private static Condition all(List<Condition> members) {
        return new Condition.Group(false, List.of(), members.get(0).position()).with(List.copyOf(members));
    }

    /** The join, and a bound on hops. */
    private static boolean saysWhichFacts(Expression test) {
        List<String> sides = Lists.transform(test.parts(), Object::toString);
        return Stream.of(FactType.values())
                        .flatMap(type -> type.joinField().stream())
                        .anyMatch(sides::contains)
                || sides.contains(FactType.HOPS);
    }

    Condition.Pattern pattern() {
        Refusals.condition(tokens);
        String variable = variable();
        if (tokens.peek().kind() != Kind.WORD || !tokens.peek(1).is("(")) {
            throw tokens.unexpected(variable.isEmpty() ? "a pattern or \"then\"" : "a pattern, such as Location(...)");
        }
        if (AccumulateParser.startsAt(tokens.peek())) {
            throw tokens.fault(
                    "A plain pattern is needed here. An accumulate stands alone, as in " + Refusals.ACCUMULATE + ".");
        }
        Token type = tokens.take();
        tokens.take();
        List<Expression> constraints = new ArrayList<>();
        List<Condition.Binding> bindings = new ArrayList<>();
        for (boolean first = true; !tokens.accept(")"); first = false) {
            if (!first && !tokens.accept(",")) {
                throw tokens.unexpected("\",\" or \")\"");
            }
            Position at = tokens.peek().position();
            String bound = variable();
            if (bound.isEmpty()) {
                constraints.addAll(ExpressionParser.parse(tokens).split(Operator.AND));
                continue;
            }
            boolean bracketed = tokens.peek().is("(");
            Expression value = ExpressionParser.parseValue(tokens);
            Expression test = ExpressionParser.parseAfter(value, tokens);
            bindings.add(new Condition.Binding(bound, value, at));
            if (!test.equals(value)) {
                if (value instanceof Expression.Binary && !bracketed) {
                    throw new ProblemException(value.position()
                            .problem("Say with brackets what " + bound + " stands for, as in " + bound + " : (" + value
                                    + ")."));
                }
                constraints.addAll(test.split(Operator.AND));
            }
        }
        skipAnnotations();
        plain &= bindings.isEmpty() && !type.text().equals(subjectType);
        subjectType = subjectType.isEmpty() ? type.text() : subjectType;
        return new Condition.Pattern(
                variable, type.text(), List.copyOf(constraints), List.copyOf(bindings), type.position());
    }

    /** Takes a variable and its colon. Empty if none is next. */
    String variable() {
        if (tokens.peek().kind() == Kind.WORD && tokens.peek(1).is(":")) {
            throw tokens.fault(
                    "A variable starts with $. Write $" + tokens.peek().text() + ".");
        }
        if (tokens.peek().kind() != Kind.VARIABLE || !tokens.peek(1).is(":")) {
            return "";
        }
        String variable = tokens.take().text();
        tokens.take();
        return variable;
    }

    /** Annotations are for people and for other tools. */
    void skipAnnotations() {
        while (tokens.peek().is("@")) {
            Position at = tokens.take().position();
            do {
                tokens.expect(Kind.WORD, "the annotation's name");
            } while (tokens.accept("."));
            boolean hasText = tokens.peek().is("(") && tokens.peek().position().line() == at.line();
            for (int open = 0; hasText; hasText = open > 0) {
                if (tokens.atEnd()
                        || (tokens.peek().is("rule") && tokens.peek(1).kind() == Kind.STRING)) {
                    throw new ProblemException(at.problem(
                            "This annotation is never closed. Put its text in quotes, as in @note(\"Text\")."));
                }
                Token token = tokens.take();
                open += token.is("(") ? 1 : token.is(")") ? -1 : 0;
            }
        }
    }
}
