package dev.landwright.studio;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.landwright.TestFiles;
import dev.landwright.translate.Pseudo;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class LangTest {
    @Test
    @Timeout(300)
    void eachRequestHasItsOwnLanguageAndASavedTranslationReachesAGameInPlay(@TempDir Path mod) throws Exception {
        Pseudo.FILES.forEach((path, text) -> TestFiles.write(mod.resolve(path), text));
        try (Studio studio = Studio.start(new Studio.Options(mod, null, null, 150, 0, 4), Throwable::printStackTrace)) {
            Client api = new Client(studio);
            JsonNode begun = api.post(
                    "games?lang=qps",
                    "{'sides': [{'factionId': 'red', 'characterIds': ['ann']}, {'factionId': 'blue', 'characterIds': ['bo']}]}");
            String game = "games/" + begun.get("gameId").asText();
            assertThat(begun.at("/overview/holdings/0/name").asText()).startsWith("«");
            assertThat(api.get(game + "?character=ann").toString()).doesNotContain("«");

            JsonNode news = api.post(game + "/advance?host=true&lang=blue:qps", "{'ticks': 40}")
                    .at("/host/factions");
            assertThat(news.at("/blue/lines"))
                    .isNotEmpty()
                    .allMatch(line -> line.asText().contains("«"));
            assertThat(news.at("/red/lines"))
                    .isNotEmpty()
                    .noneMatch(line -> line.asText().contains("«"));
            assertThat(api.send("POST", game + "/advance?host=true&lang=fr", "{\"ticks\": 1}")
                            .problem())
                    .contains("It has: de, qps");
            assertThat(api.get("names?lang=de").at("/names/state/Scouted").asText())
                    .isEqualTo("erkundet");
            assertThat(api.get("world/map?lang=qps")
                            .at("/legend/classes/0/name")
                            .asText())
                    .startsWith("«");
            assertThat(api.post("citadels?lang=qps", "{}")
                            .at("/view/nextLevelNeeds/0")
                            .asText())
                    .startsWith("«");

            Path german = mod.resolve("content/lang/de.xlf");
            TestFiles.write(german, Files.readString(german).replace("Das Land", "Die Gegend"));
            while (api.get("pack").get("revision").asInt() < 2) {
                Thread.sleep(50);
            }
            JsonNode seen = api.get(game + "?character=bo");
            String next = seen.get("knownLocations")
                    .valueStream()
                    .filter(each -> each.get("knowledgeState").asText().equals("Sighted"))
                    .map(each -> each.get("locationId").asText())
                    .findFirst()
                    .orElseThrow();
            assertThat(api.get(game + "/activities?character=bo&lang=de&location=" + next)
                            .toString())
                    .contains("Die Gegend muss erkundet sein");
            assertThat(api.get(game + "/truth").get("revision").asInt()).isOne();
        }
    }
}
