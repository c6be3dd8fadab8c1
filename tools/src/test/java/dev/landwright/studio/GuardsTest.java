package dev.landwright.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.cli.Main;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuardsTest {
    private static final Studio STUDIO =
            Studio.start(new Studio.Options(null, null, null, 200, 0, 2), Throwable::printStackTrace);
    private static final URI ADDRESS = URI.create(STUDIO.address());
    private static final Client API = new Client(STUDIO);

    @AfterAll
    static void stop() {
        STUDIO.close();
    }

    /** Written by hand, since the JDK's client will not send a Host of the caller's. */
    private static int statusOf(String requestLine, String headers) throws IOException {
        try (Socket socket = new Socket(ADDRESS.getHost(), ADDRESS.getPort())) {
            String request = requestLine + " HTTP/1.1\r\n" + headers.replace("; ", "\r\n") + "\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(StandardCharsets.US_ASCII));
            String answer = new BufferedReader(
                            new InputStreamReader(socket.getInputStream(), StandardCharsets.US_ASCII))
                    .readLine();
            return Integer.parseInt(answer.substring(9, 12));
        }
    }

    @Test
    void itListensOnLoopbackAlone() {
        assertThat(ADDRESS.getHost()).isEqualTo("127.0.0.1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET /api/worlds    | Host: localhost:9000                                | 200
            GET /api/worlds    | Host: 127.0.0.1:9000; Origin: http://127.0.0.1:9000 | 200
            GET /              | Host: localhost; Sec-Fetch-Site: cross-site         | 200
            GET /api/worlds    | Host: foreign.invalid:9000                          | 403
            GET /              | Host: foreign.invalid                               | 403
            GET /main.js       | Host: localhost.foreign.invalid                     | 403
            POST /api/citadels | Host: localhost; Origin: http://foreign.invalid     | 403
            POST /api/citadels | Host: localhost:9000; Origin: http://localhost:9001 | 403
            POST /api/citadels | Host: localhost; Origin: null                       | 403
            GET /api/worlds    | Host: localhost; Sec-Fetch-Site: cross-site         | 403
            GET /api/worlds    | Host: localhost; Sec-Fetch-Site: same-site          | 403
            POST /api/saves    | Host: localhost; Content-Length: 200000000          | 413
            """)
    void itAnswersOnlyItsOwnPageAndPrograms(String requestLine, String headers, int status) throws IOException {
        assertThat(statusOf(requestLine, headers)).isEqualTo(status);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/../Studio.class",
                "/%2e%2e/Studio.class",
                "/style/..%2f..%2fStudio.class",
                "/leaflet/../../openapi.yaml"
            })
    void itServesNothingFromOutsideThePage(String path) throws IOException {
        assertThat(statusOf("GET " + path, "Host: localhost")).isIn(400, 404);
    }

    @Test
    void thePageMayRunOnlyItsOwnScripts() throws Exception {
        assertThat(API.unchecked(API.request(""), HttpResponse.BodyHandlers.discarding())
                        .headers()
                        .firstValue("Content-Security-Policy")
                        .orElseThrow())
                .startsWith("default-src 'self';");
    }

    @Test
    void aBodyOfUnstatedLengthIsHeldToTheLimit() throws Exception {
        byte[] body = ("{}" + " ".repeat((1 << 20) - 1)).getBytes(StandardCharsets.US_ASCII);
        HttpRequest.Builder request = API.request("api/citadels")
                .POST(HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)));

        assertThat(API.unchecked(request, HttpResponse.BodyHandlers.ofString()).body())
                .contains("over its limit of 1 MB");
    }

    @Test
    void bodiesMayBeCompressedBothWaysWithinTheLimit() throws Exception {
        HttpResponse<InputStream> answer = API.unchecked(
                API.request("api/world").header("Accept-Encoding", "gzip"), HttpResponse.BodyHandlers.ofInputStream());
        assertThat(new GZIPInputStream(answer.body()))
                .hasContent(API.send("GET", "world", "").text());

        assertThat(statusOfEncoded("gzip", zipped("{\"seed\": 3}"))).isEqualTo(200);
        assertThat(statusOfEncoded("gzip", zipped("{}" + " ".repeat(1 << 20)))).isEqualTo(413);
        assertThat(statusOfEncoded("gzip", new byte[] {'{', '}'})).isEqualTo(400);
        assertThat(statusOfEncoded("br", zipped("{}"))).isEqualTo(415);
    }

    private static byte[] zipped(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return bytes.toByteArray();
    }

    private static int statusOfEncoded(String encoding, byte[] body) throws Exception {
        HttpRequest.Builder request = API.request("api/citadels")
                .header("Content-Encoding", encoding)
                .POST(HttpRequest.BodyPublishers.ofByteArray(body));
        return API.unchecked(request, HttpResponse.BodyHandlers.discarding()).statusCode();
    }

    @Test
    void atTheLimitANewGameIsRefusedAndNoneIsLost() throws Exception {
        String first = API.post("games", "{}").get("gameId").asText();
        API.post("games", "{}");

        assertThat(API.send("POST", "games", "{}").problem()).startsWith("429 The studio holds 2 games");
        assertThat(API.get("games")).hasSize(2);
        assertThat(API.send("DELETE", "games/" + first, "").status()).isEqualTo(204);
        assertThat(API.send("POST", "games", "{}").status()).isEqualTo(201);
    }

    @Test
    void aPortInUseIsNamedAndTheCommandFails() {
        StringWriter err = new StringWriter();

        int exitCode = Main.run(
                new PrintWriter(new StringWriter()),
                new PrintWriter(err),
                "studio",
                "--port",
                String.valueOf(ADDRESS.getPort()));

        assertThat(exitCode).isEqualTo(1);
        assertThat(err.toString())
                .contains("cannot listen on port " + ADDRESS.getPort(), "in use", "--port")
                .doesNotContain("Exception");
    }
}
