package dev.landwright.play.moves;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import com.google.common.primitives.Ints;
import dev.landwright.expression.Formula;
import dev.landwright.location.Border;
import dev.landwright.location.Crossing;
import dev.landwright.location.graph.BestWays;
import dev.landwright.pack.catalog.play.ChannelDefinition;
import dev.landwright.pack.catalog.play.EngineBlocker;
import dev.landwright.pack.catalog.play.FeaturePlay;
import dev.landwright.pack.catalog.play.TravelProfile;
import dev.landwright.pack.play.Handling;
import dev.landwright.play.Blocker;
import dev.landwright.play.Route;
import dev.landwright.play.state.Actor;
import dev.landwright.play.state.FeatureInPlay;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Routes and travel. They go by what the player knows, so that no detour gives a Hidden Feature away. The journey itself takes its true time. */
public record Travel(GameState game) {
    private static final double METRES_IN_A_KM = 1000;

    private record Leg(int index, @Nullable Leg from, double metres, int ticks, int blockers, double cost)
            implements BestWays.Way {}

    Route route(int to, Route.Preference preference) {
        List<Leg> steps = find(to, preference);
        if (steps == null) {
            return new Route(
                    List.of(),
                    0,
                    0,
                    0,
                    List.of(game.book()
                            .blocker(
                                    EngineBlocker.NO_ROUTE,
                                    "",
                                    "",
                                    game.cell(to).id())));
        }
        return new Route(
                steps.stream().map(step -> game.cell(step.index()).id()).toList(),
                steps.stream().mapToDouble(Leg::metres).sum(),
                steps.stream().mapToInt(Leg::ticks).reduce(0, IntMath::saturatedAdd),
                steps.stream().mapToDouble(step -> safety(step.index())).min().orElse(safety(to)),
                steps.stream()
                        .flatMap(step -> blockers(requireNonNull(step.from()).index(), step.index()).stream())
                        .distinct()
                        .toList());
    }

    /** The journey ends early where something bars the way or spoils it. */
    Turn travel(int to, Route.Preference preference) {
        Route route = route(to, preference);
        if (!route.blockers().isEmpty()) {
            return Turn.refused(game, route.blockers());
        }
        Draft draft = new Draft(game);
        Search search = new Search(draft);
        int ticks = 0;
        for (Leg step : requireNonNull(find(to, preference))) {
            int from = requireNonNull(step.from()).index();
            ticks = IntMath.saturatedAdd(
                    ticks, new Travel(draft.now()).ticks(from, borderTo(from, step.index()), false));
            search.enter(step.index(), game.cell(from).id());
            boolean spoilt = new Firings(draft).onEntry(step.index());
            search.seeObvious(step.index());
            search.sight(step.index(), 1);
            new Plot(draft).catchUp();
            if (spoilt
                    || draft.now().ending().isPresent()
                    || !new Travel(draft.now()).bars(step.index()).isEmpty()) {
                break;
            }
        }
        return draft.finish(Math.min(ticks, GameState.MOST_TICKS));
    }

    /** A barred Location can be entered, and left by the way that it was entered. */
    public List<Blocker> blockers(int from, int to) {
        Actor actor = game.actor();
        boolean retreats = game.cell(from).id().equals(actor.locationId())
                && game.cell(to).id().equals(actor.cameFromId());
        List<Blocker> blockers = new ArrayList<>(retreats ? List.of() : bars(from));
        String vessel = game.book().play().travel().vessel();
        if (vessel != null && game.view(to).seen() && !game.cell(to).kind().isLand() && game.holding(vessel) < 1) {
            blockers.add(game.book()
                    .blocker(
                            EngineBlocker.NEEDS_VESSEL,
                            1,
                            game.holding(vessel),
                            game.book().holding(vessel).name()));
        }
        return List.copyOf(blockers);
    }

    List<Blocker> bars(int index) {
        List<Blocker> bars = new ArrayList<>();
        for (FeatureInPlay feature : game.noticed(index)) {
            FeaturePlay own = game.book().playOf(feature);
            if (own != null
                    && own.barsRoute()
                    && feature.known()
                    && feature.axes().active()) {
                bars.add(game.book()
                        .blocker(
                                EngineBlocker.ROUTE_BARRED,
                                Handling.HANDLED,
                                feature.axes().handling(),
                                game.book().label(feature) + " ("
                                        + game.cell(index).name() + ")"));
            }
        }
        return bars;
    }

    /** Null if no way is known. */
    private @Nullable List<Leg> find(int to, Route.Preference preference) {
        if (!game.view(to).seen()) {
            return null;
        }
        return BestWays.from(
                        new Leg(game.actorIndex(), null, 0, 0, 0, 0),
                        Comparator.comparingInt(Leg::blockers)
                                .thenComparingDouble(Leg::cost)
                                .thenComparingInt(Leg::index),
                        (step, open) -> onward(step, open, preference))
                .filter(step -> step.index() == to)
                .findFirst()
                .map(last -> Lists.reverse(
                        Stream.iterate(last, each -> each.from() != null, each -> requireNonNull(each.from()))
                                .toList()))
                .orElse(null);
    }

    private Stream<Leg> onward(Leg step, IntPredicate open, Route.Preference preference) {
        return game.cell(step.index()).borders().stream().mapMulti((border, steps) -> {
            int next = game.indexed().topology().indexOf(border.neighbourId());
            if (open.test(next) && game.view(next).seen()) {
                int ticks = expectedTicks(step.index(), border);
                steps.accept(new Leg(
                        next,
                        step,
                        border.routeDistanceMetres(),
                        ticks,
                        step.blockers() + blockers(step.index(), next).size(),
                        step.cost() + ticks * caution(next, preference)));
            }
        });
    }

    /** Of one step, by what the player knows. */
    public int expectedTicks(int from, Border border) {
        return ticks(from, border, true);
    }

    private int ticks(int from, Border border, boolean asKnown) {
        Playbook book = game.book();
        int count = book.numbers().size();
        List<Reading> ends = List.of(
                new Reading(game, game.indexed().topology().indexOf(border.neighbourId())), new Reading(game, from));
        double km = border.routeDistanceMetres() / METRES_IN_A_KM;
        double[] ofBorder = {
            km,
            border.edgeSlope(),
            is(border, Crossing.RIVER),
            is(border, Crossing.RIDGE),
            is(border, Crossing.SHORE),
            is(border, Crossing.WATER)
        };
        Formula.Subject step = number -> {
            if (number >= 2 * count) {
                return ofBorder[number - 2 * count];
            }
            Reading end = ends.get(number / count);
            return asKnown ? end.assumed(number % count) : end.number(number % count);
        };
        TravelProfile travel = book.play().travel();
        return Math.max(
                1,
                Ints.saturatedCast(Math.round(book.evaluate(travel.ticksPer100Km(), step) * km / 100
                        + book.evaluate(travel.ticksToCross(), step))));
    }

    private static double is(Border border, Crossing crossing) {
        return border.crossing() == crossing ? 1 : 0;
    }

    private Border borderTo(int from, int to) {
        return game.cell(from).borders().stream()
                .filter(border -> border.neighbourId().equals(game.cell(to).id()))
                .findFirst()
                .orElseThrow();
    }

    private double caution(int index, Route.Preference preference) {
        ChannelDefinition channel = safetyChannel();
        if (channel == null || preference == Route.Preference.QUICKEST) {
            return 1;
        }
        return 1
                + game.book().play().travel().caution()
                        * Math.max(0, channel.max() - safety(index))
                        / (channel.max() - channel.min());
    }

    private double safety(int index) {
        ChannelDefinition channel = safetyChannel();
        return channel == null || !game.knowledge(index).atLeast(channel.knownAt())
                ? game.book().play().travel().assumedSafety()
                : Channels.value(game, index, channel);
    }

    @Nullable
    ChannelDefinition safetyChannel() {
        String id = game.book().play().travel().safetyChannel();
        return id == null ? null : game.book().play().channels().get(id);
    }
}
