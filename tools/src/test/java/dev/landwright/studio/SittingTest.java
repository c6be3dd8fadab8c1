package dev.landwright.studio;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** What the Play and Citadel tabs ask of the server. */
class SittingTest {
    private static final Studio STUDIO =
            Studio.start(new Studio.Options(null, null, null, 200, 0, 32), Throwable::printStackTrace);
    private static final Client API = new Client(STUDIO);

    @AfterAll
    static void stop() {
        STUDIO.close();
    }

    private static String begin(String body) throws Exception {
        return "games/" + API.post("games", body).get("gameId").asText();
    }

    private static List<String> flagsOf(String game) throws Exception {
        return API.get(game + "/sitting")
                .propertyStream()
                .filter(each -> each.getValue().booleanValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    @Test
    void undoAndRedoStepThroughTheMovesAndTheirJournal() throws Exception {
        String game = begin("{}");
        JsonNode first = API.get(game + "/dossier");
        assertThat(flagsOf(game)).isEmpty();
        assertThat(API.send("POST", game + "/undo", "").problem()).isEqualTo("409 There is no move to undo.");

        API.post(game + "/edit", "{'edits': [{'effects': {'knowledge': 'Surveyed'}}]}");
        JsonNode second = API.get(game + "/dossier");
        assertThat(API.get(game + "/journal").toString())
                .contains("(" + first.get("name").asText() + ")")
                .doesNotContain(first.get("locationId").asText());

        assertThat(API.send("POST", game + "/undo", "", "If-Match", "0").reason())
                .isEqualTo("412 STALE_REVISION");
        assertThat(API.send("POST", game + "/undo", "", "If-Match", "1").header("ETag"))
                .isEqualTo("\"2\"");
        assertThat(API.get(game + "/dossier")).isEqualTo(first).isNotEqualTo(second);
        assertThat(API.get(game + "/journal")).isEmpty();

        API.send("POST", game + "/redo", "");
        assertThat(API.get(game + "/dossier")).isEqualTo(second);

        API.send("POST", game + "/undo", "");
        API.post(game + "/advance", "{'ticks': 1}");
        assertThat(flagsOf(game)).containsExactly("unsaved", "canUndo");
    }

    @Test
    void theStartsOfAWorldAreCounted() throws Exception {
        assertThat(API.get("starts").asInt()).isEqualTo(1);
        assertThat(API.get("starts?locations=1200&starts=2").asInt()).isEqualTo(2);
    }

    @Test
    void aSaveIsOfTheRevisionThatWasAskedFor() throws Exception {
        String game = begin("{}");
        API.post(game + "/advance", "{'ticks': 1}");

        assertThat(API.send("GET", game + "/save", "", "If-Match", "0").reason())
                .isEqualTo("412 STALE_REVISION");
        assertThat(flagsOf(game)).contains("unsaved");
        assertThat(API.send("GET", game + "/save", "", "If-Match", "1").status())
                .isEqualTo(200);
        assertThat(flagsOf(game)).containsExactly("canUndo");
    }

    @Test
    void factsAcrossTheMapAreThoseOfTheDossiers() throws Exception {
        String game = begin("{}");
        API.post(game + "/edit", "{'edits': [{'effects': {'knowledge': 'Surveyed'}}]}");
        Map<String, Map<String, JsonNode>> known = new TreeMap<>();
        for (String id : API.get(game).get("knownLocations").findValuesAsText("locationId")) {
            API.get(game + "/dossier?location=" + id)
                    .get("facts")
                    .forEachEntry((fact, value) ->
                            known.computeIfAbsent(fact, key -> new TreeMap<>()).put(id, value));
        }

        assertThat(API.get(game + "/facts").get("facts").findValuesAsText("id"))
                .containsExactlyElementsOf(known.keySet());
        for (String fact : List.of("slopeAvg", "fertility", "orePotential", "noSuchFact")) {
            assertThat(API.get(game + "/facts?fact=" + fact).get("values"))
                    .as(fact)
                    .isEqualTo(Client.JSON.valueToTree(known.getOrDefault(fact, Map.of())));
        }
    }
}
