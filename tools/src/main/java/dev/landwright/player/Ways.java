package dev.landwright.player;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.play.Blocker;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The best ways from one Location to the others of an atlas. */
final class Ways {
    /** So a blocked border is crossed only where the way round is very long. */
    private static final int TICKS_FOR_A_BLOCKER = 100;

    /** The last step of a way. {@code cost} and {@code blocked} are those of all its steps. */
    record Leg(String locationId, @Nullable Leg from, List<Blocker> blockers, double cost, int blocked) {
        /** From the first step to this one. */
        List<Leg> steps() {
            return Lists.reverse(Stream.iterate(this, leg -> leg.from != null, leg -> requireNonNull(leg.from))
                    .toList());
        }
    }

    private final Map<String, Leg> best = new LinkedHashMap<>();

    /**
     * @param toll what entering a Location costs besides its ticks
     * @param stands whether a blocker that was read still holds
     */
    Ways(Atlas atlas, String start, ToDoubleFunction<LocationDossier> toll, Predicate<Blocker> stands) {
        Queue<Leg> waiting = new PriorityQueue<>(
                Comparator.comparingDouble((Leg leg) -> leg.cost() + TICKS_FOR_A_BLOCKER * leg.blocked())
                        .thenComparing(Leg::locationId));
        waiting.add(new Leg(start, null, List.of(), 0, 0));
        for (Leg leg = waiting.poll(); leg != null; leg = waiting.poll()) {
            if (best.putIfAbsent(leg.locationId(), leg) != null) {
                continue;
            }
            for (LocationDossier.Approach border :
                    atlas.page(leg.locationId()).dossier().approaches()) {
                if (atlas.has(border.locationId()) && !best.containsKey(border.locationId())) {
                    LocationDossier next = atlas.page(border.locationId()).dossier();
                    List<Blocker> blockers =
                            border.blockers().stream().filter(stands).toList();
                    waiting.add(new Leg(
                            border.locationId(),
                            leg,
                            blockers,
                            leg.cost() + requireNonNullElse(border.ticks(), 1) + toll.applyAsDouble(next),
                            leg.blocked() + blockers.size()));
                }
            }
        }
    }

    Optional<Leg> to(String locationId) {
        return Optional.ofNullable(best.get(locationId));
    }

    /** 0 if no way is known, since one may yet be found. */
    double leastCost(String locationId) {
        Leg leg = best.get(locationId);
        return leg == null ? 0 : leg.cost();
    }

    Stream<Leg> all() {
        return best.values().stream();
    }
}
