package dev.landwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class WaitingCommandsTest {
    @TempDir
    Path pack;

    @ParameterizedTest
    @ValueSource(strings = {"studio --port 0 --lang de", "test --watch"})
    void aFileThatCannotBeReadIsWaitedOut(String command) throws Exception {
        Files.writeString(
                Files.createDirectory(pack.resolve("content")).resolve("pack.yaml"),
                "# Café",
                StandardCharsets.ISO_8859_1);
        StringWriter told = new StringWriter();
        PrintWriter both = new PrintWriter(told);
        String[] args = Stream.concat(Stream.of(command.split(" ", -1)), Stream.of("--pack", pack.toString()))
                .toArray(String[]::new);
        Thread running = new Thread(() -> Main.run(both, both, args));

        running.start();
        while (running.isAlive() && !told.toString().contains("stops")) {
            Thread.sleep(20);
        }

        assertThat(told.toString()).contains("content/pack.yaml:1:6: This is not UTF-8", "stops");
        running.interrupt();
        running.join();
    }

    @Test
    void aPathThatIsNoPackIsNot() {
        assertThat(Run.of("studio", "--port", 0, "--pack", pack).err()).contains("This folder is not a pack");
    }
}
