package dev.landwright.studio;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Closer;
import dev.landwright.cli.Main;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Clients that stall or leave, and a heap that is too small. */
@Tag("slow")
class StrainTest {
    private static final String HALF_A_POST =
            "POST /api/citadels HTTP/1.1\r\nHost: localhost\r\nContent-Length: 20\r\nExpect: 100-continue\r\n\r\n";

    private final List<Throwable> bugs = new CopyOnWriteArrayList<>();

    private Studio start() {
        return Studio.start(new Studio.Options(null, null, null, 200, 0, 2), bugs::add);
    }

    /** Returns once the studio has asked for the body, and so is waiting for it. */
    private static BufferedReader stall(Socket socket) throws IOException {
        socket.setSoTimeout(20_000);
        socket.getOutputStream().write(HALF_A_POST.getBytes(StandardCharsets.US_ASCII));
        BufferedReader answer =
                new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.US_ASCII));
        assertThat(answer.readLine()).contains(" 100 ");
        return answer;
    }

    private static Socket connect(Studio studio) throws IOException {
        URI address = URI.create(studio.address());
        return new Socket(address.getHost(), address.getPort());
    }

    @Test
    void stalledRequestsKeepNobodyElseWaiting() throws Exception {
        try (Studio studio = start();
                Closer sockets = Closer.create()) {
            for (int each = 0; each < 300; each++) {
                stall(sockets.register(connect(studio)));
            }
            assertThat(new Client(studio).get("games")).isEmpty();
            assertThat(studio.connector().getServer().getThreadPool().getThreads())
                    .isLessThanOrEqualTo(Traffic.MOST_THREADS);
        }
        assertThat(bugs).isEmpty();
    }

    @Test
    void stalledUploadsKeepNoMoveWaiting() throws Exception {
        try (Studio studio = start();
                Closer sockets = Closer.create()) {
            Client api = new Client(studio);
            api.post("games", "{'gameId': 'g'}");
            for (int each = 0; each < 2 * Traffic.MOST_THREADS; each++) {
                sockets.register(connect(studio))
                        .getOutputStream()
                        .write("POST /api/saves HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9000000\r\n\r\n{"
                                .getBytes(StandardCharsets.US_ASCII));
            }
            HttpRequest.Builder move = api.request("api/games/g/advance")
                    .POST(HttpRequest.BodyPublishers.ofString("{\"ticks\": 1}"))
                    .timeout(Duration.ofSeconds(20));
            assertThat(api.unchecked(move, HttpResponse.BodyHandlers.discarding())
                            .statusCode())
                    .isEqualTo(200);
        }
    }

    @Test
    void aBodyThatStopsComingIsGivenUp() throws IOException {
        try (Studio studio = start()) {
            studio.connector().setIdleTimeout(1000);
            try (Socket socket = connect(studio)) {
                assertThat(stall(socket).lines().filter(line -> !line.isEmpty()).findFirst())
                        .contains("HTTP/1.1 408 Request Timeout");
            }
        }
        assertThat(bugs).isEmpty();
    }

    @Test
    void anAbandonedPostIsTheClientsFault() throws IOException {
        try (Studio studio = start();
                Socket socket = connect(studio)) {
            BufferedReader answer = stall(socket);
            socket.getOutputStream().write('{');
            socket.shutdownOutput();
            assertThat(answer.lines().collect(joining("\n"))).contains("HTTP/1.1 400", "is cut short");
        }
        assertThat(bugs).isEmpty();
    }

    @Test
    void runningOutOfHeapIsExplainedAndTheStudioGoesOn(@TempDir Path folder) throws Exception {
        Path errors = folder.resolve("errors.txt");
        Process studio = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx64m",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "studio",
                        "--port",
                        "0",
                        "--locations",
                        "100")
                .redirectError(errors.toFile())
                .start();
        try (BufferedReader out = studio.inputReader(StandardCharsets.UTF_8)) {
            String api = out.readLine().replaceFirst(".* ", "") + "api/";
            HttpResponse<String> answer = get(api + "world?locations=20000");
            assertThat(answer.statusCode()).isEqualTo(503);
            assertThat(Client.JSON
                            .readTree(answer.body())
                            .at("/problems/0/message")
                            .asText())
                    .contains("MB of memory", "-Xmx");
            assertThat(get(api + "world").statusCode()).isEqualTo(200);
        } finally {
            studio.destroyForcibly().waitFor();
        }
        assertThat(errors).content().doesNotContain("\tat ");
    }

    private static HttpResponse<String> get(String address) throws Exception {
        return HttpClient.newHttpClient()
                .send(HttpRequest.newBuilder(URI.create(address)).build(), HttpResponse.BodyHandlers.ofString());
    }
}
