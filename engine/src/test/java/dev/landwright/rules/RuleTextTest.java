package dev.landwright.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.facts.matched.LocationFact;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What Drools users write around and between a rule's conditions. */
class RuleTextTest {
    @Test
    void escapesMeanWhatTheyDoInDrl() {
        RuleBook book =
                Bench.book(Bench.gate("a \\\"b\\\" \\\\u0069", "$l : Location(tags contains \"Fert\\u0069le\")"));
        assertThat(Bench.fired(book, new LocationFact(Bench.place(0, 0, "Fertile"))))
                .containsExactly("a \"b\" \\u0069");
    }

    @ParameterizedTest
    @CsvSource({
        "C:\\maps, starts no escape",
        "\\u00, starts no escape",
        "a\\nb, a line break",
        "\\uD83C, a control character"
    })
    void noBackslashIsDropped(String name, String refusal) {
        assertThatThrownBy(() -> Bench.book(Bench.gate(name, "$l : Location()")))
                .hasMessageContaining(refusal);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "activation-group \"one\" | conditions that exclude each other",
                "agenda-group \"later\" | To switch the rule off",
                "date-expires \"1-Jan-2020\" | write a condition on the facts"
            })
    void anAttributeThatMattersIsToldHowToKeepItsMeaning(String attribute, String advice) {
        assertThatThrownBy(() -> with(attribute)).hasMessageContaining(advice).hasMessageNotContaining("Delete this");
    }

    @ParameterizedTest
    @ValueSource(strings = {"salience 5", "no-loop"})
    void oneThatChangesNothingCanGo(String attribute) {
        assertThatThrownBy(() -> with(attribute)).hasMessageContaining("Delete this.");
    }

    private static void with(String attribute) {
        Bench.book(Bench.gate("Mine", "$l : Location()").replace(" when", " " + attribute + " when"));
    }
}
