package dev.landwright.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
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
        Problems problems = new Problems();
        Node tree = YamlParser.parse(new SourceFile("a.yaml", YamlWriter.text(new Texts(Map.of(text, text)))), problems)
                .orElseThrow();

        assertThat(new Binder(Ids.unchecked(), problems).bind(tree, Texts.class).texts())
                .isEqualTo(Map.of(text, text));
        assertThat(problems.list()).isEmpty();
    }

    record Texts(Map<String, String> texts) {}
}
