package dev.landwright.sweep;

import com.google.common.collect.Maps;
import dev.landwright.pack.catalog.play.Chain;
import dev.landwright.pack.catalog.play.Holding;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.player.Policy;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the auto player fared under one policy, in a game on each world.
 *
 * @param endings each of the pack's, victories first
 * @param unfinished the games that reached no ending
 * @param holdings but for secret ones, which a player never sees
 */
public record PlayReport(
        Policy policy,
        List<GameRow> games,
        int wins,
        int losses,
        int unfinished,
        List<EndingRow> endings,
        Length toFounding,
        Length toVictory,
        Length toDefeat,
        List<Use> activities,
        List<Use> holdings,
        List<Use> triggers,
        List<Use> chains) {

    /**
     * One game. The figures of the founding are null if there was none.
     *
     * @param ending its id, or empty
     * @param cause in a defeat, the trigger or activity that struck last; in an unfinished game, what blocked it; else empty
     * @param command plays it again
     */
    public record GameRow(
            long seed,
            String ending,
            boolean won,
            String cause,
            @Nullable Integer movesToFounding,
            @Nullable Long ticksToFounding,
            int moves,
            long ticks,
            String command) {
        boolean lost() {
            return !won && !ending.isEmpty();
        }
    }

    /** {@code causes} are those of a defeat, each with its number of games, commonest first. */
    public record EndingRow(String id, boolean won, int games, Map<String, Integer> causes) {}

    /** From the start of a game, over the games that came so far. */
    public record Length(Spread moves, Spread ticks) {}

    /**
     * In how many games something of the pack's came up, and in how many it was used.
     *
     * @param met an activity was listed, a holding held, a trigger fired or a chain begun
     * @param used an activity was finished; a holding was paid, needed, or read by a formula that was in play; a trigger was
     *     seen to act; a chain was finished
     */
    public record Use(String id, int met, int used) {}

    static PlayReport of(Policy policy, List<PlayedGame> played, PlayCatalog play) {
        List<GameRow> games = played.stream().map(PlayedGame::row).toList();
        List<GameRow> won = games.stream().filter(GameRow::won).toList();
        List<GameRow> lost = games.stream().filter(GameRow::lost).toList();
        return new PlayReport(
                policy,
                games,
                won.size(),
                lost.size(),
                games.size() - won.size() - lost.size(),
                play.endings().values().stream()
                        .sorted(Comparator.comparing((PlayCatalog.Ending each) -> !each.won())
                                .thenComparing(PlayCatalog.Ending::id))
                        .map(each -> ending(each, games))
                        .toList(),
                length(games, GameRow::movesToFounding, GameRow::ticksToFounding),
                length(won, GameRow::moves, GameRow::ticks),
                length(lost, GameRow::moves, GameRow::ticks),
                uses(play.activities().keySet().stream(), played, PlayedGame::activities),
                uses(
                        play.holdings().values().stream()
                                .filter(each -> !each.secret())
                                .map(Holding::id),
                        played,
                        PlayedGame::holdings),
                uses(play.triggers().keySet().stream(), played, PlayedGame::triggers),
                uses(play.allChains().stream().map(Chain::id), played, PlayedGame::chains));
    }

    private static EndingRow ending(PlayCatalog.Ending ending, List<GameRow> games) {
        List<String> causes = games.stream()
                .filter(each -> each.ending().equals(ending.id()))
                .map(GameRow::cause)
                .toList();
        return new EndingRow(
                ending.id(),
                ending.won(),
                causes.size(),
                Maps.toMap(
                        causes.stream()
                                .filter(cause -> !cause.isEmpty())
                                .sorted(Comparator.comparing((String cause) -> -Collections.frequency(causes, cause))
                                        .thenComparing(cause -> cause))
                                .toList(),
                        cause -> Collections.frequency(causes, cause)));
    }

    private static Length length(
            List<GameRow> games, Function<GameRow, @Nullable Number> moves, Function<GameRow, @Nullable Number> ticks) {
        return new Length(spread(games, moves), spread(games, ticks));
    }

    private static Spread spread(List<GameRow> games, Function<GameRow, @Nullable Number> figure) {
        return Spread.of(games.stream().map(figure).filter(Objects::nonNull).mapToDouble(Number::doubleValue));
    }

    private static List<Use> uses(
            Stream<String> ids, List<PlayedGame> played, Function<PlayedGame, PlayedGame.Ids> kind) {
        return ids.sorted()
                .map(id -> new Use(
                        id,
                        (int) played.stream()
                                .filter(game -> kind.apply(game).met().contains(id))
                                .count(),
                        (int) played.stream()
                                .filter(game -> kind.apply(game).used().contains(id))
                                .count()))
                .toList();
    }
}
