package dev.landwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HelpTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "init",
                "generate",
                "validate",
                "export",
                "check",
                "test",
                "explain",
                "dossier",
                "play",
                "facts",
                "sweep",
                "diff",
                "tables",
                "schema",
                "translate",
                "studio",
                "serve",
                "completion",
                "citadel",
                "citadel caps",
                "citadel settle",
                "citadel show",
                "citadel verify",
                "citadel forge"
            })
    void everyCommandShowsAnExample(String command) {
        Run help = Run.of(Splitter.on(' ').splitToList(command + " --help").toArray());

        assertThat(help.exitCode()).isZero();
        assertThat(help.out()).containsPattern("(?s)Examples?:.*landwright " + command);
    }
}
