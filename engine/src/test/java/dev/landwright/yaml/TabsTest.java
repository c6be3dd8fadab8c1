package dev.landwright.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TabsTest {
    record Sample(String name, List<Integer> sizes) {}

    private static Sample read(String text) {
        Problems problems = new Problems();
        Optional<Node> root = YamlParser.parse(new SourceFile("a.yaml", text), problems);
        Optional<Sample> sample = root.map(node -> new Binder(Ids.unchecked(), problems).bind(node, Sample.class));
        problems.throwIfAny();
        return sample.orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name:\tOak\nsizes:\t\t[1,\t2]",
                "name\t: 'Oak'\t# tree\nsizes:\t\n  -\t1\n\t\n\t# more\n  - 2\t\n",
                "# \uD83C\uDF33\n{name:\t\"Oak\",\tsizes: [\t1, 2]}\t"
            })
    void aTabSeparatesAsASpaceDoes(String text) {
        assertThat(read(text)).isEqualTo(new Sample("Oak", List.of(1, 2)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"name:\t'a:\tb'", "name:\t\"a:\tb\"", "# \uD83C\uDF33\nname:\t|-\n  a:\tb\n"})
    void aTabWithinAValueStays(String text) {
        assertThat(read(text).name()).isEqualTo("a:\tb");
    }

    @Test
    void onlyATabThatIndentsIsBlamed() {
        assertThatThrownBy(() -> read("name:\tOak\nsizes:\n\t- 1"))
                .hasMessageStartingWith("a.yaml:3:1: This is not valid YAML: it is indented with a tab.");
        assertThatThrownBy(() -> read("name:\t'Oak"))
                .hasMessageStartingWith("a.yaml:1:7: ")
                .hasMessageContaining("end of stream");
    }
}
