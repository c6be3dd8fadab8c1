package dev.landwright.rules;

import dev.landwright.expression.Expression;
import dev.landwright.expression.ExpressionParser;
import dev.landwright.expression.Operator;
import dev.landwright.expression.Token;
import dev.landwright.expression.Token.Kind;
import dev.landwright.expression.Tokens;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Parses the part of DRL that a pack may use. After a fault it goes on at the next rule. */
record RuleParser(Tokens tokens) {
    private static final int DEEPEST_NESTING = 8;
    private static final Set<String> OTHER_CONDITIONS =
            Set.of("eval", "forall", "accumulate", "acc", "collect", "from");

    static List<Rule> parse(Tokens tokens, Problems problems) {
        RuleParser parser = new RuleParser(tokens);
        List<Rule> rules = new ArrayList<>();
        while (!parser.tokens.atEnd() && !problems.isFull()) {
            Token first = parser.tokens.peek();
            try {
                if (first.is("package") || first.is("dialect")) {
                    parser.skipDeclaration();
                } else {
                    rules.add(parser.rule());
                }
            } catch (ProblemException fault) {
                problems.addAll(fault.problems());
                parser.skipToNextRule(first);
            }
        }
        return rules;
    }

    /** A package or a dialect changes nothing: all rules share one of each. */
    private void skipDeclaration() {
        do {
            tokens.take();
            if (tokens.peek().is("rule") && tokens.peek(1).kind() == Kind.STRING) {
                throw tokens.fault(
                        "The line before this is not finished. Delete it: a rule file needs no package or dialect.");
            }
            tokens.take();
        } while (tokens.peek().is("."));
        tokens.accept(";");
    }

    private void skipToNextRule(Token failedStart) {
        while (!tokens.atEnd()
                && (tokens.peek().equals(failedStart) || !tokens.peek().is("rule"))) {
            tokens.take();
        }
    }

    private Rule rule() {
        Token first = tokens.peek();
        if (first.is("import") || first.is("global")) {
            throw tokens.fault("Rule files take no " + first.text()
                    + " lines: all that a rule may use is there already. Delete this one.");
        }
        if (first.is("function") || first.is("declare") || first.is("query") || first.is("unit")) {
            throw tokens.fault("A rule file holds only rules, so \"" + first.text()
                    + "\" is not allowed. For a new number, add a fact with a formula to the catalog.");
        }
        Position position = tokens.expect("rule").position();
        String name = tokens.peek().kind() == Kind.WORD && tokens.peek(1).is("when")
                ? tokens.take().text()
                : tokens.expect(Kind.STRING, "the rule's name in quotes").text();
        if (tokens.peek().is("dialect")) {
            skipDeclaration();
        }
        refuseAttribute();
        tokens.expect("when");
        List<Condition> conditions = new ArrayList<>();
        while (!tokens.accept("then")) {
            Condition next = alternatives(0);
            conditions.addAll(next instanceof Condition.Group all && !all.any() ? all.members() : List.of(next));
            tokens.accept(";");
        }
        List<Rule.Action> actions = new ArrayList<>();
        while (!tokens.accept("end")) {
            actions.add(action());
        }
        return new Rule(name, position, List.copyOf(conditions), List.copyOf(actions));
    }

    /** Only an attribute that changes nothing here may simply be deleted. The lexer cuts a name at its first dash. */
    private void refuseAttribute() {
        String switchOff = "To switch the rule off, put all of it between /* and */ or, for a rule of a mod's base, "
                + "list its name under \"remove: rules:\".";
        String advice = switch (tokens.peek().text()) {
            case "salience", "no", "lock", "auto" ->
                "every rule sees the same facts, so their order never matters. Delete this.";
            case "extends" ->
                "one cannot extend another. Copy the conditions of \""
                        + tokens.peek(1).text()
                        + "\" into this rule in place of \"extends\", or let that rule add a tag for this one to read.";
            case "enabled" ->
                tokens.peek(1).is("true")
                        ? "every rule is enabled. Delete this."
                        : "every rule is enabled. " + switchOff;
            case "activation" ->
                "every rule that matches counts. For just one of a group to hold, give them conditions that exclude "
                        + "each other or, for classes, priorities.";
            case "agenda", "ruleflow" ->
                "a rule's conclusion decides when it runs, and it always does. If it should, delete this. " + switchOff;
            case "timer", "duration", "date", "calendars" ->
                "no rule sees a clock. In place of this, write a condition on the facts. " + switchOff;
            default -> "";
        };
        if (!advice.isEmpty()) {
            throw tokens.fault("Rules take no attributes: " + advice);
        }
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
        if (OTHER_CONDITIONS.contains(first.text())) {
            throw tokens.fault("\"" + first.text() + "\" is not allowed. Put tests inside a pattern; to count, "
                    + "add a fact whose formula uses sumAround.");
        }
        return pattern();
    }

    private Condition pattern() {
        String variable = "";
        if (tokens.peek().kind() == Kind.WORD && tokens.peek(1).is(":")) {
            throw tokens.fault(
                    "A variable starts with $. Write $" + tokens.peek().text() + ".");
        }
        if (tokens.peek().kind() == Kind.VARIABLE) {
            variable = tokens.take().text();
            tokens.expect(":");
        }
        if (tokens.peek().kind() != Kind.WORD || !tokens.peek(1).is("(")) {
            throw tokens.unexpected(variable.isEmpty() ? "a pattern or \"then\"" : "a pattern, such as Location(...)");
        }
        Token type = tokens.take();
        tokens.take();
        List<Expression> constraints = new ArrayList<>();
        while (!tokens.accept(")")) {
            if (!constraints.isEmpty() && !tokens.accept(",")) {
                throw tokens.unexpected("\",\" or \")\"");
            }
            if (tokens.peek().kind() == Kind.VARIABLE && tokens.peek(1).is(":")) {
                throw tokens.fault("A single fact cannot be bound. Bind the pattern, and write for example $l."
                        + tokens.peek(2).text() + ".");
            }
            constraints.addAll(ExpressionParser.parse(tokens).split(Operator.AND));
        }
        return new Condition.Pattern(variable, type.text(), List.copyOf(constraints), type.position());
    }

    private Rule.Action action() {
        Token first = tokens.peek();
        if (first.is("rule") || tokens.atEnd()) {
            throw tokens.unexpected("\"end\"");
        }
        if (first.kind() != Kind.WORD
                || !tokens.peek(1).is(".")
                || !tokens.peek(3).is("(")) {
            throw tokens.fault("After \"then\" a rule can only state conclusions, such as " + Verb.ALLOW.example()
                    + "; it cannot insert, change or call anything.");
        }
        String verb =
                tokens.take().text() + tokens.take().text() + tokens.take().text();
        List<Expression> arguments = ExpressionParser.parseList(tokens);
        tokens.accept(";");
        return new Rule.Action(verb, arguments, first.position());
    }
}
