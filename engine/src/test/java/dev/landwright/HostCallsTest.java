package dev.landwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.landwright.pack.play.Handling;
import dev.landwright.play.Event;
import dev.landwright.play.Opening;
import dev.landwright.play.Route;
import dev.landwright.problem.ProblemException;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a host may rely on when it calls the engine. */
class HostCallsTest {

    private static final ObjectMapper PLAIN = new ObjectMapper();

    @Test
    void eventsKeepTheirTypeInAListAndAreReadBack() throws IOException {
        Game game = Vale.start().play();
        List<Event> events = Vale.finish(
                        game, Vale.find(game, "L0", "LookAround").orElseThrow())
                .events();

        String json = PLAIN.writeValueAsString(events);

        assertThat(PLAIN.readTree(json).findValuesAsText("type"))
                .hasSameSizeAs(events)
                .contains("Completed", "KnowledgeRaised");
        assertThat(PLAIN.readValue(json, Event[].class)).containsExactlyElementsOf(events);
        assertThat(PLAIN.writeValueAsString(new Event.Arrived("L0", "Here", "hero")))
                .isEqualTo("{\"type\":\"Arrived\",\"locationId\":\"L0\",\"name\":\"Here\",\"characterId\":\"hero\"}");
    }

    @Test
    void everyKindOfEventCanBeRead() {
        assertThat(Stream.of(Event.class.getAnnotation(JsonSubTypes.class).value())
                        .<Class<?>>map(JsonSubTypes.Type::value))
                .containsExactlyInAnyOrder(Event.class.getPermittedSubclasses());
    }

    @Test
    void anOpeningNamesOnlyWhatDiffers() {
        Game game = Vale.VALENAR.newGame(
                new Vale(3).world(),
                Opening.USUAL.withCharacterAt("L2").withHolding("timber", 20).withCore("L0"));

        assertThat(game.here()).isEqualTo("L2");
        assertThat(game.overview().coreLocationId()).isEqualTo("L0");
        assertThat(game.overview().holdings()).anyMatch(each -> each.id().equals("timber") && each.amount() == 20);
        assertThat(game.citadel()).isPresent();
    }

    @Test
    void aNullInAnOpeningIsAsUsualOrIsNamed() {
        assertThat(new Opening(null, null, null, null, null)).isEqualTo(Opening.USUAL);
        assertThat(new Opening.OfFeature(null, null, null, null).handling()).isEqualTo(Handling.UNHANDLED);
        assertThatThrownBy(() -> Opening.USUAL.withLocation("L1", null))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("a null under locations: L1");
    }

    @Test
    void nothingThatLeavesCanChangeAGame() throws ReflectiveOperationException {
        Game game = Vale.afterFounding();
        String before = Vale.saved(game);
        game.citadel().orElseThrow().document().removeAll();
        Move move = game.travel("L1", Route.Preference.SAFEST).andWait();

        for (Object given : List.of(
                game.overview(),
                game.knownLocations(),
                game.dossier("L0"),
                game.activities("L0"),
                game.notes(),
                game.route("L1", Route.Preference.SAFEST),
                game.citadel().orElseThrow().view(),
                game.citadel().orElseThrow().expedition(),
                game.citadel().orElseThrow().caps(),
                move.events(),
                game.perform("L0", "Fly", "").blockers(),
                Vale.SMALL,
                Vale.open(Vale.VALENAR, Vale.saved(Vale.VALENAR.newGame(Vale.SMALL)))
                        .playthrough()
                        .world())) {
            assertUnmodifiable(given, given.getClass().getSimpleName());
        }
        assertThat(Vale.saved(game)).isEqualTo(before);
    }

    private static void assertUnmodifiable(Object value, String path) throws ReflectiveOperationException {
        if (value instanceof Map<?, ?> map) {
            assertUnmodifiable(map.values(), path);
        } else if (value instanceof Collection<?> items) {
            for (Object item : items.stream().limit(3).toList()) {
                assertUnmodifiable(item, path + "[]");
            }
            if (!items.isEmpty()) {
                assertThat(catchThrowable(items::clear)).as(path).isInstanceOf(UnsupportedOperationException.class);
            }
        } else if (value instanceof Record) {
            for (RecordComponent part : value.getClass().getRecordComponents()) {
                assertThat(part.getType().isArray())
                        .as(path + "." + part.getName())
                        .isFalse();
                assertUnmodifiable(part.getAccessor().invoke(value), path + "." + part.getName());
            }
        }
    }
}
