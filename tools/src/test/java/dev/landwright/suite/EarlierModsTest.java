package dev.landwright.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.engine.Engine;
import dev.landwright.suite.report.ReportText;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The mod that release 0.1.0's init and tutorial made, never to be edited: its Features must still find room. */
class EarlierModsTest {

    @Test
    void itsOwnTestsStillPass() {
        Suites suites = Suites.of(Engine.load(Path.of("src/test/resources/mod-0.1.0")));

        assertThat(suites.worlds()).isEqualTo(6);
        assertThat(ReportText.of(suites.run(), false)).endsWith(" passed, 0 failed.\n");
    }
}
