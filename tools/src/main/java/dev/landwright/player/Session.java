package dev.landwright.player;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.dossier.Overview;
import dev.landwright.engine.Engine;
import dev.landwright.gridart.CitadelText;
import dev.landwright.language.text.Translation;
import dev.landwright.play.Route;
import dev.landwright.play.moves.GameState;
import dev.landwright.problem.ProblemException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game at the prompt: takes a line, and answers in text. It knows nothing of terminals. */
public final class Session {
    private static final int MOST_UNDONE = 200;

    private final Supplier<Engine> pack;
    private final Deque<Game> earlier = new ArrayDeque<>();
    private final SaveKeeper saves;
    // Read by the thread that ends the session on a signal.
    private volatile Game game;
    private volatile Game saved;
    private volatile boolean saveFailed;
    private String viewed;
    private @Nullable Activity last;
    private boolean warned;
    private volatile boolean over;

    /** {@code pack} loads the pack afresh. */
    public Session(Game game, Supplier<Engine> pack, SaveKeeper saves) {
        this.game = game;
        this.pack = pack;
        this.saves = saves;
        saved = game;
        viewed = game.here();
    }

    Game game() {
        return game;
    }

    private Translation words() {
        return Translation.of(game.language());
    }

    boolean isOver() {
        return over;
    }

    String greeting() {
        return new GameText(words()).aims(game) + "\n" + look(game.here()) + "\n"
                + words().say("Type a number to do it, or \"help\".") + "\n";
    }

    String prompt() {
        String place = String.valueOf(game.dossier(viewed).name());
        Overview overview = game.overview();
        return new GameText(words()).vitals(overview)
                + (characters().size() > 1
                        ? words().say("{character} in {place}", overview.characterId(), place)
                        : place)
                + (viewed.equals(game.here()) ? "" : " (" + words().say("from afar") + ")") + ", "
                + words().say("tick {tick}", overview.tick()) + "> ";
    }

    /** A mistake is answered like anything else, and changes nothing. */
    String answer(String line) {
        List<String> words = Splitter.onPattern("\\s+").limit(2).splitToList(line.strip());
        try {
            if (words.get(0).isEmpty() || Ints.tryParse(words.get(0)) != null) {
                return words.get(0).isEmpty() ? "" : obey(Order.DO, line.strip());
            }
            return obey(
                    lookup().order(words.get(0)),
                    words.size() == 1 ? "" : words.get(1).replaceAll("^([\"'])(.*)\\1$", "$2"));
        } catch (ProblemException mistake) {
            return mistake.getMessage() + "\n";
        }
    }

    /**
     * Ends the session without a question, as when input ends or the process is told to stop, and says what became of
     * the game. Throws a {@link ProblemException} if it could not be saved as asked.
     *
     * @param replayable whether the moves came from a script that ran to its end
     */
    synchronized String end(boolean replayable) {
        if (over) {
            return "";
        }
        over = true;
        if (saves.savesOnLeaving()) {
            return saves.saveOrRescue(game);
        }
        if (game.equals(saved)) {
            return "";
        }
        return replayable && !saves.hasSave() && !saveFailed
                ? "The game was not saved. To keep it, give --save FILE."
                : saves.rescue(game);
    }

    /** Whether any attempt to save came to nothing. */
    boolean saveFailed() {
        return saveFailed;
    }

    NameLookup lookup() {
        return new NameLookup(game, viewed);
    }

    private String obey(Order order, String rest) {
        return switch (order) {
            case DO -> perform(lookup().activity(order, rest));
            case AGAIN ->
                perform(Optional.ofNullable(last)
                        .orElseThrow(() -> new ProblemException("You have done nothing yet.")));
            case WHY ->
                rest.isEmpty()
                        ? new ActivityText(words()).list(game.dossier(viewed), true)
                        : new ActivityText(words()).detail(lookup().activity(order, rest));
            case LOOK -> lookAt(rest);
            case MAP -> new GameText(words()).map(game);
            case GO -> travel(lookup().place(order, rest), Route.Preference.SAFEST);
            case HURRY -> travel(lookup().place(order, rest), Route.Preference.QUICKEST);
            case ROUTE ->
                new GameText(words())
                                .route(
                                        game,
                                        words().say("Safest"),
                                        lookup().place(order, rest),
                                        Route.Preference.SAFEST)
                        + new GameText(words())
                                .route(
                                        game,
                                        words().say("Quickest"),
                                        lookup().place(order, rest),
                                        Route.Preference.QUICKEST);
            case WAIT ->
                make(game.advance(
                        rest.isEmpty()
                                ? 1
                                : Optional.ofNullable(Ints.tryParse(rest)).orElseThrow(order::misused)));
            case ME -> new GameText(words()).character(game);
            case AS -> become(rest);
            case CHANNELS -> new DossierText(words()).channels(game.dossier(viewed));
            case FACTS -> new DossierText(words()).facts(game.dossier(viewed));
            case CITADEL ->
                game.citadel()
                        .map(citadel -> CitadelText.of(
                                citadel.view(),
                                CitadelWorks.catalogOf(
                                        GameState.of(game.playthrough()).book().pack()),
                                words()))
                        .orElse(words().say("There is no citadel. One is settled when the Core is founded.") + "\n");
            case UNDO -> undo();
            case AUTO -> auto(rest);
            case GIVE -> give(rest);
            case RELOAD -> reload();
            case SAVE -> save(rest);
            case HELP -> Order.help();
            case QUIT -> quit();
        };
    }

    private String look(String locationId) {
        viewed = locationId;
        LocationDossier dossier = game.dossier(locationId);
        return new DossierText(words()).place(dossier) + "\n" + new GameText(words()).choices(game, dossier);
    }

    private Set<String> characters() {
        return game.playthrough().characters().keySet();
    }

    /** It is no move, so there is nothing to undo or to save. */
    private String become(String typed) {
        String character = characters().stream()
                .filter(typed::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new ProblemException(
                        "Write it as: as CHARACTER. This game has: " + String.join(", ", characters()) + "."));
        boolean wasSaved = game.equals(saved);
        game = game.as(character);
        saved = wasSaved ? game : saved;
        last = null;
        return look(game.here());
    }

    private String lookAt(String what) {
        return new DossierText(words())
                .ofHandle(game.dossier(viewed), what)
                .orElseGet(() -> look(what.isEmpty() ? game.here() : lookup().place(Order.LOOK, what)));
    }

    private String perform(Activity activity) {
        last = activity;
        return make(game.perform(activity));
    }

    private String make(Move move) {
        return move.refused()
                ? take(move)
                : take(move) + "\n" + new GameText(words()).choices(game, game.dossier(viewed));
    }

    private String travel(String to, Route.Preference preference) {
        Move move = game.travel(to, preference);
        return move.refused() ? take(move) + new Bearings(game).towards(to) : take(move) + "\n" + look(game.here());
    }

    private String take(Move move) {
        Move waited = move.andWait();
        if (!move.refused()) {
            goOnWith(waited.game());
        }
        return Stream.concat(
                        move.blockers().stream().map(blocker -> "x " + blocker.text()),
                        new EventText(words()).lines(waited.events()).stream())
                .map(each -> each + "\n")
                .collect(joining());
    }

    private void goOnWith(Game next) {
        earlier.push(game);
        if (earlier.size() > MOST_UNDONE) {
            earlier.removeLast();
        }
        game = next;
        warned = false;
    }

    private String undo() {
        if (earlier.isEmpty()) {
            return "There is nothing to undo.\n";
        }
        game = earlier.pop();
        warned = false;
        return look(game.here());
    }

    private String auto(String rest) {
        if (!rest.isEmpty() && !rest.equalsIgnoreCase(AutoPlayer.Until.ENDING.toString())) {
            throw Order.AUTO.misused();
        }
        boolean toTheEnd = !rest.isEmpty()
                || (!game.overview().goals().isEmpty() && game.founded())
                || GameState.of(game.playthrough()).book().play().founding() == null;
        AutoPlayer.Until until = toTheEnd ? AutoPlayer.Until.ENDING : AutoPlayer.Until.FOUNDING;
        AutoPlayer.Result result = AutoPlayer.play(game, Policy.CAREFUL, until);
        if (!result.steps().isEmpty()) {
            goOnWith(result.game());
        }
        return new GameText(words()).outcome(result, until) + "\n\n" + look(game.here());
    }

    private String give(String rest) {
        List<String> words = Splitter.onPattern("\\s+").splitToList(rest);
        Double amount = words.size() == 2 ? Doubles.tryParse(words.get(1)) : null;
        if (amount == null) {
            throw Order.GIVE.misused();
        }
        return make(game.grant(
                lookup().completions("give").stream()
                        .filter(words.get(0)::equalsIgnoreCase)
                        .findFirst()
                        .orElse(words.get(0)),
                amount));
    }

    private String reload() {
        goOnWith(pack.get().resume(game));
        return (game.notes().isEmpty() ? "The pack is unchanged." : String.join("\n", game.notes())) + "\n\n"
                + look(viewed);
    }

    private synchronized String save(String typed) {
        try {
            String said = saves.save(game, typed.isEmpty() ? null : Path.of(typed));
            saved = game;
            return said + "\n";
        } catch (ProblemException | InvalidPathException failure) {
            saveFailed = true;
            throw failure instanceof ProblemException problem
                    ? problem
                    : new ProblemException("\"" + typed + "\" cannot be the name of a file.");
        }
    }

    private String quit() {
        String said = "";
        boolean failed = false;
        try {
            said = saves.savesOnLeaving() ? save("") : "";
        } catch (ProblemException failure) {
            said = failure.getMessage() + "\n";
            failed = true;
        }
        over = warned || game.equals(saved);
        warned = true;
        return over
                ? said
                : said + "The game is not saved. Save it" + (failed ? " under another name" : "")
                        + ", or quit again to leave it.\n";
    }
}
