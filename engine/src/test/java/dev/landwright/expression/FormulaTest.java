package dev.landwright.expression;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.source.SourceFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
    private static Formula formula(String text) {
        return new Formula(ExpressionParser.parse(new Tokens(new SourceFile("formula", text), 0, text.length())));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            1 + 2 * x - 4 / 8; 6.5
            10 - (x - 1) - 2; 6
            -x * -2; 6
            x / 0; 0
            1 + 2 * 4 % x; 3
            -7.5 % x; -1.5
            x % 0; 0
            x > 2 && < 4; 1
            x < 0 && x > 5 || < 4; 0
            sqrt(-x); 0
            x > 2 && !(x == 4) ? 7 : 8; 7
            (x < 2 || x >= 4) + 1; 1
            ramp(x, 2, 6); 0.25
            ramp(x, 6, 2); 0.75
            round(2.5) + round(0.49) + round(-1.6); 1
            peak(x, 4, 4); 0.75
            clamp(x, 5, 9) + min(x, 1, 2) + max(x, 1) + abs(-x) + pow(x, 2); 21
            """)
    void evaluatesAndPrintsBackAsWritten(String text, double value) {
        assertThat(formula(text).evaluate(name -> 3)).isEqualTo(value);
        assertThat(formula(formula(text).toString()).evaluate(name -> 3)).isEqualTo(value);
    }
}
