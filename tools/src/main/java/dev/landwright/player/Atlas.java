package dev.landwright.player;

import static java.util.Objects.requireNonNull;

import dev.landwright.Game;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.location.Seam;
import dev.landwright.play.Blocker;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The dossiers that the auto player has read. Like a person, it reads again only those of the land about it and of places
 * that it has news of, so a move costs no more as more is known.
 */
final class Atlas {
    /** A dossier, as it was at that tick. */
    record Page(LocationDossier dossier, List<Activity> activities, long tick) {}

    private final Map<String, Page> pages = new TreeMap<>();
    private final Map<String, KnownLocation> summaries = new HashMap<>();
    private final Set<String> codesSeenOnTheSpot = new HashSet<>();
    private final Set<String> offered = new TreeSet<>();
    private String here = "";
    private Seam seam = Seam.NONE;

    void catchUp(Game game) {
        Set<String> stale = new TreeSet<>(List.of(game.here()));
        for (KnownLocation known : game.knownLocations()) {
            KnownLocation before = summaries.put(known.locationId(), known);
            if (!known.equals(before)) {
                stale.add(known.locationId());
            }
            // A new hold opens control routes to the land beside it.
            if (before != null && before.controlState() != known.controlState()) {
                page(known.locationId()).dossier().approaches().forEach(each -> stale.add(each.locationId()));
            }
        }
        if (!here.equals(game.here()) && !here.isEmpty()) {
            stale.add(here);
        }
        here = game.here();
        seam = game.seam();
        stale.stream().filter(this::has).forEach(id -> read(game, id));
        page(here)
                .activities()
                .forEach(activity -> activity.blockers().forEach(each -> codesSeenOnTheSpot.add(each.code())));
    }

    Page read(Game game, String locationId) {
        LocationDossier dossier = game.dossier(locationId);
        Page page = new Page(dossier, dossier.allActivities(), game.overview().tick());
        page.activities().forEach(each -> offered.add(each.activityId()));
        pages.put(locationId, page);
        return page;
    }

    boolean has(String locationId) {
        return summaries.containsKey(locationId);
    }

    Page page(String locationId) {
        return requireNonNull(pages.get(locationId));
    }

    Collection<Page> pages() {
        return pages.values();
    }

    Stream<Activity> activities() {
        return pages.values().stream().flatMap(page -> page.activities().stream());
    }

    double metresBetween(String one, String other) {
        return seam.distance(
                requireNonNull(summaries.get(one)).centre(),
                requireNonNull(summaries.get(other)).centre());
    }

    /** Whether this kind of blocker has only ever been seen from afar, so that going there may lift it. */
    boolean isOfDistance(Blocker blocker) {
        return !codesSeenOnTheSpot.contains(blocker.code());
    }

    /** The ids of all activities that it has seen listed. */
    Set<String> offered() {
        return offered;
    }
}
