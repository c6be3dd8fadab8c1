package dev.landwright;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.landwright.citadel.Citadel;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.Dossiers;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.dossier.Overview;
import dev.landwright.pack.citadel.CitadelCatalog;
import dev.landwright.pack.play.Knowledge;
import dev.landwright.play.Playthrough;
import dev.landwright.play.Route;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.moves.Turn;
import dev.landwright.problem.AtomicFiles;
import dev.landwright.problem.Destination;
import dev.landwright.problem.ProblemException;
import dev.landwright.save.SaveDocument;
import dev.landwright.save.StoredPlay;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * One moment of one game. It is immutable: a move gives a new {@code Game} and leaves this one as it was, so any number
 * of threads may use it, and keeping an old one is undo. Where several threads make moves in one game, the host decides
 * their order, for example with {@code AtomicReference.updateAndGet}.
 *
 * <p>Everything that it returns is safe to show to the player, but for {@link #playthrough()}, {@link #notes()} and
 * saves. A move that the rules do not allow is refused in its {@link Move}. An id that is no Location's is the caller's
 * fault, and throws a {@link ProblemException}.
 */
public final class Game {
    private final Landwright landwright;
    private final GameState state;
    private final Dossiers dossiers;
    private final List<String> notes;

    /** Its document, which is kept even where the pack has no citadels; empty for none. It is never handed out. */
    private final ObjectNode citadel;

    Game(Landwright landwright, Dossiers dossiers, GameState state, ObjectNode citadel, List<String> notes) {
        this.landwright = landwright;
        this.dossiers = dossiers;
        this.state = state;
        this.citadel = citadel;
        this.notes = notes;
    }

    /** The clock, the character's place and holdings, and the Core. */
    public Overview overview() {
        return dossiers.overview(state);
    }

    /** The id of the Location that the character is in. */
    public String here() {
        return state.actor().locationId();
    }

    /** The names of the steps of knowledge, least first, as dossiers and events give them. */
    public List<String> knowledgeLadder() {
        return state.book().knowledge(Knowledge.UNKNOWN).order();
    }

    public boolean founded() {
        return state.core().isPresent();
    }

    /** Every Location that is at least Sighted, in the world's order. */
    public List<KnownLocation> knownLocations() {
        return state.sighted().stream()
                .map(index -> dossiers.summary(state, index))
                .toList();
    }

    /** All that the player knows of a Location, its Features and its activities. */
    public LocationDossier dossier(String locationId) {
        return dossiers.location(state, indexOf(locationId));
    }

    /** What could be done in a Location, each with every reason why it cannot be done now. */
    public List<Activity> activities(String locationId) {
        return dossiers.activities(state, indexOf(locationId));
    }

    /** Makes one attempt at an activity. It is judged afresh, so one from an old dossier does no harm. */
    public Move perform(Activity activity) {
        return perform(activity.locationId(), activity.activityId(), activity.handle());
    }

    /** Makes one attempt at an activity. {@code handle} names its Feature or clue, and is empty for one on the Location. */
    public Move perform(String locationId, String activityId, String handle) {
        return moved(state.perform(indexOf(locationId), activityId, handle));
    }

    /** The way from the character to a Location, or what blocks it. */
    public Route route(String locationId, Route.Preference preference) {
        return state.route(indexOf(locationId), preference);
    }

    /** Takes the {@link #route}. The journey ends early where the character finds the way barred. */
    public Move travel(String locationId, Route.Preference preference) {
        return moved(state.travel(indexOf(locationId), preference));
    }

    /**
     * Lets from 0 to 10,000 ticks pass, and the world's pressure work. How the time is split between calls makes no
     * difference. This alone costs more in a larger world.
     */
    public Move advance(int ticks) {
        return moved(state.advance(ticks));
    }

    /** Gives the character some of a holding from the host's own economy, or takes it with a negative amount. */
    public Move grant(String holding, double amount) {
        return moved(state.grant(holding, amount));
    }

    /** The grid that was settled with the Core. */
    public Optional<Citadel> citadel() {
        return citadel.isEmpty() || state.book().catalog().citadel() == null
                ? Optional.empty()
                : Optional.of(landwright.citadels().open(citadel));
    }

    /** Keeps a citadel that the host has built on. Throws a {@link ProblemException} before the Core is founded. */
    public Game withCitadel(Citadel citadel) {
        if (!founded()) {
            throw new ProblemException("This game can have no citadel until its Core is founded.");
        }
        return new Game(landwright, dossiers, state, citadel.document(), notes);
    }

    /** Replaces an earlier save, and only once the new one is whole. Any other file in the way is a {@link ProblemException}. */
    public void save(Path file) {
        AtomicFiles.write(Destination.of(file, SaveDocument.KIND), this::save);
    }

    /** Writes the save as JSON, and leaves the stream open. */
    public void save(OutputStream out) throws IOException {
        SaveDocument.write(state, citadel, out);
    }

    /** What was renamed, and what the pack lacked, when this game was begun, opened or resumed. */
    public List<String> notes() {
        return notes;
    }

    /** The whole truth, Hidden Features included: for tools and tests, never for a player. */
    public Playthrough playthrough() {
        return state;
    }

    StoredPlay stored() {
        return StoredPlay.of(state.snapshot(), citadel);
    }

    /** With a citadel on its Core, if it has one and the pack says what grid a Location gives. */
    Game settled() {
        CitadelCatalog catalog = state.book().catalog().citadel();
        return state.core()
                .filter(core -> catalog != null && catalog.fromLocation() != null)
                .map(core -> withCitadel(landwright
                        .citadels()
                        .settle(
                                state.facts(indexOf(core.locationId())),
                                state.indexed().world().seed(),
                                core.locationId(),
                                core.tick())))
                .orElse(this);
    }

    private int indexOf(String locationId) {
        return state.indexed().topology().indexOf(locationId);
    }

    private Move moved(Turn turn) {
        Game next = turn.blockers().isEmpty() ? new Game(landwright, dossiers, turn.after(), citadel, notes) : this;
        return new Move(founded() ? next : next.settled(), turn.ticks(), turn.events(), turn.blockers());
    }
}
