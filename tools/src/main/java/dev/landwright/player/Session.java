package dev.landwright.player;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import dev.landwright.Game;
import dev.landwright.Landwright;
import dev.landwright.Move;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.gridart.CitadelText;
import dev.landwright.play.Route;
import dev.landwright.problem.Numbers;
import dev.landwright.problem.ProblemException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game at the prompt: takes a line, and answers in text. It knows nothing of terminals. */
public final class Session {
    private static final int MOST_UNDONE = 200;

    private final Supplier<Landwright> pack;
    private final Deque<Game> earlier = new ArrayDeque<>();
    private Game game;
    private Game saved;
    private @Nullable Path saveFile;
    private final boolean savesOnLeaving;
    private String viewed;
    private @Nullable Activity last;
    private boolean warned;
    private boolean over;

    /**
     * @param pack loads the pack afresh
     * @param saveFile where "save" writes if it is given no file
     */
    public Session(Game game, Supplier<Landwright> pack, @Nullable Path saveFile, boolean savesOnLeaving) {
        this.game = game;
        this.pack = pack;
        this.saveFile = saveFile;
        this.savesOnLeaving = savesOnLeaving;
        saved = game;
        viewed = game.here();
    }

    Game game() {
        return game;
    }

    boolean isOver() {
        return over;
    }

    String greeting() {
        return look(game.here()) + "\nType a number to do it, or \"help\".\n";
    }

    String prompt() {
        return game.dossier(viewed).name() + (viewed.equals(game.here()) ? "" : " (from afar)") + ", tick "
                + game.overview().tick() + "> ";
    }

    /** A mistake is answered like anything else, and changes nothing. */
    String answer(String line) {
        List<String> words = Splitter.onPattern("\\s+").limit(2).splitToList(line.strip());
        try {
            if (words.get(0).isEmpty() || Ints.tryParse(words.get(0)) != null) {
                return words.get(0).isEmpty() ? "" : obey(Order.DO, line.strip());
            }
            return obey(
                    Order.named(words.get(0)),
                    words.size() == 1 ? "" : words.get(1).replaceAll("^([\"'])(.*)\\1$", "$2"));
        } catch (ProblemException mistake) {
            return mistake.getMessage() + "\n";
        }
    }

    /** Ends the session, saving if that was asked for. */
    String leave() {
        String said = savesOnLeaving ? save("") : "";
        over = true;
        return said;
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
                        ? ActivityText.list(game.dossier(viewed), true)
                        : ActivityText.detail(lookup().activity(order, rest));
            case LOOK -> lookAt(rest);
            case MAP -> GameText.map(game.knownLocations(), game.here());
            case GO -> travel(lookup().place(order, rest), Route.Preference.SAFEST);
            case HURRY -> travel(lookup().place(order, rest), Route.Preference.QUICKEST);
            case ROUTE ->
                GameText.route(game, "Safest", lookup().place(order, rest), Route.Preference.SAFEST)
                        + GameText.route(game, "Quickest", lookup().place(order, rest), Route.Preference.QUICKEST);
            case WAIT ->
                make(game.advance(
                        rest.isEmpty()
                                ? 1
                                : Optional.ofNullable(Ints.tryParse(rest)).orElseThrow(order::misused)));
            case ME -> GameText.character(game.overview());
            case CHANNELS -> DossierText.channels(game.dossier(viewed));
            case FACTS -> DossierText.facts(game.dossier(viewed));
            case CITADEL ->
                game.citadel()
                        .map(citadel -> CitadelText.of(
                                citadel.view(),
                                game.playthrough().book().citadels().catalog()))
                        .orElse("There is no citadel. One is settled when the Core is founded.\n");
            case UNDO -> undo();
            case AUTO -> auto();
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
        return DossierText.place(dossier) + "\n" + ActivityText.list(dossier, false);
    }

    private String lookAt(String what) {
        LocationDossier dossier = game.dossier(viewed);
        return dossier.features().stream()
                .filter(feature -> feature.handle().equalsIgnoreCase(what))
                .findFirst()
                .map(DossierText::feature)
                .or(() -> dossier.hints().stream()
                        .filter(hint -> hint.handle().equalsIgnoreCase(what))
                        .findFirst()
                        .map(hint -> "All that you have is a clue: " + hint.label() + ".\n"))
                .orElseGet(() -> look(what.isEmpty() ? game.here() : lookup().place(Order.LOOK, what)));
    }

    private String perform(Activity activity) {
        last = activity;
        return make(game.perform(activity));
    }

    private String make(Move move) {
        return move.refused() ? take(move) : take(move) + "\n" + ActivityText.list(game.dossier(viewed), false);
    }

    private String travel(String to, Route.Preference preference) {
        Move move = game.travel(to, preference);
        return move.refused() ? take(move) : take(move) + "\n" + look(game.here());
    }

    private String take(Move move) {
        Move waited = move.andWait();
        if (!move.refused()) {
            goOnWith(waited.game());
        }
        return Stream.concat(
                        move.blockers().stream().map(blocker -> "x " + blocker.text()),
                        EventText.lines(waited.events()).stream())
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
        return look(game.here());
    }

    private String auto() {
        AutoPlayer.Result result = AutoPlayer.play(game);
        goOnWith(result.game());
        return (game.founded() ? "The Core is founded" : "No Core is founded") + " after "
                + Numbers.count(result.steps().size(), "move") + ".\n\n" + look(game.here());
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

    private String save(String typed) {
        try {
            Path file = typed.isEmpty() ? saveFile : Path.of(typed);
            if (file == null) {
                throw new ProblemException("Say where, as in: save game.json");
            }
            SaveFiles.checkReplaceable(file);
            game.save(file);
            saveFile = savesOnLeaving ? saveFile : file;
            saved = game;
            return "Saved to " + file + ".\n";
        } catch (InvalidPathException wrong) {
            throw new ProblemException("\"" + typed + "\" cannot be the name of a file.");
        }
    }

    private String quit() {
        if (savesOnLeaving || warned || game.equals(saved)) {
            return leave();
        }
        warned = true;
        return "The game is not saved. Save it, or quit again to leave it.\n";
    }
}
