package dev.landwright.studio.hand;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class YamlTextTest {
    private static String appended(String text) {
        return new YamlText(text).append(List.of("e"), List.of("- x"), "x").text();
    }

    private static String without(String text, Object... path) {
        return new YamlText(text).remove(List.of(path)).text();
    }

    @Test
    void anItemIsAddedInTheStyleOfItsList() {
        assertThat(appended("e:\n- a # one\n\n# next\nf: 1")).isEqualTo("e:\n- a # one\n- x\n\n# next\nf: 1");
        assertThat(appended("e:\n   -\n     a: 1\n     b: [2]"))
                .isEqualTo("e:\n   -\n     a: 1\n     b: [2]\n   - x\n");
        assertThat(appended("e:\n  - a: >-\n      b\nf: 1")).isEqualTo("e:\n  - a: >-\n      b\n  - x\nf: 1");
        assertThat(appended("e: # none\nf: 1")).isEqualTo("e: # none\n  - x\nf: 1");
        assertThat(appended("e: ~\n")).isEqualTo("e: \n  - x\n");
        assertThat(appended("e: []")).isEqualTo("e: [x]");
        assertThat(appended("e: [a]")).isEqualTo("e: [a, x]");
        assertThat(appended("e: [\n  a # one\n ]")).isEqualTo("e: [\n  a, # one\n  x\n ]");
        assertThat(appended("e: [\n  a,\n ]")).isEqualTo("e: [\n  a,\n  x,\n ]");
        assertThat(new YamlText("# soon").append(List.of(), List.of("e:"), "").text())
                .isEqualTo("# soon\ne:\n");
    }

    @Test
    void whatIsRemovedLeavesItsComments() {
        assertThat(without("e:\n  - a\n  - b\n", "e", 0)).isEqualTo("e:\n  - b\n");
        assertThat(without("e:\n  - {a: 1}  # why\n  - b\n", "e", 0)).isEqualTo("e:\n  # why\n  - b\n");
        assertThat(without("e:\n  - a: '#1' # why\n    b: 2\n  - c\n", "e", 0)).isEqualTo("e:\n  # why\n  - c\n");
        assertThat(without("e:\n  - a: 1\n    b: 2\n", "e", 0, "b")).isEqualTo("e:\n  - a: 1\n");
        assertThat(without("e:\n  - a: 1\n    b: 2\n", "e", 0, "a")).isEqualTo("e:\n  - \n    b: 2\n");
        assertThat(without("e: {a: 1, b: 2}", "e", "a")).isEqualTo("e: {b: 2}");
        assertThat(without("e: {a: 1, b: 2}", "e", "b")).isEqualTo("e: {a: 1}");
        assertThat(without("e: [\n  a, # one\n  b\n ]", "e", 1)).isEqualTo("e: [\n  a, # one\n ]");
    }

    @Test
    void aListThatIsSharedIsNotChanged() {
        assertThatThrownBy(() -> appended("d: &list [a]\ne: *list")).hasMessageContaining("anchor");
    }
}
