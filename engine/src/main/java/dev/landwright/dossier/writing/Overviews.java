package dev.landwright.dossier.writing;

import static java.util.Objects.requireNonNull;

import dev.landwright.dossier.Overview;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Formula;
import dev.landwright.expression.Operator;
import dev.landwright.pack.catalog.play.Chain;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.play.moves.Chains;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.moves.Playbook;
import dev.landwright.play.state.Core;
import dev.landwright.wording.Numbers;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes what a character may know of the game as a whole. */
public final class Overviews {
    private static final Map<Operator, Operator> MIRRORED = Map.of(
            Operator.LESS, Operator.GREATER,
            Operator.AT_MOST, Operator.AT_LEAST,
            Operator.EQUAL, Operator.EQUAL,
            Operator.AT_LEAST, Operator.AT_MOST,
            Operator.GREATER, Operator.LESS);

    private Overviews() {}

    public static Overview of(GameState game) {
        Playbook book = game.book();
        return new Overview(
                game.tick(),
                game.actor().locationId(),
                game.core().map(Core::locationId).orElse(null),
                book.holdings().stream()
                        .filter(each -> !each.secret())
                        .map(each -> new Overview.Holding(
                                each.id(), each.name(), each.group(), game.holding(each.id()), each.min(), each.max()))
                        .toList(),
                game.characterId(),
                game.actor().factionId(),
                game.party().entrySet().stream()
                        .map(each -> new Overview.Member(
                                each.getKey(), each.getValue().locationId()))
                        .toList(),
                book.chains().stream()
                        .filter(chain -> chain.equals(book.play().founding())
                                || game.chains().stepsDone(chain) > 0)
                        .map(chain -> quest(game, chain))
                        .toList(),
                new TreeMap<>(book.play().endings())
                        .values().stream().map(each -> ending(game, each)).toList(),
                game.ending().map(each -> ending(game, each)).orElse(null));
    }

    private static Overview.Quest quest(GameState game, Chain chain) {
        Optional<Chain.Link> due = game.chains().due(chain);
        int done = due.map(Chain.Link::index).orElse(chain.steps().size());
        return new Overview.Quest(
                chain.id(),
                game.book().nameOf(chain),
                chain.description(),
                done,
                chain.steps().size(),
                due.map(link -> step(game, link.step())).orElse(null),
                chain.steps().stream()
                        .skip(done)
                        .map(step ->
                                requireNonNull(game.book().play().activities().get(step.activity())))
                        .flatMap(activity -> Stream.of(
                                activity.rewards(),
                                activity.effects().gives(),
                                activity.effects().assigns()))
                        .flatMap(amounts -> amounts.keySet().stream())
                        .filter(id -> !game.book().holding(id).secret())
                        .distinct()
                        .sorted()
                        .toList());
    }

    private static Overview.Step step(GameState game, Chain.Step step) {
        Optional<Chains.Target> target =
                game.chains().targetOf(step).filter(each -> each.feature().noticed());
        return new Overview.Step(
                step.activity(),
                game.chains().nameOf(step),
                target.map(each -> game.cell(each.index()).id()).orElse(null),
                target.map(each -> each.feature().handle()).orElse(null));
    }

    private static Overview.Ending ending(GameState game, PlayCatalog.Ending ending) {
        return new Overview.Ending(
                ending.id(),
                ending.name(),
                ending.description(),
                ending.won(),
                terms(game, ending.when().expression()).toList());
    }

    private static Stream<Overview.Term> terms(GameState game, Expression test) {
        if (!(test instanceof Expression.Binary binary)) {
            return term(game, test, Operator.GREATER, new Expression.Decimal(0, test.position()));
        }
        if (binary.operator().isLogical()) {
            return binary.parts().stream().flatMap(part -> terms(game, part));
        }
        Operator mirrored = MIRRORED.get(binary.operator());
        if (mirrored == null) {
            return Stream.empty();
        }
        return binary.left() instanceof Expression.Name
                ? term(game, binary.left(), binary.operator(), binary.right())
                : term(game, binary.right(), mirrored, binary.left());
    }

    private static Stream<Overview.Term> term(GameState game, Expression subject, Operator operator, Expression bound) {
        if (!(subject instanceof Expression.Name name)
                || Stream.concat(Stream.of(name), bound.all(Expression.Name.class))
                        .anyMatch(each -> game.book().holding(each.name()).secret())) {
            return Stream.empty();
        }
        double amount = Numbers.stored(new Formula(bound).evaluate(game::holding));
        return Stream.of(new Overview.Term(
                name.name(),
                game.book().holding(name.name()).name(),
                operator.symbol(),
                amount,
                operator.apply(game.holding(name.name()), amount) > 0));
    }
}
