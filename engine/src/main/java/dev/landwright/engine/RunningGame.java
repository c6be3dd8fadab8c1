package dev.landwright.engine;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Maps;
import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.citadel.Citadel;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.dossier.LocationChange;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.dossier.Overview;
import dev.landwright.dossier.writing.Changes;
import dev.landwright.dossier.writing.Dossiers;
import dev.landwright.dossier.writing.Overviews;
import dev.landwright.files.AtomicFiles;
import dev.landwright.files.Destination;
import dev.landwright.language.Language;
import dev.landwright.language.text.Languages;
import dev.landwright.location.Seam;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import dev.landwright.pack.catalog.play.Holding;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.play.Edit;
import dev.landwright.play.Event;
import dev.landwright.play.Route;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.moves.Turn;
import dev.landwright.problem.ProblemException;
import dev.landwright.save.SaveDocument;
import dev.landwright.save.SavedGame;
import dev.landwright.save.StateDocument;
import dev.landwright.wording.Known;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A {@link Game}: the true state, and the dossiers that stand between it and the player. */
public final class RunningGame implements Game {
    private final Engine landwright;
    private final GameState state;
    private final Dossiers dossiers;
    private final List<String> notes;

    private final SavedGame.Baggage baggage;
    private final Readers readers;

    RunningGame(
            Engine landwright,
            Dossiers dossiers,
            GameState state,
            SavedGame.Baggage baggage,
            List<String> notes,
            Readers readers) {
        this.readers = readers;
        this.landwright = landwright;
        this.dossiers = dossiers;
        this.state = state;
        this.baggage = baggage;
        this.notes = notes;
    }

    @Override
    public RunningGame as(String characterId) {
        return new RunningGame(landwright, dossiers, state.as(characterId), baggage, notes, readers);
    }

    @Override
    public Game in(String language) {
        return readBy(new Readers(landwright.language(language).tag(), Map.of()));
    }

    @Override
    public Game in(String language, String factionId) {
        Known.get(Maps.toMap(state.characters().values(), id -> id), factionId, "faction");
        return readBy(readers.with(factionId, landwright.language(language).tag()));
    }

    /** In the languages of the game that this one resumes, as far as the pack still has them. */
    RunningGame readAs(RunningGame earlier) {
        UnaryOperator<String> kept =
                tag -> tag.equals(Languages.ENGLISH) || landwright.languages().contains(tag) ? tag : "";
        return readBy(new Readers(
                kept.apply(earlier.readers.usual()),
                Map.copyOf(Maps.transformValues(earlier.readers.byFaction(), kept::apply))));
    }

    private RunningGame readBy(Readers others) {
        return new RunningGame(landwright, dossiers, state, baggage, notes, others);
    }

    @Override
    public Language language() {
        return landwright.language(readers.of(faction()));
    }

    @Override
    public Overview overview() {
        return language().translate(Overviews.of(state));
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
    public Seam seam() {
        return state.world().seam();
    }

    @Override
    public List<KnownLocation> knownLocations() {
        return language()
                .translate(state.sighted().stream()
                        .map(index -> dossiers.summary(state, index))
                        .toList());
    }

    @Override
    public LocationDossier dossier(String locationId) {
        return language().translate(dossiers.location(state, indexOf(locationId)));
    }

    @Override
    public List<Activity> activities(String locationId) {
        return language().translate(dossiers.activities(state, indexOf(locationId)));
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
        return language().translate(state.route(indexOf(locationId), preference));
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
        Holding known = state.book().holding(holding);
        if (!Double.isFinite(amount)) {
            throw new ProblemException(
                    "The character cannot be given " + amount + " " + holding + ". Give a finite number.");
        }
        return edit(Edit.HERE.give(known.id(), amount));
    }

    @Override
    public Move edit(List<Edit> edits) {
        return moved(state.edit(edits));
    }

    @Override
    public List<LocationChange> changedSince(Game earlier) {
        GameState other = GameState.of(earlier.playthrough());
        String character = other.characters().entrySet().stream()
                .filter(each -> each.getValue().equals(faction()))
                .map(Map.Entry::getKey)
                .findFirst()
                .filter(id -> StateDocument.hashOf(other.world()).equals(StateDocument.hashOf(state.world())))
                .orElseThrow(() -> new ProblemException("These are not two moments of one game."));
        return new Changes(
                        dossiers,
                        other.as(other.characters().containsKey(state.characterId()) ? state.characterId() : character),
                        state)
                .list();
    }

    @Override
    public Optional<Citadel> citadel() {
        return Optional.ofNullable(baggage.citadels().get(faction()))
                .filter(document -> state.book().catalog().citadel() != null)
                .map(document -> landwright.citadels().open(document).in(language()));
    }

    @Override
    public RunningGame withCitadel(Citadel citadel) {
        if (!founded()) {
            throw new ProblemException("This game can have no citadel until its Core is founded.");
        }
        return new RunningGame(
                landwright, dossiers, state, baggage.withCitadel(faction(), citadel.document()), notes, readers);
    }

    @Override
    public void save(Path file) {
        AtomicFiles.write(Destination.of(file, SaveDocument.KIND), this::save);
    }

    @Override
    public void save(OutputStream out) throws IOException {
        SaveDocument.write(saved(), state.world(), out);
    }

    @Override
    public void saveState(OutputStream out) throws IOException {
        StateDocument.write(saved(), state.world(), out);
    }

    @Override
    public ObjectNode hostData() {
        return baggage.host().deepCopy();
    }

    @Override
    public Game withHostData(ObjectNode keys) {
        return new RunningGame(
                landwright,
                dossiers,
                state,
                new SavedGame.Baggage(baggage.citadels(), keys.deepCopy()),
                notes,
                readers);
    }

    @Override
    public List<String> notes() {
        return notes;
    }

    @Override
    public GameState playthrough() {
        return state;
    }

    SavedGame saved() {
        return SavedGame.of(state, baggage);
    }

    private String faction() {
        return state.actor().factionId();
    }

    /** With a citadel on the Core of that character's faction, if it has one and the pack says what grid a Location gives. */
    RunningGame settled(String characterId) {
        CitadelCatalog catalog = state.book().catalog().citadel();
        RunningGame founder = as(characterId);
        return founder.state
                .core()
                .filter(core -> catalog != null
                        && catalog.fromLocation() != null
                        && !baggage.citadels().containsKey(founder.faction()))
                .map(core -> founder.withCitadel(landwright
                                .citadels()
                                .settle(
                                        state.facts(indexOf(core.locationId())),
                                        state.world().seed(),
                                        core.locationId(),
                                        core.tick()))
                        .as(state.characterId()))
                .orElse(this);
    }

    private int indexOf(String locationId) {
        return state.indexed().topology().indexOf(locationId);
    }

    private Move moved(Turn turn) {
        RunningGame next = turn.blockers().isEmpty()
                ? new RunningGame(landwright, dossiers, turn.after(), baggage, notes, readers)
                : this;
        for (Map.Entry<String, String> character : state.characters().entrySet()) {
            if (turn.events().getOrDefault(character.getValue(), List.of()).stream()
                    .anyMatch(Event.Founded.class::isInstance)) {
                next = next.settled(character.getKey());
            }
        }
        Map<String, List<Event>> events = Maps.toMap(
                turn.events().keySet(),
                faction -> landwright
                        .language(readers.of(faction))
                        .translate(turn.events().getOrDefault(faction, List.of())));
        return new Move(
                next,
                turn.ticks(),
                events.getOrDefault(faction(), List.of()),
                language().translate(turn.blockers()),
                turn.signals(),
                events,
                this);
    }
}
