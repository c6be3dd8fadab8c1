package dev.landwright.studio;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.landwright.cli.Main;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a game server does through {@code landwright serve}: factions, edits, its own facts and small saves. */
class HostTest {
    private static final String SECRETS = """
            parameters:
              dread: {description: How heavy omens are., min: 0, max: 99, default: 41}
            play:
              holdings:
                infamy: {name: Infamy, secret: true, forHost: true, start: 7}
              signals:
                omen: {values: [weight]}
              triggers:
                Portent: {name: Portent, every: 5, effects: {signals: {omen: {weight: dread}}}}
            """;

    private static Studio server;
    private static Client api;
    private static JsonNode world;
    private static String far;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        ModFolder.in(folder).save("catalogs/secrets.yaml", SECRETS);
        server = Studio.serve(new Studio.Options(folder, null, null, 200, 0, 32), Throwable::printStackTrace);
        api = new Client(server);
        world = api.get("world");
        String game = "games/" + api.post("games", "{}").get("gameId").asText();
        List<String> known = api.get(game).get("knownLocations").findValuesAsText("locationId");
        List<String> withFeatures = world.get("features").findValuesAsText("locationId");
        far = world.get("locations")
                .valueStream()
                .sorted(Comparator.comparingDouble(
                        each -> -each.at("/facts/claimability").asDouble()))
                .map(each -> each.get("locationId").asText())
                .filter(id -> withFeatures.contains(id) && !known.contains(id))
                .findFirst()
                .orElseThrow();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static String rivals() throws Exception {
        String sides = "{'sides': [{'factionId': 'red', 'characterIds': ['ann', 'al']},"
                + " {'factionId': 'blue', 'characterIds': ['bo'], 'opening': {'at': '" + far
                + "', 'holdings': {'coin': 9}}}]}";
        return "games/" + api.post("games", sides).get("gameId").asText();
    }

    @Test
    void eachCharacterHasItsOwnViewAndNoneIsGivenByDefault() throws Exception {
        String game = rivals();

        assertThat(api.get(game + "/dossier?character=bo").get("locationId").asText())
                .isEqualTo(far);
        assertThat(api.get(game + "/activities?character=bo").findValuesAsText("locationId"))
                .containsOnly(far);
        assertThat(api.get(game + "?character=al").at("/overview/characters").findValuesAsText("characterId"))
                .containsExactly("al", "ann");
        assertThat(api.get(game + "/truth").get("characters"))
                .hasToString("{\"al\":\"red\",\"ann\":\"red\",\"bo\":\"blue\"}");
        for (String view : List.of("", "/dossier", "/activities", "/map", "/citadel", "/route?location=" + far)) {
            assertThat(api.send("GET", game + view, "").problem()).startsWith("400 This game has several factions");
        }
        assertThat(api.send("POST", game + "/advance", "{\"ticks\": 1}").status())
                .isEqualTo(400);
    }

    @Test
    void aPointLeadsOnlyToWhatItsFactionKnows() throws Exception {
        JsonNode point = world.get("features")
                .valueStream()
                .filter(each -> each.get("locationId").asText().equals(far))
                .findFirst()
                .orElseThrow()
                .get("point");
        String at = rivals() + "/at?x=" + point.get(0) + "&y=" + point.get(1);

        assertThat(api.get(at + "&character=bo").get("locationId").asText()).isEqualTo(far);
        assertThat(api.send("GET", at + "&character=ann", "").status()).isEqualTo(404);
    }

    @Test
    void aFactionsAnswersAreTheSameWhateverARivalDidOutOfSight() throws Exception {
        String quiet = rivals();
        String busy = rivals();
        JsonNode report = api.post(
                busy + "/edit?character=bo",
                "{'edits': [{'effects': {'control': 'Claimed', 'gives': {'coin': 3, 'infamy': 1}}}]}");

        assertThat(report.at("/factions/blue/events").findValuesAsText("type"))
                .contains("ControlGained", "HoldingChanged");
        assertThat(report.at("/factions/blue/changes").findValuesAsText("locationId"))
                .contains(far);
        assertThat(report.at("/factions/red")).hasToString("{\"events\":[],\"lines\":[],\"changes\":[]}");
        assertThat(api.post(busy + "/advance?character=ann", "{'ticks': 5}"))
                .isEqualTo(api.post(quiet + "/advance?character=ann", "{'ticks': 5}"));
        assertThat(api.get(busy + "?character=ann")).isEqualTo(api.get(quiet + "?character=ann"));
        assertThat(api.get(busy + "/truth/location?location=" + far)
                        .get("ownerId")
                        .asText())
                .isEqualTo("blue");
    }

    @Test
    void signalsAndSecretsAreInTheHostsPartAlone() throws Exception {
        String game = rivals();
        String overdraft = "{'holding': 'infamy', 'amount': -8}";

        assertThat(api.post(game + "/advance?character=bo", "{'ticks': 5}").toString())
                .doesNotContain("omen", "infamy");
        JsonNode host = api.post(game + "/advance?host=true", "{'ticks': 5}").get("host");
        assertThat(host.get("revision").asInt()).isEqualTo(2);
        assertThat(host.get("signals").toString()).contains("\"omen\"", "\"weight\":41");
        assertThat(host.get("factions").toString()).contains("red", "blue").doesNotContain("omen");

        JsonNode refused = api.post(game + "/grant?character=bo&host=true", overdraft);
        assertThat(refused.get("refused") + " " + refused.get("blockers")).isEqualTo("true []");
        assertThat(refused.at("/host/blockers/0/actual").asText()).isEqualTo("7");
        assertThat(api.get(game + "/truth?character=bo").at("/holdings/infamy").asInt())
                .isEqualTo(7);
    }

    @Test
    void editsAndTheHostsKeysAreOneMove() throws Exception {
        String game = rivals();
        String burn = "{'locationId': '" + far + "', 'effects': {'sets': {'fertility': 1.5}}}";
        String place = game + "/truth/location?location=" + far;
        JsonNode before = api.get(place);

        assertThat(api.send("POST", game + "/edit", "{\"edits\": [{\"effects\": {\"gives\": {\"coin\": 1}}}]}")
                        .problem())
                .startsWith("400 It matters who makes these edits");
        JsonNode refused = api.post(
                game + "/edit?character=ann",
                "{'hostData': {'turn': 1}, 'edits': [" + burn + ", {'effects': {'gives': {'coin': -1}}}]}");
        assertThat(refused.get("refused").asBoolean()).isTrue();
        assertThat(api.get(place)).isEqualTo(before);
        assertThat(api.get(game + "/truth").get("hostData")).isEmpty();

        api.post(game + "/edit", "{'hostData': {'turn': 1}, 'edits': [" + burn + "]}");
        assertThat(api.get(place).at("/facts/fertility").asDouble()).isEqualTo(1.5);
        assertThat(api.get(game + "/truth").get("hostData")).hasToString("{\"turn\":1}");
    }

    @Test
    void aHandleLeadsToTheIdThatAnEditTakes() throws Exception {
        String game = rivals();
        String place = game + "/truth/location?character=bo";
        String id = api.get(place).get("features").fieldNames().next();
        api.post(
                game + "/edit?character=bo",
                "{'edits': [{'featureId': '" + id + "', 'effects': {'discovery': 'Surveyed'}}]}");

        String handle = api.get(game + "/dossier?character=bo")
                .get("features")
                .valueStream()
                .filter(each -> each.get("discoveryState").asText().equals("Surveyed"))
                .findFirst()
                .orElseThrow()
                .get("handle")
                .asText();
        assertThat(api.get(place).at("/featureIds/" + handle).asText()).isEqualTo(id);
    }

    @Test
    void aStateOpensAgainstItsOwnWorldAlone() throws Exception {
        String game = rivals();
        api.post(game + "/edit", "{'hostData': {'gold': 0.10000000000000000000010, 'none': null}}");
        api.post(game + "/advance?character=bo", "{'ticks': 7}");
        String state = api.send("GET", game + "/state", "").text();
        assertThat(api.get(game + "/world")).isEqualTo(world);

        api.send("POST", "games", "{\"gameId\": \"kept\", \"storedWorld\": " + world + ", \"state\": " + state + "}");

        assertThat(api.send("GET", "games/kept/state", "").text()).isEqualTo(state);
        assertThat(api.send("GET", "games/kept/truth", "").text())
                .contains("\"hostData\":{\"gold\":0.10000000000000000000010,\"none\":null}");
        assertThat(api.get("games/kept/dossier?character=bo")).isEqualTo(api.get(game + "/dossier?character=bo"));
        assertThat(api.send("POST", "games", "{\"seed\": 2, \"state\": " + state + "}")
                        .problem())
                .startsWith("422 This is the state of a game in another world");
    }

    @Test
    void aGameKeepsItsParametersThroughAState() throws Exception {
        api.post("games", "{'gameId': 'dire', 'set': {'dread': 90}}");
        String state = api.send("GET", "games/dire/state", "").text();
        String stored = api.send("GET", "games/dire/world", "").text();

        api.send("POST", "games", "{\"gameId\": \"again\", \"storedWorld\": " + stored + ", \"state\": " + state + "}");

        assertThat(api.post("games/again/advance?host=true", "{'ticks': 5}")
                        .at("/host/signals/0/values/weight")
                        .asInt())
                .isEqualTo(90);
        assertThat(api.send("POST", "games", "{\"state\": " + state + "}").problem())
                .startsWith("422 This is the state of a game in another world");
    }

    @Test
    void oneCharacterMayHaveAnOpening() throws Exception {
        JsonNode begun = api.post("games", "{'opening': {'core': '" + far + "', 'at': '" + far + "'}}");

        assertThat(begun.at("/overview/coreLocationId").asText()).isEqualTo(far);
        assertThat(api.get("games/" + begun.get("gameId").asText() + "/citadel").get("plots"))
                .isNotEmpty();
    }

    @Test
    void thereIsNoPageAndNoWatching() throws Exception {
        assertThat(api.unchecked(api.request(""), HttpResponse.BodyHandlers.discarding())
                        .statusCode())
                .isEqualTo(404);
        assertThat(api.get("pack").get("watched").asBoolean()).isFalse();
    }

    @Test
    void aBrokenPackIsNotServed(@TempDir Path folder) throws IOException {
        ModFolder.in(folder).save(ModFolder.RULES, ModFolder.forbidding("NoSuchThing", "fertility > 1"));
        StringWriter err = new StringWriter();

        int exitCode = Main.run(
                new PrintWriter(new StringWriter()),
                new PrintWriter(err),
                "serve",
                "--port",
                "0",
                "--pack",
                folder.toString());

        assertThat(exitCode).isEqualTo(1);
        assertThat(err.toString()).contains("mod.drl", "NoSuchThing");
    }
}
