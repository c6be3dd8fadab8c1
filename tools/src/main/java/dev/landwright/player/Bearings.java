package dev.landwright.player;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.landwright.Game;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.language.text.Translation;
import dev.landwright.location.Point;
import dev.landwright.play.Route;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Where the known Locations lie from the character. */
final class Bearings {

    private final Game game;
    private final Translation words;
    private final List<String> points;
    private final Map<String, KnownLocation> known;

    Bearings(Game game) {
        this.game = game;
        words = Translation.of(game.language());
        points = List.of(
                words.say("E"),
                words.say("SE"),
                words.say("S"),
                words.say("SW"),
                words.say("W"),
                words.say("NW"),
                words.say("N"),
                words.say("NE"));
        known = Maps.uniqueIndex(game.knownLocations(), KnownLocation::locationId);
    }

    /** As in "120 km NE". */
    String of(String locationId) {
        if (locationId.equals(game.here())) {
            return words.say("here");
        }
        Point from = centre(game.here());
        Point to = game.seam().near(centre(locationId), from);
        double turns = StrictMath.atan2(to.y() - from.y(), to.x() - from.x()) / (2 * Math.PI);
        return Math.round(from.distanceTo(to) / 1000) + " km "
                + points.get(Math.floorMod(Math.round(turns * points.size()), points.size()));
    }

    String named(String locationId) {
        return requireNonNull(known.get(locationId)).name() + " (" + of(locationId) + ")";
    }

    /** For a place that no known way leads to: where it is, and how to come nearer. Empty for any other. */
    String towards(String locationId) {
        if (locationId.equals(game.here())
                || !game.route(locationId, Route.Preference.QUICKEST)
                        .locationIds()
                        .isEmpty()) {
            return "";
        }
        return words.say("It lies {bearing}.", of(locationId))
                + known.keySet().stream()
                        .sorted(Comparator.comparingDouble(id -> game.seam().distance(centre(id), centre(locationId))))
                        .filter(id -> game.route(id, Route.Preference.QUICKEST)
                                .blockers()
                                .isEmpty())
                        .findFirst()
                        .filter(id -> !id.equals(game.here()))
                        .map(id -> " " + words.say("The nearest to it that you can reach is {place}.", named(id)))
                        .orElse("")
                + "\n";
    }

    private Point centre(String locationId) {
        return requireNonNull(known.get(locationId)).centre();
    }
}
