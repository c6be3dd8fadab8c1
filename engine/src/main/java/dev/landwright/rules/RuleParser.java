package dev.landwright.rules;

import dev.landwright.expression.Expression;
import dev.landwright.expression.ExpressionParser;
import dev.landwright.expression.Token;
import dev.landwright.expression.Token.Kind;
import dev.landwright.expression.Tokens;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Parses the part of DRL that a pack may use. After a fault it goes on at the next rule. */
record RuleParser(Tokens tokens) {
    static List<WrittenRule> parse(Tokens tokens, Problems problems) {
        RuleParser parser = new RuleParser(tokens);
        List<WrittenRule> rules = new ArrayList<>();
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

    private WrittenRule rule() {
        Refusals.declaration(tokens);
        int start = tokens.taken();
        Position position = tokens.expect("rule").position();
        String name = name().text();
        ConditionParser conditions = new ConditionParser(tokens);
        Token parent = null;
        boolean enabled = true;
        while (!tokens.accept("when") && (parent == null || !tokens.peek().is("then"))) {
            Refusals.attribute(tokens);
            if (tokens.peek().is("dialect")) {
                skipDeclaration();
            } else if (tokens.peek().is("@")) {
                conditions.skipAnnotations();
            } else if (tokens.accept("enabled")) {
                enabled = isEnabled();
            } else if (parent == null && tokens.accept("extends")) {
                parent = name();
            } else if (!tokens.accept(",")) {
                throw tokens.unexpected("\"when\"");
            }
        }
        Rule own = new Rule(name, position, conditions.conditions(), actions());
        return new WrittenRule(own, parent, enabled, tokens.taken() - start, parent == null && conditions.isPlain());
    }

    private Token name() {
        return tokens.peek().kind() == Kind.WORD
                        && Stream.of("when", "extends", "enabled", "@").anyMatch(tokens.peek(1)::is)
                ? tokens.take()
                : tokens.expect(Kind.STRING, "the rule's name in quotes");
    }

    private boolean isEnabled() {
        if (tokens.peek().is("when")) {
            return true;
        }
        boolean bracketed = tokens.accept("(");
        boolean enabled = tokens.peek().is("true");
        if (!(enabled || tokens.peek().is("false"))
                || (bracketed && !tokens.peek(1).is(")"))) {
            throw tokens.fault("\"enabled\" takes true or false. Put any other test inside a pattern.");
        }
        tokens.take();
        tokens.accept(")");
        return enabled;
    }

    private List<Rule.Action> actions() {
        List<Rule.Action> actions = new ArrayList<>();
        while (!tokens.accept("end")) {
            actions.add(action());
        }
        return List.copyOf(actions);
    }

    private Rule.Action action() {
        Token first = tokens.peek();
        if (first.is("rule") || tokens.atEnd()) {
            throw tokens.unexpected("\"end\"");
        }
        if (first.kind() != Kind.WORD
                || first.is("drools")
                || !tokens.peek(1).is(".")
                || !tokens.peek(3).is("(")) {
            throw Refusals.action(tokens);
        }
        String verb =
                tokens.take().text() + tokens.take().text() + tokens.take().text();
        List<Expression> arguments = ExpressionParser.parseList(tokens);
        tokens.accept(";");
        return new Rule.Action(verb, arguments, first.position());
    }
}
