package dev.landwright.engine;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.citadel.Citadel;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.dossier.Overview;
import dev.landwright.dossier.writing.Dossiers;
import dev.landwright.files.AtomicFiles;
import dev.landwright.files.Destination;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.play.Route;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.moves.Turn;
import dev.landwright.problem.ProblemException;
import dev.landwright.save.SaveDocument;
import dev.landwright.save.StoredPlay;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A {@link Game}: the true state, and the dossiers that stand between it and the player. */
public final class RunningGame implements Game {
    private final Engine landwright;
    private final GameState state;
    private final Dossiers dossiers;
    private final List<String> notes;

    /** Its document, which is kept even where the pack has no citadels; empty for none. It is never handed out. */
    private final ObjectNode citadel;

    RunningGame(Engine landwright, Dossiers dossiers, GameState state, ObjectNode citadel, List<String> notes) {
        this.landwright = landwright;
        this.dossiers = dossiers;
        this.state = state;
        this.citadel = citadel;
        this.notes = notes;
    }

    @Override
    public Overview overview() {
        return dossiers.overview(state);
    }

    @Override
    public String here() {
        return state.actor().locationId();
    }

    @Override
    public List<String> knowledgeLadder() {
        return state.book().knowledge(Knowledge.UNKNOWN).order();
    }

    @Override
    public boolean founded() {
        return state.core().isPresent();
    }

    @Override
    public List<KnownLocation> knownLocations() {
        return state.sighted().stream()
                .map(index -> dossiers.summary(state, index))
                .toList();
    }

    @Override
    public LocationDossier dossier(String locationId) {
        return dossiers.location(state, indexOf(locationId));
    }

    @Override
    public List<Activity> activities(String locationId) {
        return dossiers.activities(state, indexOf(locationId));
    }

    @Override
    public Move perform(Activity activity) {
        return perform(activity.locationId(), activity.activityId(), activity.handle());
    }

    @Override
    public Move perform(String locationId, String activityId, String handle) {
        return moved(state.perform(indexOf(locationId), activityId, handle));
    }

    @Override
    public Route route(String locationId, Route.Preference preference) {
        return state.route(indexOf(locationId), preference);
    }

    @Override
    public Move travel(String locationId, Route.Preference preference) {
        return moved(state.travel(indexOf(locationId), preference));
    }

    @Override
    public Move advance(int ticks) {
        return moved(state.advance(ticks));
    }

    @Override
    public Move grant(String holding, double amount) {
        return moved(state.grant(holding, amount));
    }

    @Override
    public Optional<Citadel> citadel() {
        return citadel.isEmpty() || state.book().catalog().citadel() == null
                ? Optional.empty()
                : Optional.of(landwright.citadels().open(citadel));
    }

    @Override
    public RunningGame withCitadel(Citadel citadel) {
        if (!founded()) {
            throw new ProblemException("This game can have no citadel until its Core is founded.");
        }
        return new RunningGame(landwright, dossiers, state, citadel.document(), notes);
    }

    @Override
    public void save(Path file) {
        AtomicFiles.write(Destination.of(file, SaveDocument.KIND), this::save);
    }

    @Override
    public void save(OutputStream out) throws IOException {
        SaveDocument.write(state, citadel, out);
    }

    @Override
    public List<String> notes() {
        return notes;
    }

    @Override
    public GameState playthrough() {
        return state;
    }

    StoredPlay stored() {
        return StoredPlay.of(state.snapshot(), citadel);
    }

    /** With a citadel on its Core, if it has one and the pack says what grid a Location gives. */
    RunningGame settled() {
        CitadelCatalog catalog = state.book().catalog().citadel();
        return state.core()
                .filter(core -> catalog != null && catalog.fromLocation() != null)
                .map(core -> withCitadel(landwright
                        .citadels()
                        .settle(
                                state.facts(indexOf(core.locationId())),
                                state.world().seed(),
                                core.locationId(),
                                core.tick())))
                .orElse(this);
    }

    private int indexOf(String locationId) {
        return state.indexed().topology().indexOf(locationId);
    }

    private Move moved(Turn turn) {
        RunningGame next =
                turn.blockers().isEmpty() ? new RunningGame(landwright, dossiers, turn.after(), citadel, notes) : this;
        return new Move(founded() ? next : next.settled(), turn.ticks(), turn.events(), turn.blockers());
    }
}
