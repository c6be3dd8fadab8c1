package dev.landwright.expression;

import dev.landwright.source.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The Locations that a call looks at, as in {@code per region} or {@code within 2}. The parser keeps such a clause among
 * the call's arguments, as a call of that name.
 *
 * @param per a scope; empty for some hops
 * @param withItself false for the neighbours alone
 */
public record Reach(String per, int hops, boolean withItself) {
    static final String SHARE = "share";
    public static final List<String> SCOPES = List.of("province", "area", "region", SHARE, "landmass", "world");

    static final Reach ITSELF = new Reach("", 0, true);
    static final Reach NEIGHBOURS = new Reach("", 1, false);
    static final String PER = "per";
    static final String WITHIN = "within";
    static final String WHERE = "where";
    private static final int MOST_HOPS = 6;

    /** The clauses that come next, if any. */
    static List<Expression> parse(Tokens tokens, Supplier<Expression> condition) {
        List<Expression> clauses = new ArrayList<>();
        Position at = tokens.peek().position();
        if (tokens.accept(PER)) {
            Token word = tokens.peek();
            String scope = word.text().toLowerCase(Locale.ROOT);
            if (word.kind() != Token.Kind.WORD || !SCOPES.contains(scope)) {
                throw tokens.fault("After per comes one of " + String.join(", ", SCOPES) + ".");
            }
            clauses.add(new Expression.Call(
                    PER, List.of(new Expression.Text(scope, tokens.take().position())), at));
        } else if (tokens.accept(WITHIN)) {
            if (tokens.peek().kind() != Token.Kind.NUMBER
                    || !tokens.peek().text().matches("[1-" + MOST_HOPS + "]")) {
                throw tokens.fault("After within comes a number of hops from 1 to " + MOST_HOPS + ".");
            }
            double hops = Double.parseDouble(tokens.take().text());
            clauses.add(new Expression.Call(WITHIN, List.of(new Expression.Decimal(hops, at)), at));
        } else if (tokens.peek().is(WHERE)) {
            throw tokens.fault("Say over what first, as in mean(x per region where land).");
        }
        if (tokens.accept(WHERE)) {
            clauses.add(new Expression.Call(WHERE, List.of(condition.get()), at));
        }
        return clauses;
    }

    /** Empty if the call states none. */
    public static Optional<Reach> statedIn(Expression.Call call) {
        return clause(call, PER)
                .map(scope -> new Reach(textOf(scope), 0, true))
                .or(() -> clause(call, WITHIN).map(hops -> new Reach("", Integer.parseInt(hops.toString()), true)));
    }

    /** What follows one of the three words in a call. */
    static Optional<Expression> clause(Expression.Call call, String word) {
        return call.arguments().stream()
                .filter(part -> part instanceof Expression.Call clause
                        && clause.function().equals(word))
                .map(clause -> clause.parts().get(0))
                .findFirst();
    }

    static boolean isClause(String word) {
        return word.equals(PER) || word.equals(WITHIN) || word.equals(WHERE);
    }

    /** The arguments that are no clause. */
    static List<Expression> operands(Expression.Call call) {
        return call.arguments().stream()
                .filter(part -> !(part instanceof Expression.Call clause && isClause(clause.function())))
                .toList();
    }

    /** The clauses as they are written, with a space before them. */
    static String written(Expression.Call call) {
        return statedIn(call).map(reach -> " " + reach).orElse("")
                + clause(call, WHERE).map(test -> " where " + test).orElse("");
    }

    static String textOf(Expression text) {
        return text.all(Expression.Text.class).findFirst().orElseThrow().value();
    }

    @Override
    public String toString() {
        return per.isEmpty() ? WITHIN + " " + hops : PER + " " + per;
    }
}
