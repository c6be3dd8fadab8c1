package dev.landwright.studio;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.landwright.WorldRequest;
import dev.landwright.dossier.Activity;
import dev.landwright.engine.Engine;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.Discovery;
import dev.landwright.placement.Feature;
import dev.landwright.world.World;
import dev.landwright.world.WorldDocument;
import java.io.ByteArrayOutputStream;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApiTest {
    private static final int LOCATIONS = Founding.LOCATIONS;
    private static final Engine ENGINE = Engine.builtIn();
    private static final World WORLD = ENGINE.generate(
                    WorldRequest.defaults().withSeed(1).withLocations(LOCATIONS))
            .world();
    private static final Studio STUDIO =
            Studio.start(new Studio.Options(null, null, null, LOCATIONS, 0, 100), Throwable::printStackTrace);
    private static final Client API = new Client(STUDIO);

    @AfterAll
    static void stop() {
        STUDIO.close();
    }

    private static String begin() throws Exception {
        return "games/" + API.post("games", "{'seed': 1}").get("gameId").asText();
    }

    @Test
    void theDocumentHasExactlyTheRoutes() {
        assertThat(Client.DOCUMENT
                        .get("paths")
                        .propertyStream()
                        .flatMap(path -> path.getValue()
                                .propertyStream()
                                .map(method -> method.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey())))
                .containsExactlyInAnyOrderElementsOf(STUDIO.apiRoutes());
    }

    /** A misspelt name in openapi.yaml, or one that a record has lost, would leave words with no type. */
    @Test
    void everySchemaIsTypedAndInUse() {
        JsonNode schemas = Client.DOCUMENT.at("/components/schemas");
        schemas.forEachEntry((name, schema) -> {
            assertThat(schema.has("type") || schema.has("oneOf")).as(name).isTrue();
            schema.path("properties")
                    .forEachEntry((key, value) -> assertThat(value.fieldNames())
                            .toIterable()
                            .as("%s.%s", name, key)
                            .containsAnyOf("type", "$ref", "oneOf"));
            schema.path("required")
                    .forEach(key -> assertThat(schema.get("properties").has(key.asText()))
                            .as("%s.%s", name, key)
                            .isTrue());
        });
        assertThat(Client.DOCUMENT.findValuesAsText("$ref").stream()
                        .filter(place -> place.contains("/schemas/"))
                        .map(place -> place.replaceFirst(".*/", ""))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(schemas::fieldNames);
        assertThat(Client.DOCUMENT.findParents("type"))
                .filteredOn(schema -> schema.get("type").asText().equals("object"))
                .allMatch(schema -> schema.has("properties") || schema.has("additionalProperties"));
    }

    @Test
    void aWorldIsByteForByteThatOfTheEngine() throws Exception {
        ByteArrayOutputStream expected = new ByteArrayOutputStream();
        WorldDocument.write(WORLD, expected);

        assertThat(API.send("GET", "world?world=continent&seed=1&locations=" + LOCATIONS, "")
                        .text())
                .isEqualTo(expected.toString(StandardCharsets.UTF_8));
        assertThat(API.get("worlds")).hasToString("[\"continent\"]");
    }

    @Test
    void thePackAndTheDocumentAreServed() throws Exception {
        assertThat(API.get("pack").get("contentHash").asText())
                .isEqualTo(ENGINE.pack().contentHash());
        assertThat(API.send("GET", "openapi.yaml", "").text()).startsWith("openapi: 3.1");
        try (Stream<String> events = API.unchecked(
                        API.request("api/pack/events").header("Accept", "text/event-stream"),
                        HttpResponse.BodyHandlers.ofLines())
                .body()) {
            assertThat(events.filter(line -> line.startsWith("data:"))
                            .findFirst()
                            .orElseThrow())
                    .contains(ENGINE.pack().contentHash());
        }
    }

    @Test
    void theMapAndTheInspectorAgreeWithTheWorld() throws Exception {
        Feature feature = WORLD.features().get(0);
        int index = Topology.of(WORLD.locations()).indexOf(feature.locationId());
        String template = "template=" + feature.templateId();
        String location = "location=" + feature.locationId();

        assertThat(API.get("world/shapes").at("/locations/" + index + "/id").asText())
                .isEqualTo(feature.locationId());
        assertThat(API.get("world/map")
                        .at("/locations/" + index + "/derivedClass")
                        .asText())
                .isEqualTo(WORLD.locations().get(index).derivedClass());
        assertThat(API.get("world/fact?fact=fertility").get(index).asDouble())
                .isEqualTo(WORLD.locations().get(index).fact("fertility"));
        assertThat(API.get("world/prospects?" + template)
                        .at("/outcomes/" + index)
                        .asText())
                .isEqualTo("placed");
        assertThat(API.get("world/location?" + location).findValuesAsText("id")).contains(feature.id());
        assertThat(API.get("world/explain/templates").findValuesAsText("templateId"))
                .contains(feature.templateId());
        assertThat(API.get("world/explain/template?" + template).get("placed").findValuesAsText("locationId"))
                .contains(feature.locationId());
        assertThat(API.get("world/explain/location?" + location).get("name").asText())
                .isEqualTo(WORLD.locations().get(index).name());
        assertThat(API.get("world/explain/feature?" + template + "&" + location)
                        .get("outcome")
                        .asText())
                .isEqualTo("placed");
        assertThat(API.get("world/rivers").get(0).asText()).startsWith("M");
        assertThat(API.send("GET", "world/relief", "").text()).contains("PNG");
    }

    @Test
    void aPointLeadsToItsLocation() throws Exception {
        Feature feature = WORLD.features().get(0);

        assertThat(API.get("world/at?x=" + feature.point().x() + "&y="
                                + feature.point().y())
                        .get("locationId")
                        .asText())
                .isEqualTo(feature.locationId());
        assertThat(API.send("GET", "world/at?x=-1&y=5", "").status()).isEqualTo(404);
        assertThat(API.send("GET", "world/at?x=NaN&y=5", "").text()).contains("Give a number of metres.");
    }

    @Test
    void aHostFoundsTheCoreSavesAndBuilds() throws Exception {
        Founding founding = Founding.under(ENGINE);
        String game = "games/"
                + API.post("games", "{'seed': " + founding.seed() + "}")
                        .get("gameId")
                        .asText();
        assertThat(API.send("GET", game + "/citadel", "").problem()).startsWith("404 This game has no citadel");
        for (String name : founding.activities()) {
            JsonNode next = API.get(game + "/dossier")
                    .get("activities")
                    .valueStream()
                    .flatMap(JsonNode::valueStream)
                    .filter(each -> each.get("available").asBoolean()
                            && each.get("name").asText().equals(name))
                    .findFirst()
                    .orElseThrow();
            JsonNode moved = API.post(
                    game + "/perform",
                    "{'activityId': " + next.get("activityId") + ", 'handle': " + next.get("handle")
                            + ", 'andWait': true}");
            assertThat(moved.get("refused").asBoolean()).isFalse();
        }
        JsonNode building = API.get(game + "/citadel").at("/buildings/0");
        String upgrade = "{\"action\": \"UPGRADE_BUILDING\", \"at\": {\"x\": " + building.get("x") + ", \"y\": "
                + building.get("y") + "}}";
        assertThat(API.send("POST", game + "/citadel", upgrade, "If-Match", "\"0\"")
                        .reason())
                .isEqualTo("412 STALE_REVISION");
        JsonNode tried = API.post(game + "/citadel?dryRun=true", upgrade);
        JsonNode built = API.send("POST", game + "/citadel", upgrade, "Idempotency-Key", "up")
                .json();
        assertThat(API.send("POST", game + "/citadel", upgrade, "Idempotency-Key", "up")
                        .json())
                .isEqualTo(built)
                .isEqualTo(tried);
        assertThat(built.at("/buildings/0/level").asInt())
                .isEqualTo(building.get("level").asInt() + 1);

        String save = API.send("GET", game + "/save", "").text();
        String opened =
                "games/" + API.send("POST", "saves", save).json().get("gameId").asText();
        assertThat(API.get(opened + "/citadel")).isEqualTo(built);
        assertThat(API.get(opened + "/dossier")).isEqualTo(API.get(game + "/dossier"));
        assertThat(API.send("POST", "saves", save.substring(0, save.length() / 2))
                        .problem())
                .startsWith("422 This file is damaged");
    }

    @Test
    void aNewGameTellsNothingOfWhatIsUnknown() throws Exception {
        String game = begin();
        JsonNode state = API.get(game);
        List<String> known = state.get("knownLocations").findValuesAsText("locationId");
        StringBuilder told = new StringBuilder(state.toString()).append(API.get(game + "/map"));
        for (String id : known) {
            told.append(API.get(game + "/dossier?location=" + id))
                    .append(API.get(game + "/route?preference=safest&location=" + id));
        }

        assertThat(API.get(game + "/map").at("/shapes/locations").findValuesAsText("id"))
                .hasSizeBetween(2, 20)
                .isEqualTo(known);
        assertThat(told)
                .doesNotContain(WORLD.locations().stream()
                        .filter(location -> !known.contains(location.id()))
                        .map(location -> '"' + location.name() + '"')
                        .toArray(String[]::new));
        assertThat(told)
                .doesNotContain(WORLD.features().stream()
                        .filter(feature -> feature.discovery().compareTo(Discovery.DISCOVERED) < 0
                                && known.contains(feature.locationId()))
                        .map(feature -> feature.templateId())
                        .toArray(String[]::new));
    }

    @Test
    void aRefusedMoveGivesItsBlockersAndChangesNothing() throws Exception {
        String game = begin();
        JsonNode before = API.get(game);
        Activity blocked = ENGINE.newGame(WORLD).activities(WORLD.startLocationId()).stream()
                .filter(each -> !each.available())
                .findFirst()
                .orElseThrow();

        JsonNode moved = API.post(
                game + "/perform",
                "{'activityId': '" + blocked.activityId() + "', 'handle': '" + blocked.handle() + "'}");

        assertThat(moved.get("refused").asBoolean()).isTrue();
        assertThat(moved.at("/blockers/0/text").asText())
                .isEqualTo(blocked.blockers().get(0).text());
        assertThat(API.get(game)).isEqualTo(before);
    }

    @Test
    void travelTakesTheCharacterAndEndingAGameForgetsIt() throws Exception {
        String game = begin();
        JsonNode way = API.get(game + "/dossier")
                .get("approaches")
                .valueStream()
                .filter(each -> each.get("blockers").isEmpty())
                .findFirst()
                .orElseThrow();

        assertThat(API.post(game + "/travel", "{'locationId': " + way.get("locationId") + "}")
                        .at("/overview/locationId"))
                .isEqualTo(way.get("locationId"));
        assertThat(API.send("DELETE", game, "").status()).isEqualTo(204);
        assertThat(API.get("games").toString()).doesNotContain(game.substring("games/".length()));
        assertThat(API.send("GET", game, "").problem()).startsWith("404 There is no game");
    }

    @Test
    void aHostGrantsHoldings() throws Exception {
        JsonNode event = API.post(begin() + "/grant", "{'holding': 'coin', 'amount': 2.5}")
                .at("/events/0");

        assertThat(event.get("type").asText() + " " + event.get("total")).isEqualTo("HoldingChanged 2.5");
    }

    @Test
    void movesFromManyThreadsAllCount() throws Exception {
        String game = begin();
        ExecutorService hosts = Executors.newFixedThreadPool(4);
        for (Future<JsonNode> move : hosts.invokeAll(
                Collections.<Callable<JsonNode>>nCopies(20, () -> API.post(game + "/advance", "{'ticks': 3}")))) {
            assertThat(move.get().get("refused").asBoolean()).isFalse();
        }
        hosts.shutdown();

        assertThat(API.get(game).at("/overview/tick").asInt()).isEqualTo(60);
    }

    @Test
    void aCitadelTravelsInItsDocumentWithTheKeysOfTheHost() throws Exception {
        JsonNode settled = API.post("citadels", "{'seed': 4, 'size': 6, 'shape': 'SPRAWLING'}");
        String document = "{\"gold\": 0.10000000000000000000010,"
                + settled.get("document").toString().substring(1);
        String fog = settled.at("/view/unrevealed/0").toString();

        Client.Answer refused = API.send(
                "POST",
                "citadels/moves",
                "{\"document\": " + document + ", \"move\": {\"action\": \"REMOVE\", \"at\": " + fog + "}}");
        Client.Answer grown = API.send(
                "POST",
                "citadels/moves",
                "{\"document\": " + document + ", \"move\": {\"action\": \"DEVELOP\", \"level\": 3}}");

        assertThat(refused.status() + " " + refused.json().get("reason").asText())
                .isEqualTo("409 FOGGED");
        assertThat(grown.json().at("/view/plots").size())
                .isEqualTo(settled.at("/caps/revealedByLevel/2").asInt());
        assertThat(grown.text()).contains("\"gold\":0.10000000000000000000010");
        assertThat(API.get("citadels/tables").get("shapes").has("SPRAWLING")).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            GET    | world?seed=one            |                     | 400 "seed" cannot be "one". Give a whole number.
            GET    | world?locations=500000    |                     | 422 The studio makes worlds of 1 to 20000 Locations
            GET    | world?world=../rules      |                     | 422 There is no world "../rules". Choose one of: continent.
            GET    | world/fact?fact=fertilty  |                     | 422 There is no fact "fertilty". Did you mean "fertility"?
            GET    | world/prospects           |                     | 400 This request needs "template".
            GET    | nothing                   |                     | 404
            PUT    | games                     |                     | 405
            POST   | games                     | {"sead": 1}         | 400 The body has the key "sead", which is not one of: gameId, locations, opening, seed,
            POST   | games                     | {"seed": 1.5}       | 400 "seed" has a value that it cannot take
            POST   | games                     | {"seed": 1          | 400 The body is not JSON
            POST   | games                     | [1]                 | 400 The body must be one JSON object.
            POST   | games                     | null                | 400
            POST   | saves                     | {"format": "other"} | 422 This is not a landwright-save file
            POST   | citadels                  | {"size": 99}        | 422
            POST   | citadels                  | {"now": 9223372036854775807} | 400 "now" must be within
            POST   | citadels/moves            | {"document": {}}    | 422 This is not a citadel document
            POST   | GAME/advance              | {"ticks": -1}       | 422
            POST   | GAME/advance              |                     | 400 This request needs "ticks".
            POST   | GAME/travel               | {"locationId": "?"} | 422
            POST   | GAME/grant                | {"holding": "food", "amount": "NaN"} | 400 "amount" has a value
            POST   | GAME/grant                | {"holding": "food", "amount": "3"} | 400 "amount" has a value
            POST   | GAME/grant                | {"holding": "food", "amount": 1e999} | 400 "amount" has a value
            POST   | GAME/perform              | {"activityId": "Forage", "andWait": 7} | 400 "andWait" has a value
            POST   | GAME/perform              | {"activityId": "Forage", "andWait": "true"} | 400 "andWait" has a value
            POST   | GAME/perform              | {"activityId": "Forage", "andWait": ""} | 400 "andWait" has a value
            POST   | GAME/perform              | {"activityId": 7}   | 400 "activityId" has a value
            POST   | GAME/perform              | {"activityId": 0.5} | 400 "activityId" has a value
            POST   | GAME/perform              | {"activityId": true} | 400 "activityId" has a value
            POST   | GAME/travel               | {"locationId": "?", "preference": 0} | 400 "preference" has a value
            POST   | GAME/travel               | {"locationId": "?", "preference": ""} | 400 "preference" has a value
            POST   | GAME/advance              | {"ticks": "5"}      | 400 "ticks" has a value
            POST   | GAME/advance              | {"ticks": true}     | 400 "ticks" has a value
            POST   | GAME/advance              | {"ticks": [5]}      | 400 "ticks" has a value
            POST   | games                     | {"seed": ""}        | 400 "seed" has a value
            POST   | games                     | {"seed": "null"}    | 400 "seed" has a value
            POST   | citadels/moves            | {"move": {"turned": 1}} | 400 "move.turned" has a value
            POST   | games                     | {"gameId": "a/b"}   | 400 "gameId" cannot be "a/b".
            POST   | games?gameId=a            |                     | 400 The address has the parameter "gameId", and takes only these
            POST   | games                     | {"sides": []}       | 422 A game needs from 1 to
            POST   | games                     | {"sides": [null]}   | 400 "sides[0]" has a value
            POST   | games                     | {"sides": [{"factionId": "a"}]} | 400 "sides[0]" has a value
            POST   | games                     | {"sides": [{"characterIds": ["a"]}]} | 400 This request needs "factionId".
            POST   | games                     | {"sides": [], "opening": {}} | 400 Give only one of
            POST   | games                     | {"opening": {"holdings": {"food": null}}} | 400 "opening.holdings.food" has a value
            POST   | games                     | {"opening": {"at": "?"}} | 422
            POST   | games                     | {"storedWorld": {}, "seed": 1} | 400 "storedWorld" is the whole world
            POST   | games                     | {"storedWorld": 7}  | 422 This is not a landwright-world file
            POST   | games                     | {"state": {}}       | 422 This is not a landwright-state file
            POST   | GAME/edit                 |                     | 400 This request needs "edits".
            POST   | GAME/edit                 | {"edits": [null]}   | 400 "edits[0]" has a value
            POST   | GAME/edit                 | {"edits": [{"effects": {"givs": {}}}]} | 422
            POST   | GAME/edit                 | {"edits": [{"effects": {"gives": {"food": null}}}]} | 422
            POST   | GAME/edit                 | {"hostData": [1]}   | 400 "hostData" has a value
            POST   | GAME/edit                 | {"hostData": {"landwrightApi": 1}} | 400 "hostData" cannot have the key
            POST   | GAME/advance?dryrun=true  | {"ticks": 1}        | 400 The address has the parameter "dryrun"
            POST   | GAME/advance?dryRun       | {"ticks": 1}        | 400 "dryRun" cannot be "".
            GET    | GAME?character=nobody     |                     | 422
            GET    | GAME/truth/location?location=L |                | 422
            GET    | world?seed=null           |                     | 400 "seed" cannot be "null".
            GET    | GAME/route?location=L&preference=0 |            | 400 "preference" cannot be "0". Give one of [
            """)
    void aBadRequestIsToldWhy(String method, String path, String body, String problem) throws Exception {
        String address = path.startsWith("GAME") ? path.replace("GAME", begin()) : path;

        assertThat(API.send(method, address, Objects.requireNonNullElse(body, ""))
                        .problem())
                .startsWith(problem);
    }
}
