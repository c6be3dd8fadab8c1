package dev.landwright.player;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import dev.landwright.Game;
import dev.landwright.Landwright;
import dev.landwright.Move;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.dossier.Overview;
import dev.landwright.gridart.CitadelText;
import dev.landwright.play.Route;
import dev.landwright.problem.Numbers;
import dev.landwright.problem.ProblemException;
import dev.landwright.problem.Suggestions;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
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

    public Game game() {
        return game;
    }

    public boolean isOver() {
        return over;
    }

    public String greeting() {
        return look(game.here()) + "\nType a number to do it, or \"help\".\n";
    }

    public String prompt() {
        return game.dossier(viewed).name() + (viewed.equals(game.here()) ? "" : " (from afar)") + ", tick "
                + game.overview().tick() + "> ";
    }

    /** What may follow the given first word, or the commands if there is none yet. */
    public List<String> completions(String first) {
        Stream<String> places = game.knownLocations().stream().map(KnownLocation::name);
        return switch (first.toLowerCase(Locale.ROOT)) {
            case "" -> Order.words();
            case "go", "hurry", "route" -> places.toList();
            case "look" ->
                Stream.concat(places, game.dossier(viewed).visibleFeatureIds().stream())
                        .toList();
            case "do", "why" ->
                game.activities(viewed).stream()
                        .map(Activity::activityId)
                        .distinct()
                        .toList();
            case "give" ->
                game.overview().holdings().stream().map(Overview.Holding::id).toList();
            default -> List.of();
        };
    }

    /** A mistake is answered like anything else, and changes nothing. */
    public String answer(String line) {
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
    public String leave() {
        String said = savesOnLeaving ? save("") : "";
        over = true;
        return said;
    }

    private String obey(Order order, String rest) {
        return switch (order) {
            case DO -> perform(activity(order, rest));
            case AGAIN ->
                perform(Optional.ofNullable(last)
                        .orElseThrow(() -> new ProblemException("You have done nothing yet.")));
            case WHY ->
                rest.isEmpty()
                        ? DossierText.activities(game.dossier(viewed), true)
                        : DossierText.detail(activity(order, rest));
            case LOOK -> lookAt(rest);
            case MAP -> DossierText.map(game.knownLocations(), game.here());
            case GO -> travel(place(order, rest), Route.Preference.SAFEST);
            case HURRY -> travel(place(order, rest), Route.Preference.QUICKEST);
            case ROUTE ->
                route("Safest", place(order, rest), Route.Preference.SAFEST)
                        + route("Quickest", place(order, rest), Route.Preference.QUICKEST);
            case WAIT ->
                make(game.advance(
                        rest.isEmpty()
                                ? 1
                                : Optional.ofNullable(Ints.tryParse(rest)).orElseThrow(order::misused)));
            case ME -> DossierText.character(game.overview());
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
        return DossierText.place(dossier) + "\n" + DossierText.activities(dossier, false);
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
                .orElseGet(() -> look(what.isEmpty() ? game.here() : place(Order.LOOK, what)));
    }

    private String place(Order order, String typed) {
        if (typed.isEmpty()) {
            throw order.misused();
        }
        List<KnownLocation> known = game.knownLocations();
        List<String> ids = known.stream()
                .filter(each ->
                        each.name().equalsIgnoreCase(typed) || each.locationId().equalsIgnoreCase(typed))
                .map(KnownLocation::locationId)
                .toList();
        if (ids.size() != 1) {
            throw new ProblemException(
                    ids.isEmpty()
                            ? "You know no place \"" + typed + "\"."
                                    + Suggestions.hint(
                                            typed,
                                            known.stream()
                                                    .map(KnownLocation::name)
                                                    .toList())
                            : "Several places are called \"" + typed + "\". Give one of their ids: "
                                    + String.join(", ", ids) + ".");
        }
        return ids.get(0);
    }

    private Activity activity(Order order, String typed) {
        List<Activity> all = game.dossier(viewed).allActivities();
        Integer number = Ints.tryParse(typed);
        List<Activity> meant = IntStream.range(0, all.size())
                .filter(i -> number != null
                        ? number == i + 1
                        : Stream.of(
                                        all.get(i).activityId(),
                                        all.get(i).activityId() + " "
                                                + all.get(i).handle(),
                                        all.get(i).name())
                                .anyMatch(typed::equalsIgnoreCase))
                .mapToObj(all::get)
                .toList();
        if (meant.size() == 1) {
            return meant.get(0);
        }
        if (typed.isEmpty()) {
            throw order.misused();
        }
        throw new ProblemException(
                meant.isEmpty()
                        ? "There is no activity \"" + typed + "\" here."
                                + (number != null
                                        ? " The last is " + all.size() + "."
                                        : Suggestions.hint(typed, completions("do")))
                        : "Say on which Feature: "
                                + meant.stream()
                                        .map(each -> each.activityId() + " " + each.handle())
                                        .collect(joining(", "))
                                + ".");
    }

    private String perform(Activity activity) {
        last = activity;
        return make(game.perform(activity));
    }

    private String make(Move move) {
        return move.refused() ? take(move) : take(move) + "\n" + DossierText.activities(game.dossier(viewed), false);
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

    private String route(String heading, String to, Route.Preference preference) {
        Route route = game.route(to, preference);
        return Words.row(
                        heading,
                        route.locationIds().stream()
                                .map(id -> requireNonNull(game.dossier(id).name()))
                                .toList())
                + Words.row(
                        "",
                        List.of(
                                Math.round(route.distanceMetres() / 1000) + " km",
                                Numbers.count(route.ticks(), "tick"),
                                "least safety " + Words.number(route.leastSafety())))
                + route.blockers().stream()
                        .map(blocker -> Words.row("", List.of("x " + blocker.text())))
                        .collect(joining());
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
                completions("give").stream()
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
