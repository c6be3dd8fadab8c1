package dev.landwright.pack;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.Heath;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Text copied from a web page, a chat or a word processor is refused in words that name what cannot be seen. */
class PastedTextTest {
    static Stream<Arguments> pasted() {
        return Stream.of(
                Arguments.of("when", "when\u200B", "U+200B, ZERO WIDTH SPACE"),
                Arguments.of("\"Grove\"", "\"Grove\u0308\"", "U+0308, COMBINING DIAERESIS"),
                Arguments.of("coverage: true", "coverage: true\u00A0", "U+00A0, NO-BREAK SPACE"),
                Arguments.of(">= ", ">= \u2212", "U+2212, MINUS SIGN"),
                Arguments.of("tags:\n", "tags:\n\u00A0\u00A0Dry: {description: Dry.}\n", "a no-break space"),
                Arguments.of("tags:\n", "tags:\u00A0\n", "a no-break space"),
                Arguments.of("tags:\n", "```yaml\ntags:\n", "code fence"),
                Arguments.of("rule \"", "```drl\nrule \"", "code fence"),
                Arguments.of("tags:\n", "tags:\n  Dry:\n    description: \"Dry\" ground\n", "after its closing quote"));
    }

    @ParameterizedTest
    @MethodSource("pasted")
    void theCauseIsNamed(String clean, String pasted, String cause) {
        assertThatThrownBy(() -> Heath.edited(clean, pasted)).hasMessageContaining(cause);
    }

    @Test
    void emojiDoNotMoveTheProblemsAfterThem() {
        assertThatThrownBy(
                        () -> Heath.edited("tags:\n", "# \uD83D\uDE00\uD83D\uDE00\ntags:\n  Dry: {descripton: Dry.}\n"))
                .hasMessageContaining(":9: Unknown key \"descripton\".");
    }
}
