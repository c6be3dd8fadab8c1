package dev.landwright;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.landwright.citadel.Citadel;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.dossier.LocationChange;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.dossier.Overview;
import dev.landwright.language.Language;
import dev.landwright.location.Seam;
import dev.landwright.play.Edit;
import dev.landwright.play.Playthrough;
import dev.landwright.play.Route;
import dev.landwright.problem.ProblemException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * One moment of one game, as one character sees it. It is immutable: a move gives a new {@code Game} and leaves this one as it was, so any number
 * of threads may use it, and keeping an old one is undo. Where several threads make moves in one game, the host decides
 * their order, for example with {@code AtomicReference.updateAndGet}.
 *
 * <p>Everything that it returns is safe to show to the player, but for {@link #playthrough()}, {@link #notes()}, saves,
 * {@link #hostData()}, the blockers of an edit, and a move's signals and what it says to other factions. A move that the rules do not allow is refused in its {@link Move}. An id that is no Location's is the caller's
 * fault, and throws a {@link ProblemException}.
 */
public interface Game {

    /** The same moment as another character sees it, of any faction. */
    Game as(String characterId);

    /**
     * The same moment with its words in one of {@link Landwright#languages}, or in the pack's own for an empty tag. That
     * holds for every faction, and after every move. No save keeps it.
     */
    Game in(String language);

    /** As {@link #in(String)}, for one faction alone: its characters' views, and its part of {@link Move#eventsByFaction}. */
    Game in(String language, String factionId);

    /** That of this character's faction. It has a name for each id in a dossier or an event. */
    Language language();

    /** The clock, the character's place and holdings, and the faction's Core, quests and ending. */
    Overview overview();

    /** The id of the Location that the character is in. */
    String here();

    /** The names of the steps of knowledge, least first, as dossiers and events give them. */
    List<String> knowledgeLadder();

    boolean founded();

    /** Every Location that is at least Sighted, in the world's order. */
    List<KnownLocation> knownLocations();

    /** Gives the distance and the direction between two points, which on a world that wraps may lead over its edge. */
    Seam seam();

    /** All that the player knows of a Location, its Features and its activities. */
    LocationDossier dossier(String locationId);

    /** What could be done in a Location, each with every reason why it cannot be done now. */
    List<Activity> activities(String locationId);

    /** Makes one attempt at an activity. It is judged afresh, so one from an old dossier does no harm. */
    Move perform(Activity activity);

    /** Makes one attempt at an activity. {@code handle} names its Feature or clue, and is empty for one on the Location. */
    Move perform(String locationId, String activityId, String handle);

    /** The way from the character to a Location, or what blocks it. */
    Route route(String locationId, Route.Preference preference);

    /** Takes the {@link #route}. The journey ends early where the character finds the way barred, or is struck. */
    Move travel(String locationId, Route.Preference preference);

    /**
     * Lets from 0 to 10,000 ticks pass, for every faction, and pressure and triggers work. How the time is split
     * between calls makes no difference. This alone costs more in a larger world.
     */
    Move advance(int ticks);

    /** Gives some of a holding from the host's own economy, or takes it with a negative amount. An overdraft is refused. */
    Move grant(String holding, double amount);

    /** Makes the edits in order, as one move that takes no time. If one would break an invariant or overdraw a holding, none is made. */
    Move edit(List<Edit> edits);

    default Move edit(Edit... edits) {
        return edit(List.of(edits));
    }

    /** The Locations that look different to this faction than at another moment of the same game, in the world's order. */
    List<LocationChange> changedSince(Game earlier);

    /** The grid that was settled with the Core. */
    Optional<Citadel> citadel();

    /** Keeps a citadel that the host has built on. Throws a {@link ProblemException} before the Core is founded. */
    Game withCitadel(Citadel citadel);

    /** Replaces an earlier save, and only once the new one is whole. Any other file in the way is a {@link ProblemException}. */
    void save(Path file);

    /** Writes the save as JSON, and leaves the stream open. */
    void save(OutputStream out) throws IOException;

    /** Writes the state alone, for {@link Landwright#openState}: a save without its world. Leaves the stream open. */
    void saveState(OutputStream out) throws IOException;

    /** A copy of the host's own keys, which saves keep and the engine never reads. */
    ObjectNode hostData();

    Game withHostData(ObjectNode keys);

    /** What was renamed, and what the pack lacked, when this game was begun, opened or resumed. */
    List<String> notes();

    /** The whole truth, Hidden Features included: for tools and tests, never for a player. */
    Playthrough playthrough();
}
