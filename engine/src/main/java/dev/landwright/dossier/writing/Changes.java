package dev.landwright.dossier.writing;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.landwright.dossier.LocationChange;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.play.moves.Channels;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.moves.Realm;
import java.util.List;
import java.util.stream.Stream;

/** Compares one faction's dossiers at two moments, so that it can report nothing that a dossier would not show. */
public record Changes(Dossiers dossiers, GameState before, GameState after) {
    public List<LocationChange> list() {
        return Stream.concat(before.sighted().stream(), after.sighted().stream())
                .distinct()
                .sorted()
                .filter(index -> !inputs(before, index).equals(inputs(after, index)))
                .map(index -> new LocationChange(after.cell(index).id(), aspects(index)))
                .filter(change -> !change.aspects().isEmpty())
                .toList();
    }

    /** All that a dossier is written from, which costs far less to compare. */
    private static List<?> inputs(GameState game, int index) {
        Realm realm = game.realm();
        return List.of(
                game.view(index).visitedAt(0),
                game.truth(index),
                game.place(index),
                game.control(index),
                realm.route(index),
                realm.routeBlockers(index),
                realm.district(index),
                Channels.contributions(game, index),
                Lists.transform(game.book().channels(), channel -> Channels.base(game, index, channel)),
                standing(game, index));
    }

    private List<LocationChange.Aspect> aspects(int index) {
        LocationDossier was = dossiers.location(before, index, List.of());
        LocationDossier is = dossiers.location(after, index, List.of());
        return Stream.of(LocationChange.Aspect.values())
                .filter(aspect -> !part(aspect, was, before, index).equals(part(aspect, is, after, index)))
                .toList();
    }

    private static List<?> part(LocationChange.Aspect aspect, LocationDossier of, GameState game, int index) {
        return switch (aspect) {
            case KNOWLEDGE -> List.of(of.knowledgeState(), of.surveyProgress(), of.hiddenFeatureCountEstimate());
            case FACTS -> List.of(of.facts(), of.knownResources());
            case CLASSES -> of.classes();
            case TAGS -> of.tags();
            case FEATURES -> List.of(of.features(), of.hints(), of.sites());
            case CONTROL -> List.of(of.control());
            case CHANNELS -> of.channels();
            case CHARACTERS -> standing(game, index);
        };
    }

    private static List<String> standing(GameState game, int index) {
        return List.copyOf(Maps.filterValues(
                        game.party(),
                        actor -> actor.locationId().equals(game.cell(index).id()))
                .keySet());
    }
}
