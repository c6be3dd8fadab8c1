package dev.landwright.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.problem.SourceFile;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class YamlWriterTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "plain",
                "null",
                "Null",
                "~",
                "no",
                "007",
                "a: b",
                "a #b",
                "#a",
                "- a",
                "*a",
                "&a",
                "!a",
                "[a]",
                "{a}",
                "'a'",
                "\"a\"",
                "a\\b",
                " a ",
                "a\tb",
                "a\nb",
                " a\n b\n",
                "a\r\nb",
                "a\u0001b",
                "a\u0085b",
                "a\u2028b",
                "Älv 🌊",
                "<<",
                "---",
                "%a",
                "@a",
                "|",
                "? a"
            })
    void anyTextReadsBackAsAKeyAndAsAValue(String text) {
        assertThat(Binder.read(
                                new SourceFile("a.yaml", YamlWriter.text(new Texts(Map.of(text, text)))),
                                Texts.class,
                                Ids.unchecked())
                        .texts())
                .isEqualTo(Map.of(text, text));
    }

    record Texts(Map<String, String> texts) {}
}
