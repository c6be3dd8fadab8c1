package dev.landwright.studio;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.explain.Explainer;
import dev.landwright.json.JsonFormat;
import dev.landwright.pack.WorldPlan;
import dev.landwright.pack.load.StackPaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class HandRoutesTest {
    private static final String FILE = "content/by-hand.yaml";
    private static ModFolder beneath;
    private static ModFolder mod;
    private static Studio.Options options;
    private static Studio studio;
    private static Client api;
    private static String land;
    private static String at;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        beneath = ModFolder.in(folder.resolve("beneath"));
        beneath.save("content/pack.yaml", "pack: {id: beneath, name: Beneath, base: built-in}");
        mod = ModFolder.in(folder.resolve("mod"));
        options = new Studio.Options(
                null,
                null,
                null,
                new WorldPlan(200, null, null, null),
                0,
                4,
                Map.of(),
                List.of(beneath.path(), mod.path()),
                "");
        studio = Studio.start(options, Throwable::printStackTrace);
        api = new Client(studio);
        land = api.get("world/map").get("startLocationId").asText();
        at = "at: "
                + api.get("world/explain/location?location=" + land).get("at").asText();
    }

    @AfterAll
    static void stop() {
        studio.close();
    }

    @BeforeEach
    void forget() throws Exception {
        Files.deleteIfExists(mod.path().resolve(FILE));
        Files.deleteIfExists(beneath.path().resolve(FILE));
        mod.save(ModFolder.RULES, "");
    }

    private static Client.Answer send(String verb, String key, String value, String... headers) throws Exception {
        return api.send(
                "POST", "world/" + verb, Client.JSON.writeValueAsString(Map.of("location", land, key, value)), headers);
    }

    private static JsonNode done(String verb, String key, String value) throws Exception {
        Client.Answer answer = send(verb, key, value);
        assertThat(answer.status()).as(answer.text()).isEqualTo(200);
        return answer.json();
    }

    private static String text() throws Exception {
        return Files.readString(mod.path().resolve(FILE));
    }

    @Test
    void aPinMakesTheFileInTheTopmostModAndNothingElse() throws Exception {
        JsonNode state = done("pin", "template", "OreVein");
        done("pin", "template", "OreVein");

        assertThat(text())
                .isEqualTo("byHand:\n  seed1:\n    seed: 1\n    edits:\n      - {" + at + ", pin: OreVein}\n");
        assertThat(state.get("file").asText()).isEqualTo("mod:" + FILE);
        assertThat(state.get("pins")).hasToString("[\"OreVein\"]");
        assertThat(api.get("world/hand?location=" + land)).isEqualTo(state);
        assertThat(api.get("world/location?location=" + land).findValuesAsText("templateId"))
                .contains("OreVein");
        try (Stream<Path> all = Files.walk(mod.path().getParent())) {
            assertThat(all.filter(Files::isRegularFile)).hasSize(5);
        }
        assertThat(done("unpin", "template", "OreVein").get("pins")).isEmpty();
        assertThat(text()).doesNotContain("OreVein");
    }

    @Test
    void theInspectorExplainsAPinnedWorldAsExplainDoesItsFile() throws Exception {
        done("pin", "template", "OreVein");
        Engine fresh = Engine.load(new StackPaths(null, options.mods()).read());
        Explainer stored = new Explainer(
                fresh,
                fresh.generate(WorldRequest.defaults().withLocations(200)).world());

        assertThat(api.send("GET", "world/explain/templates", "").text()).isEqualTo(JsonFormat.text(stored.overview()));
        assertThat(api.send("GET", "world/explain/location?location=" + land, "")
                        .text())
                .isEqualTo(JsonFormat.text(stored.location(land)));
    }

    @Test
    void theAuthorsFileStaysAsItWasAroundAnEdit() throws Exception {
        String head = "\uFEFF# \uD83C\uDF0D mine\r\nbyHand:\r\n    campaign:\r\n        seed: 1\r\n        edits:\r\n";
        String tail = "\r\n# the end";
        String line = "        - {" + at + ", pin: [ClayBank, OreVein], name: Old}  # why\r\n";
        mod.save(FILE, head + line + tail);

        done("unpin", "template", "OreVein");
        done("name", "name", "New");
        done("pin", "template", "Ford");

        assertThat(text())
                .isEqualTo(head + line.replace(", OreVein", "").replace("Old", "New") + "        - {" + at
                        + ", pin: Ford}\r\n" + tail);
    }

    @Test
    void aNameStaysText() throws Exception {
        for (String name : List.of("a}, {roll: 3} # \"x\" \\", "null", "*Å \uD83C\uDFF0\u2028b")) {
            done("name", "name", name);

            assertThat(api.get("world/explain/location?location=" + land)
                            .get("name")
                            .asText())
                    .isEqualTo(name);
            assertThat(text().lines()).hasSize(5);
        }
        assertThat(send("name", "name", "two\nlines").problem()).startsWith("422 A name is some text on one line");
        assertThat(done("name", "name", " ").get("name").isNull()).isTrue();
    }

    @Test
    void whatWouldBreakSomethingIsRefusedWithTheReason() throws Exception {
        String before = "byHand: {c: {seed: 1, edits: [{" + at + ", name: Oxford}, {place: Oxford, forbid: Ford}]}}";
        mod.save(FILE, before);
        beneath.save(FILE, "byHand: {b: {seed: 1, edits: [{" + at + ", pin: ClayBank}]}}");

        assertThat(send("name", "name", "").text()).contains("left as it was", "Ford cannot be forbidden");
        assertThat(send("pin", "template", "OreVain").problem()).contains("422", "OreVein");
        assertThat(send("unpin", "template", "ClayBank").text()).contains("beneath:" + FILE, "in your editor");
        assertThat(api.send(
                                "POST",
                                "world/pin",
                                "{\"location\": \"" + land + "\", \"template\": \"Ford\", \"groundId\": \"old\"}")
                        .problem())
                .contains("cut again");
        assertThat(send("pin", "template", "Ford", "Origin", "http://example.org")
                        .status())
                .isEqualTo(403);
        mod.save(ModFolder.RULES, "rule");
        assertThat(send("pin", "template", "Ford").problem()).isEqualTo("422 Mend the pack first.");
        assertThat(text()).isEqualTo(before);
    }

    @Test
    void serveHasNoRouteThatWrites() {
        try (Studio served = Studio.serve(options, Throwable::printStackTrace)) {
            assertThat(served.apiRoutes()).noneMatch(route -> route.startsWith("POST /api/world"));
        }
    }
}
