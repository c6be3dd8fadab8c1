package dev.landwright.play.moves;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.landwright.pack.catalog.play.Modifier;
import dev.landwright.pack.play.ControlRoute;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.ModifierScope;
import dev.landwright.pack.play.Stage;
import dev.landwright.pack.play.Tenure;
import dev.landwright.play.Blocker;
import dev.landwright.play.Contribution;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What follows from the land that the player holds: control routes, districts and promoted modifiers. Its cost grows
 * with that land, and not with the world.
 */
public final class Realm {
    private final GameState game;
    private final Map<Integer, List<Blocker>> routes = new TreeMap<>();
    private final Map<Integer, String> districts = new TreeMap<>();
    private final ListMultimap<String, Contribution> promoted = ArrayListMultimap.create();

    Realm(GameState game) {
        this.game = game;
        game.core()
                .map(core -> game.indexed().topology().indexOf(core.locationId()))
                .filter(index -> game.control(index) == ControlState.CORE)
                .ifPresent(core -> routes.putAll(ControlRoutes.from(core, game)));
        game.outlook().truth().held().forEach(this::findDistrict);
        Set<Integer> sources = new TreeSet<>(routes.keySet());
        sources.addAll(game.outlook().truth().held());
        sources.removeIf(index -> !game.view(index).seen());
        for (int index : sources) {
            for (Channels.InForce force : Channels.inForce(game, index)) {
                if (promotes(index, force)) {
                    promoted.putAll(placeOf(index, force.modifier().scope()), Channels.evaluate(game, index, force));
                }
            }
        }
    }

    public ControlRoute route(int index) {
        List<Blocker> blockers = routes.get(index);
        return blockers == null
                ? ControlRoute.NONE
                : blockers.isEmpty() ? ControlRoute.CONNECTED : ControlRoute.BLOCKED;
    }

    /** What stands on the least blocked control route. */
    public List<Blocker> routeBlockers(int index) {
        return routes.getOrDefault(index, List.of());
    }

    /** Claimed neighbours are one district, which goes by the id of its first Location. */
    public Optional<String> district(int index) {
        return Optional.ofNullable(districts.get(index));
    }

    List<Contribution> promotedTo(int index) {
        if (promoted.isEmpty()) {
            return List.of();
        }
        return Stream.of(ModifierScope.values())
                .filter(scope -> scope != ModifierScope.SETTLEMENT || game.control(index) == ControlState.CORE)
                .flatMap(scope -> promoted.get(placeOf(index, scope)).stream())
                .toList();
    }

    boolean promotes(int index, Channels.InForce force) {
        Modifier modifier = force.modifier();
        if (modifier.via() == null
                || game.tenure(index) == Tenure.FOREIGN
                || (modifier.scope() == ModifierScope.DISTRICT && !districts.containsKey(index))
                || (modifier.scope() == ModifierScope.SETTLEMENT && game.core().isEmpty())) {
            return false;
        }
        return switch (modifier.via()) {
            case OWNERSHIP -> game.ownHold(index).claimed();
            case ROUTE -> route(index) == ControlRoute.CONNECTED;
            case DEVELOPMENT ->
                force.feature() != null && force.feature().axes().stage() == Stage.DEVELOPED;
        };
    }

    private String placeOf(int index, ModifierScope scope) {
        return scope + " "
                + switch (scope) {
                    case DISTRICT -> districts.getOrDefault(index, "");
                    case PROVINCE -> game.cell(index).provinceId();
                    case REGION -> game.cell(index).regionId();
                    case LOCATION, SETTLEMENT -> "";
                };
    }

    private void findDistrict(int first) {
        Deque<Integer> waiting = new ArrayDeque<>(List.of(first));
        while (!waiting.isEmpty()) {
            int index = waiting.remove();
            if (game.ownHold(index).claimed()
                    && districts.putIfAbsent(index, game.cell(first).id()) == null) {
                Arrays.stream(game.indexed().topology().neighbours(index)).forEach(waiting::add);
            }
        }
    }
}
