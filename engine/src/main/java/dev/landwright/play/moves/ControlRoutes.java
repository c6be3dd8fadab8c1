package dev.landwright.play.moves;

import dev.landwright.location.graph.BestWays;
import dev.landwright.pack.catalog.play.ChannelDefinition;
import dev.landwright.pack.catalog.play.EngineBlocker;
import dev.landwright.pack.catalog.play.TravelProfile;
import dev.landwright.pack.play.Tenure;
import dev.landwright.play.Blocker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the least blocked control route to each Location. A route passes through Secured land and over known water, and
 * may end on any neighbour of those.
 */
final class ControlRoutes {
    private static final int RANGES = 200;
    private static final Comparator<Reach> LEAST_BLOCKED = Comparator.comparingInt(
                    (Reach reach) -> reach.blockers().size())
            .thenComparingInt(Reach::hops)
            .thenComparingInt(Reach::index)
            .thenComparing(reach -> reach.blockers().toString());

    /**
     * @param range on water, how many Locations it may yet cross, this one included. A route that has run out goes on
     *     below 0, blocked, so that the far shore can say what is lacking.
     */
    private record Reach(int cell, int range, List<Blocker> blockers, int hops) implements BestWays.Way {
        /** A longer way with more range left may get further, so each range is a place of its own to the search. */
        @Override
        public int index() {
            return cell * RANGES + RANGES / 2 - range;
        }
    }

    private final GameState game;
    private final Playbook book;
    private final TravelProfile profile;
    private final Travel travel;
    private final @Nullable ChannelDefinition seaRange;
    private final int core;
    private final Map<Integer, Integer> bestRanges = new HashMap<>();

    private ControlRoutes(GameState game, int core) {
        this.game = game;
        this.core = core;
        book = game.book();
        profile = book.play().travel();
        travel = new Travel(game);
        seaRange = profile.seaRange() == null ? null : book.play().channels().get(profile.seaRange());
    }

    /** What blocks the route to each Location that one reaches. */
    static Map<Integer, List<Blocker>> from(int core, GameState game) {
        ControlRoutes search = new ControlRoutes(game, core);
        Map<Integer, List<Blocker>> routes = new TreeMap<>();
        BestWays.from(
                        new Reach(core, 0, List.of(), 0),
                        LEAST_BLOCKED,
                        (reach, open) -> search.onward(reach).filter(next -> open.test(next.index())))
                .forEach(reach -> routes.putIfAbsent(reach.cell(), reach.blockers()));
        return routes;
    }

    private Stream<Reach> onward(Reach reach) {
        int cell = reach.cell();
        if (game.tenure(cell) == Tenure.FOREIGN || bestRanges.getOrDefault(cell, -RANGES) >= reach.range()) {
            return Stream.empty();
        }
        bestRanges.put(cell, reach.range());
        if (!isLand(cell)) {
            return seaRange == null || !game.view(cell).seen() ? Stream.empty() : overWater(reach, seaRange);
        }
        return game.knowledge(cell).atLeast(book.play().knowledge().securedAt())
                ? beyond(reach, rangeAt(cell), obstacles(cell))
                : Stream.empty();
    }

    private Stream<Reach> overWater(Reach reach, ChannelDefinition channel) {
        int cell = reach.cell();
        String name = game.cell(cell).name();
        boolean charted = game.knowledge(cell).atLeast(channel.knownAt());
        int own = charted ? rangeAt(cell) : 0;
        int range = own > 0 ? Math.max(own, reach.range()) : reach.range();
        if (range <= -book.play().longestCrossing()) {
            return Stream.empty();
        }
        List<Blocker> blockers = charted
                ? obstacles(cell)
                : new ArrayList<>(List.of(
                        book.blocker(EngineBlocker.ROUTE_UNCHARTED, channel.knownAt(), game.knowledge(cell), name)));
        if (range == 0) {
            blockers.add(book.blocker(EngineBlocker.ROUTE_AT_SEA, 1, 0, name));
        }
        return beyond(reach, range - 1, blockers);
    }

    private Stream<Reach> beyond(Reach reach, int range, List<Blocker> more) {
        List<Blocker> blockers =
                Stream.concat(reach.blockers().stream(), more.stream()).toList();
        return Arrays.stream(game.indexed().topology().neighbours(reach.cell()))
                .mapToObj(next -> new Reach(next, isLand(next) ? 0 : range, blockers, reach.hops() + 1));
    }

    private List<Blocker> obstacles(int cell) {
        List<Blocker> blockers = new ArrayList<>(travel.bars(cell));
        ChannelDefinition channel = travel.safetyChannel();
        if (channel != null && cell != core) {
            double safety = ownValue(channel, cell);
            if (safety < profile.controlSafety()) {
                blockers.add(book.blocker(
                        EngineBlocker.ROUTE_UNSAFE,
                        profile.controlSafety(),
                        safety,
                        game.cell(cell).name()));
            }
        }
        return blockers;
    }

    private int rangeAt(int cell) {
        boolean touchesWater = !isLand(cell)
                || !Arrays.stream(game.indexed().topology().neighbours(cell)).allMatch(this::isLand);
        return seaRange == null || !touchesWater
                ? 0
                : (int) Math.max(
                        0, Math.min(ownValue(seaRange, cell), book.play().longestCrossing()));
    }

    /** Promoted modifiers depend on routes, so a route counts a Location's own modifiers alone. */
    private double ownValue(ChannelDefinition channel, int cell) {
        return Channels.resolve(channel, Channels.base(game, cell, channel), Channels.local(game, cell));
    }

    private boolean isLand(int cell) {
        return game.cell(cell).kind().isLand();
    }
}
