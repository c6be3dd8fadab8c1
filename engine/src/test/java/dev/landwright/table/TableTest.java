package dev.landwright.table;

import static dev.landwright.terrain.Maps.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
    private static Table table(String text) {
        return Table.parse(new SourceFile("t.csv", text), List.of("id"));
    }

    private static List<String> contents(String text) {
        Table table = table(text);
        Problems problems = new Problems();
        List<String> rows = table.rows().stream()
                .map(row -> row.text(table.column("id")) + "/" + row.text(table.column("place name")) + "/"
                        + row.number(table.column("size"), problems))
                .toList();
        problems.throwIfAny();
        return rows;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,place name,size\n1,\"Järva, North\",2.5\n2,no,1.125\n",
                "\uFEFFID;Place_Name;Size\r\n1;Järva, North;2,5\r\n2;no;1,125\r\n",
                "sep=;\nCounties, by size;;\n;;\nid;placeName;size;;\n 1 ; Järva, North ;2.5;;\n\n;;\n2;no;1.125",
                "size\tid\tplace name\n2.5\t1\tJärva, North\n1.125\t2\tno\n",
                ",id,place name,size\n0,1,\"Järva, North\",2.5\n1,2,no,1.125\n",
                "\"\",\"id\",\"place name\",\"size\"\n\"1\",1,\"Järva, North\",2.5\n\"2\",2,no,1.125\n",
                "id\nid,place name,size\n1,\"Järva, North\",\"2,5\"\n2,no,\"1,125\"\n"
            })
    void aTableReadsTheSameHoweverItWasSaved(String text) {
        assertThat(contents(text)).containsExactly("1/Järva, North/2.5", "2/no/1.125");
    }

    @Test
    void aNumberThatCouldBeThousandsIsNotGuessed() {
        assertThat(refusal(() -> contents("Title\n\nid;size\n1;1,234\n2;7 km\n")))
                .isEqualTo("""
                t.csv:4: size is "1,234", which could be 1234 or 1.234. Leave out thousands separators, or add a 0 to the decimals.
                t.csv:5: size must be a number with no unit or thousands separator, but is "7 km".""");
        assertThat(refusal(() -> contents("id;size\n1;1.234\n2;0,5\n"))).startsWith("t.csv:2: size is \"1.234\"");
    }

    @Test
    void aMisshapenTableIsRefused() {
        assertThat(refusal(() -> table("1,2\n3,4\n"))).contains("has no header");
        assertThat(refusal(() -> table("id,size\n1,2\n2,3,5\n"))).startsWith("t.csv:3: This row has 3 cells");
        assertThat(refusal(() -> table("id,size\n1,\"2\n2,3\n"))).startsWith("t.csv:2: A quotation mark");
        assertThat(refusal(() -> contents("id,size,Size\n1,2,3\n"))).contains("Two columns are named \"size\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=SUM(A1)", "'s-Hertogenbosch", "a \"b\"; c,\nd", "-5"})
    void writtenTextIsNoFormulaAndReadsBack(String text) {
        String line = Cells.line(List.of(text, "x"));

        assertThat(line).doesNotStartWith("=").doesNotStartWith("-");
        assertThat(table("id,other\n" + line).rows().get(0).text(0)).isEqualTo(text);
    }
}
