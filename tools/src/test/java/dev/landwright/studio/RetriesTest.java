package dev.landwright.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.landwright.Game;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys, revisions and dry runs. */
class RetriesTest {
    private static final String KEY = "Idempotency-Key";
    private static final String TEN_TICKS = "{\"ticks\": 10}";
    private static final Studio SERVER =
            Studio.serve(new Studio.Options(null, null, null, 200, 0, 64), Throwable::printStackTrace);
    private static final Client API = new Client(SERVER);
    private static final Engine ENGINE = Engine.builtIn();
    private static final Game GAME = ENGINE.newGame(
            ENGINE.generate(WorldRequest.defaults().withLocations(200)).world());

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    private static String begin() throws Exception {
        return "games/" + API.post("games", "{}").get("gameId").asText();
    }

    private static int tickOf(String game) throws Exception {
        return API.get(game).at("/overview/tick").asInt();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            advance | {"ticks": 10}
            perform | {"activityId": "WORK", "andWait": true}
            travel  | {"locationId": "NEIGHBOUR"}
            grant   | {"holding": "coin", "amount": 5}
            edit    | {"edits": [{"effects": {"gives": {"coin": 5}}}]}
            """)
    void everyMoveHonoursItsTerms(String route, String pattern) throws Exception {
        String game = begin();
        String move = game + "/" + route;
        String neighbour = GAME.dossier(GAME.here()).approaches().stream()
                .filter(way -> way.blockers().isEmpty())
                .findFirst()
                .orElseThrow()
                .locationId();
        String work = GAME.activities(GAME.here()).stream()
                .filter(each -> each.available() && each.handle().isEmpty())
                .findFirst()
                .orElseThrow()
                .activityId();
        String body = pattern.replace("NEIGHBOUR", neighbour).replace("WORK", work);
        String before = API.send("GET", game + "/state", "").text();

        assertThat(API.send("POST", move, body, "If-Match", "\"1\"").reason()).isEqualTo("412 STALE_REVISION");
        Client.Answer tried = API.send("POST", move + "?dryRun=true", body, KEY, "k");
        assertThat(API.send("GET", game + "/state", "").text()).isEqualTo(before);

        Client.Answer first = API.send("POST", move, body, KEY, "k", "If-Match", tried.header("ETag"));
        String after = API.send("GET", game + "/state", "").text();
        Client.Answer again = API.send("POST", move, body.replace(" ", ""), KEY, "k", "If-Match", "\"0\"");

        assertThat(first.text())
                .isEqualTo(again.text())
                .isEqualTo(tried.text().replace("\"revision\":0", "\"revision\":1"));
        assertThat(List.of(first.header("ETag"), again.header("ETag"))).containsOnly("\"1\"");
        assertThat(List.of(first.header("Idempotent-Replayed"), again.header("Idempotent-Replayed")))
                .containsExactly("", "true");
        assertThat(API.send("GET", game + "/state", "").text()).isEqualTo(after).isNotEqualTo(before);
    }

    @Test
    void aHostsPlayersCannotUndo() throws Exception {
        String game = begin();
        API.post(game + "/advance", TEN_TICKS);

        assertThat(API.send("POST", game + "/undo", "").status()).isEqualTo(404);
        assertThat(tickOf(game)).isEqualTo(10);
    }

    @Test
    void aKeyIsForOneRequest() throws Exception {
        String game = begin();
        API.send("POST", game + "/grant", "{\"holding\": \"coin\", \"amount\": 5}", KEY, "k");

        assertThat(API.send("POST", game + "/grant", "{\"amount\": 5, \"holding\": \"coin\"}", KEY, "k")
                        .status())
                .isEqualTo(200);
        assertThat(API.send("POST", game + "/grant", "{\"holding\": \"coin\", \"amount\": 6}", KEY, "k")
                        .reason())
                .isEqualTo("422 KEY_REUSED");
        assertThat(API.send("POST", game + "/advance", TEN_TICKS, KEY, "k").reason())
                .isEqualTo("422 KEY_REUSED");
        assertThat(API.send("POST", game + "/advance", TEN_TICKS, KEY, "k".repeat(256))
                        .status())
                .isEqualTo(400);
        assertThat(API.get(game).get("revision").asInt()).isEqualTo(1);
    }

    @Test
    void aRefusalKeepsTheRevisionAndIsGivenAgainWhenTheMoveWouldNowSucceed() throws Exception {
        String game = begin();
        String pay = "{\"holding\": \"coin\", \"amount\": -25}";
        Client.Answer refused = API.send("POST", game + "/grant", pay, KEY, "k");
        API.post(game + "/grant", "{'holding': 'coin', 'amount': 30}");

        assertThat(refused.header("ETag")
                        + refused.json().at("/blockers/0/needed").asText())
                .isEqualTo("\"0\"25");
        assertThat(API.send("POST", game + "/grant", pay, KEY, "k").text()).isEqualTo(refused.text());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *        | 204
            "0"      | 204
            0        | 204
            W/"0"    | 204
            "3", "0" | 204
            "3"      | 412
            "zero"   | 400
            """)
    void endingAGameHonoursIfMatch(String tags, int status) throws Exception {
        String game = begin();

        assertThat(API.send("DELETE", game, "", "If-Match", tags).status()).isEqualTo(status);
        assertThat(API.send("GET", game, "").status()).isEqualTo(status == 204 ? 404 : 200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"save", "state"})
    void aMoveIsMadeOnceWhetherItWasStoredBeforeOrAfterIt(String form) throws Exception {
        String game = "games/" + form;
        API.post("games", "{'gameId': '" + form + "'}");
        String before = API.send("GET", game + "/" + form, "").text();
        String answer = API.send("POST", game + "/advance", TEN_TICKS, KEY, "k").text();
        String after = API.send("GET", game + "/" + form, "").text();

        for (String stored : List.of(before, after)) {
            API.send("DELETE", game, "");
            JsonNode begun = (form.equals("save")
                            ? API.send("POST", "saves?gameId=save", stored)
                            : API.send("POST", "games", "{\"gameId\": \"state\", \"state\": " + stored + "}"))
                    .json();

            assertThat(begun.get("revision").asInt()).isEqualTo(stored.equals(before) ? 0 : 1);
            assertThat(API.send("POST", game + "/advance", TEN_TICKS, KEY, "k").text())
                    .isEqualTo(answer);
            assertThat(API.send("GET", game + "/" + form, "").text()).isEqualTo(after);
        }
        assertThat(API.send("POST", "games", "{\"gameId\": \"" + form + "\"}").reason())
                .isEqualTo("409 GAME_EXISTS");
        assertThat(tickOf(game)).isEqualTo(10);
    }

    @Test
    void aDamagedHistoryIsNotTakenForNone() throws Exception {
        String state = API.send("GET", begin() + "/state", "").text().replace("\"receipts\"", "\"recipes\"");

        assertThat(API.send("POST", "games", "{\"state\": " + state + "}").problem())
                .startsWith("422 This file is damaged: host.landwrightApi");
    }

    private static Terms keyed(int key) {
        return new Terms("key " + key, "wait", List.of(), false);
    }

    private static Table.Result tick(Game game) {
        return new Table.Result(game.advance(1).game(), false, Map.of(), revision -> "x".repeat(5000) + revision);
    }

    @Test
    void aSaveKeepsManyKeysButOnlyTheLatestAnswers() {
        Table table = new Table(() -> ENGINE, GAME, 0);
        for (int key = 0; key <= History.MOST_KEYS; key++) {
            table.change(keyed(key), RetriesTest::tick);
        }
        Game stored = table.toStore(List.of()).game();
        Table reopened = new Table(() -> ENGINE, stored, 0);

        assertThat(stored.hostData().toString()).hasSizeLessThan(100_000);
        assertThat(table.change(keyed(1), RetriesTest::tick).replayed()).isTrue();
        assertThat(reopened.change(keyed(History.MOST_KEYS), RetriesTest::tick).replayed())
                .isTrue();
        assertThatThrownBy(() -> reopened.change(keyed(1), RetriesTest::tick))
                .hasMessageContaining("was answered at revision 2");
        assertThat(reopened.now().game().overview().tick()).isEqualTo(History.MOST_KEYS + 1);
    }

    @Test
    void aRetryThatComesWhileTheFirstRunsGetsItsAnswer() throws Exception {
        Table table = new Table(() -> ENGINE, GAME, 0);
        FutureTask<Table.Answer> retry = new FutureTask<>(() -> table.change(keyed(1), RetriesTest::tick));
        Thread other = new Thread(retry);

        Table.Answer first = table.change(keyed(1), game -> {
            other.start();
            while (other.isAlive() && other.getState() != Thread.State.BLOCKED) {
                Thread.onSpinWait();
            }
            return tick(game);
        });

        assertThat(retry.get()).isEqualTo(new Table.Answer(first.json(), 1, true));
        assertThat(table.now().game().overview().tick()).isEqualTo(1);
    }
}
