package dev.landwright.translate;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.Reflection;
import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.citadel.CitadelView;
import dev.landwright.citadel.Steward;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.FeatureDossier;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.gridart.CitadelText;
import dev.landwright.language.TextKind;
import dev.landwright.language.text.Translation;
import dev.landwright.location.Crossing;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.play.ActivitySource;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.ModifierScope;
import dev.landwright.play.Edit;
import dev.landwright.play.Event;
import dev.landwright.player.AutoPlayer;
import dev.landwright.player.DossierText;
import dev.landwright.player.EventText;
import dev.landwright.player.Policy;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The pseudo-language has no letter of ASCII, so any that a player is shown has escaped translation. */
class PseudoGameTest {
    private static final Translation WORDS = Pseudo.ENGINE.language(Pseudo.TAG);
    private static final Pattern WORD = Pattern.compile("[A-Za-z][A-Za-z0-9]*");

    /** For programs alone, as is each component whose name ends in Id or Ids. Words stand beside them where a player needs any. */
    private static final Set<String> IDS =
            Set.of("id", "handle", "holding", "site", "designation", "comparison", "code", "needed", "actual");

    /** Ids that a player is shown, by the name that one lookup gives. For a map, they are its keys. Every other text is words. */
    private static final Map<String, TextKind> LOOKED_UP = Map.ofEntries(
            Map.entry("knowledgeState", TextKind.STATE),
            Map.entry("from", TextKind.STATE),
            Map.entry("to", TextKind.STATE),
            Map.entry("tags", TextKind.TAG),
            Map.entry("fact", TextKind.FACT),
            Map.entry("facts", TextKind.FACT),
            Map.entry("knownFacts", TextKind.FACT),
            Map.entry("unknowns", TextKind.FACT),
            Map.entry("data", TextKind.DATA),
            Map.entry("family", TextKind.ACTIVITY_FAMILY),
            Map.entry("group", TextKind.HOLDING_GROUP),
            Map.entry("brings", TextKind.HOLDING),
            Map.entry("channel", TextKind.CHANNEL));

    /** Any other enum is a state, but for the two kinds that only tell a program how to read their record. */
    private static final Map<Class<?>, TextKind> ENUMS = Map.of(
            LocationKind.class, TextKind.LOCATION_KIND,
            Crossing.class, TextKind.CROSSING,
            ActivitySource.class, TextKind.ACTIVITY_SOURCE,
            ModifierScope.class, TextKind.MODIFIER_SCOPE);

    /** The ids of places, and the made-up words in their names. */
    private static final Set<String> PROPER = Pseudo.WORLD.locations().stream()
            .flatMap(place -> Stream.concat(Stream.of(place.id()), words(place.name())))
            .filter(word -> WORDS.names(TextKind.PLACE).keySet().stream()
                    .flatMap(PseudoGameTest::words)
                    .noneMatch(word::equals))
            .collect(Collectors.toSet());

    private final Set<String> escaped = new TreeSet<>();
    private final Set<Object> seen = new HashSet<>();

    @Test
    void aWholeGameShowsNoUntranslatedWord() throws ReflectiveOperationException {
        Game start = Pseudo.ENGINE.newGame(Pseudo.WORLD);
        AutoPlayer.Result won = AutoPlayer.play(watched(start), Policy.CAREFUL, AutoPlayer.Until.ENDING);
        AutoPlayer.Result lost = AutoPlayer.play(watched(start), Policy.IDLE, AutoPlayer.Until.ENDING);
        Game claimed = watched(start)
                .edit(Edit.at(start.here()).control(ControlState.CLAIMED).shift("corruption", 30))
                .game();
        claimed.edit(Edit.at(start.here()).control(ControlState.UNCLAIMED));
        claimed.perform(start.here(), "EstablishCore", "");
        claimed.grant("timber", -900);
        lost.game().perform(lost.game().activities(start.here()).get(0));
        won.game().knownLocations().forEach(place -> won.game().dossier(place.locationId()));
        CitadelView citadel = Steward.develop(
                        won.game().in(Pseudo.TAG).citadel().orElseThrow(), 2)
                .view();
        String drawn = CitadelText.of(
                citadel, requireNonNull(Pseudo.ENGINE.pack().catalog().citadel()), WORDS);
        show(drawn.replaceAll("\\b[A-Za-z]{2}\\d?\\b(?=[ │])", ""), "the citadel, but for the symbols of buildings");

        assertThat(escaped).isEmpty();
        assertThat(won.won()).isTrue();
        assertThat(lost.game().overview().ending()).isNotNull();
        assertThat(seen.stream()
                        .filter(Event.class::isInstance)
                        .map(Object::getClass)
                        .distinct())
                .hasSizeGreaterThanOrEqualTo(13);
        assertThat(seen)
                .hasAtLeastOneElementOfType(FeatureDossier.class)
                .hasAtLeastOneElementOfType(LocationDossier.Site.class);
    }

    @Test
    void theWalkFindsWhatIsNotTranslated() throws ReflectiveOperationException {
        Game game = Pseudo.ENGINE.newGame(Pseudo.WORLD);
        walk(game.dossier(game.here()), "", "");
        assertThat(escaped)
                .anyMatch(found -> found.startsWith("Activity.name"))
                .anyMatch(found -> found.startsWith("Blocker.text"));
    }

    /** Each call is also made in the pseudo-language, and all that it gives is walked. */
    private Game watched(Game game) {
        return Reflection.newProxy(Game.class, (proxy, method, arguments) -> {
            Object result = method.invoke(game, arguments);
            if (result instanceof Move move) {
                Move translated = (Move) method.invoke(game.in(Pseudo.TAG), arguments);
                walk(
                        List.of(
                                translated.events(),
                                translated.blockers(),
                                translated.eventsByFaction().values()),
                        "",
                        "");
                new EventText(WORDS).lines(translated.events()).forEach(line -> show(line, "an event's line"));
                return new Move(
                        watched(move.game()), move.ticks(), move.events(), move.blockers(), List.of(), Map.of(), game);
            }
            if (Set.of("overview", "knownLocations", "dossier", "activities", "route")
                            .contains(method.getName())
                    && seen.add(result)) {
                walk(method.invoke(game.in(Pseudo.TAG), arguments), "", "");
            }
            return result;
        });
    }

    private void walk(@Nullable Object value, String owner, String component) throws ReflectiveOperationException {
        String where = owner + "." + component;
        if (value instanceof Collection<?> items) {
            for (Object item : items) {
                walk(item, owner, component);
            }
        } else if (value instanceof Map<?, ?> map) {
            walk(List.of(map.keySet(), map.values()), owner, component);
        } else if (value instanceof FeatureDossier.Risk risk && risk.kind() == FeatureDossier.Risk.Kind.SPREADS) {
            show(WORDS.name(TextKind.FACT, risk.subject()), where);
        } else if (value instanceof Record record && seen.add(record)) {
            for (RecordComponent each : record.getClass().getRecordComponents()) {
                walk(each.getAccessor().invoke(record), record.getClass().getSimpleName(), each.getName());
            }
            if (record instanceof LocationDossier dossier) {
                show(new DossierText(WORDS).whole(dossier), "a dossier's text");
                dossier.features()
                        .forEach(feature -> show(new DossierText(WORDS).feature(feature), "a Feature's text"));
            }
        } else if (value instanceof Enum<?> choice
                && !(value instanceof Activity.Outcome.Kind || value instanceof FeatureDossier.Risk.Kind)) {
            show(WORDS.name(ENUMS.getOrDefault(choice.getDeclaringClass(), TextKind.STATE), choice), where);
        } else if (value instanceof String text && !IDS.contains(component) && !component.matches(".*Ids?")) {
            TextKind kind = LOOKED_UP.get(component);
            show(kind == null ? text : WORDS.name(kind, text), where);
        }
    }

    /** A handle such as f1, and the x of a factor or of a blocked line, are no words. */
    private void show(String text, String where) {
        words(text)
                .filter(word -> !PROPER.contains(word) && !word.matches("[a-z]\\d+|x"))
                .forEach(word -> escaped.add(where + ": " + word));
    }

    private static Stream<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group);
    }
}
