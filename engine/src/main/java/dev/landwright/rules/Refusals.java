package dev.landwright.rules;

import dev.landwright.expression.Token;
import dev.landwright.expression.Tokens;
import dev.landwright.problem.ProblemException;

/** How to say here what Drools users say with a form that packs may not use. */
final class Refusals {
    static final String ACCUMULATE = "accumulate(Neighbour(of == $l, $f : fertility); $sum : sum($f); $sum >= 100)";

    private static final String SWITCH_OFF = "To switch the rule off, write enabled false.";
    private static final String BY_TAG =
            "conclude tags.add($l, \"Name\"), and let other rules test tags contains \"Name\".";

    private Refusals() {}

    /** Throws at the next token if it starts something other than a rule. */
    static void declaration(Tokens tokens) {
        String word = tokens.peek().text();
        refuse(
                tokens,
                switch (word) {
                    case "import", "global" ->
                        "Rule files take no " + word
                                + " lines: all that a rule may use is there already. Delete this one.";
                    case "function" ->
                        "A pack cannot define a function. Add a fact with a formula to a catalog, such as "
                                + "\"formula: 2 * wood + moisture\", and read it by its name.";
                    case "query" ->
                        "A pack cannot define a query. Make it a rule with nothing after \"then\", and write extends "
                                + "\"Its name\" in the rules that need it. Or " + BY_TAG;
                    case "declare" ->
                        "A pack cannot declare a type. For a number, add a fact to a catalog. For a marker, " + BY_TAG;
                    case "unit" -> "All rules of a pack are one unit. Delete this line.";
                    default -> "";
                });
    }

    /** Only an attribute that changes nothing here may simply be deleted. The lexer cuts a name at its first dash. */
    static void attribute(Tokens tokens) {
        String advice = switch (tokens.peek().text()) {
            case "salience" ->
                "every rule sees the same facts, so their order never matters. Delete this. To let one rule win, give "
                        + "its class a higher priority, or conclude placement.forbid, which outweighs any allow.";
            case "no", "lock", "auto" -> "every rule sees the same facts, so their order never matters. Delete this.";
            case "activation" ->
                "every rule that matches counts. For just one of a group to hold, give them conditions that exclude "
                        + "each other or, for classes, priorities.";
            case "agenda", "ruleflow" ->
                "a rule's conclusion decides when it runs, and it always does. If it should, delete this. "
                        + SWITCH_OFF;
            case "timer", "duration", "date", "calendars" ->
                "no rule sees a clock. In place of this, write a condition on the facts. " + SWITCH_OFF;
            default -> "";
        };
        refuse(tokens, advice.isEmpty() ? "" : "This attribute is not allowed: " + advice);
    }

    static void condition(Tokens tokens) {
        refuse(
                tokens,
                switch (tokens.peek().text()) {
                    case "eval" ->
                        "\"eval\" is not allowed. Put the test inside the last pattern that it reads, as in "
                                + "Neighbour(of == $l, fertility > $l.fertility). Test a total inside its accumulate, after a second \";\".";
                    case "from" ->
                        tokens.peek(1).is("collect") || tokens.peek(1).is("accumulate")
                                ? "Only a Number can come from an accumulate, and nothing is collected. To count, write "
                                        + "accumulate(Neighbour(of == $l); $n : count(); $n >= 3)."
                                : "\"from\" is not allowed. For the Locations around, write Neighbour(of == $l). To look into a "
                                        + "list, write for example Location(tags contains \"Name\").";
                    case "collect", "groupby" ->
                        "\"" + tokens.peek().text() + "\" is not allowed. For a total, write for example " + ACCUMULATE
                                + ".";
                    case "if", "do" -> "A rule has one \"then\". For each branch, write a rule that extends this one.";
                    default -> "";
                });
    }

    /** For a statement that is no conclusion. */
    static ProblemException action(Tokens tokens) {
        Token word = tokens.peek(tokens.peek().is("drools") ? 2 : 0);
        return tokens.fault(
                switch (word.text()) {
                    case "insert", "insertLogical" ->
                        "A rule cannot insert a fact. To pass on what it found, " + BY_TAG
                                + " For a number, add a fact with a formula.";
                    case "modify", "update" ->
                        "A rule cannot change a fact. For a number that follows from others, add a fact with a formula. To mark a Location, "
                                + BY_TAG;
                    case "delete", "retract" ->
                        "A rule cannot delete a fact. To rule something out, conclude placement.forbid($l, \"Template\") or activities.hide($o).";
                    default ->
                        "After \"then\" a rule can only state conclusions, such as " + Verb.ALLOW.example()
                                + "; it cannot insert, change or call anything.";
                });
    }

    private static void refuse(Tokens tokens, String message) {
        if (!message.isEmpty() && tokens.peek().kind() == Token.Kind.WORD) {
            throw tokens.fault(message);
        }
    }
}
