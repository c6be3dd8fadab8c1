package dev.landwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.check.CheckReport;
import dev.landwright.check.PackCheck;
import dev.landwright.pack.load.PackSources;
import dev.landwright.placement.HandEdit;
import dev.landwright.source.SourceFile;
import dev.landwright.world.WorldDocument;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Hand edits and a game's own data, through the commands, on the example that the manual shows. */
class ByHandTest {
    @TempDir
    static Path mod;

    private static Path world;
    private static Run generated;

    @BeforeAll
    static void makeTheWorld() throws IOException {
        List<String> blocks = Pattern.compile("(?s)```yaml\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs/by-hand.md")).replace("\r\n", "\n"))
                .results()
                .map(block -> block.group(1))
                .toList();
        Path content = Files.createDirectory(mod.resolve("content"));
        Files.writeString(content.resolve("by-hand.yaml"), blocks.get(0));
        Files.writeString(content.resolve("by-hand.test.yaml"), blocks.get(1));
        Files.writeString(content.resolve("pack.yaml"), """
                pack: {id: mine, name: Mine, base: built-in}
                data:
                  features: {amount: {type: integer}}
                  classes: {icon: {type: text}}
                override:
                  features: {OreVein: {data: {amount: 7}}}
                  classes: {OpenPlains: {data: {icon: plain.png}}}
                """);
        generated = Run.of("generate", "--pack", mod, "--out", mod.resolve("out"));
        world = mod.resolve("out/world.json");
    }

    @Test
    void theExampleMakesAValidWorldThatItsTestJudges() {
        assertThat(generated.out()).contains("Start      Oxford", "By hand    7 edits");
        for (Run run : List.of(Run.of("validate", world, "--pack", mod), Run.of("check", "--pack", mod))) {
            assertThat(run.exitCode()).as(run.out() + run.err()).isZero();
        }
        // Whether the example's points still fit is up to the tuning of the built-in pack.
        boolean fits = WorldDocument.read(world).byHand().stream().allMatch(HandEdit::fits);
        assertThat(Run.of("test", "--pack", mod).exitCode()).isEqualTo(fits ? 0 : 1);
    }

    @Test
    void explainAccountsForEachEdit() {
        String pinned = WorldDocument.read(world).byHand().stream()
                .filter(edit -> edit.kind() == HandEdit.Kind.PIN)
                .findFirst()
                .orElseThrow()
                .place();

        assertThat(Run.of("explain", world, "--pack", mod, "--location", "Oxford")
                        .out())
                .contains(
                        "Set by hand",
                        "The start is set at",
                        "DemonNest is forbidden in the 4 hops around",
                        "for a hand edit, is at: [");
        assertThat(Run.of("explain", world, "--pack", mod, "--location", pinned, "--feature", "OreVein")
                        .out())
                .contains("It is pinned by hand.")
                .containsPattern("amount +7");
    }

    @Test
    @Tag("slow")
    void diffListsLinesAndWhatTheyDoToTheirOwnSeedAlone() {
        String report = Run.of("diff", "--pack", mod, "--seeds", "1..2", "--out", mod.resolve("out"))
                .out();

        assertThat(report)
                .contains(
                        "added byHand.campaign",
                        "features.OreVein.data.amount: unset -> 7",
                        "by hand, now: OreVein is pinned at");
        assertThat(report.substring(report.indexOf("Seed 2")))
                .contains("0 added, 0 removed, 0 moved", "altered OreVein", "changed the data icon at")
                .doesNotContain("by hand");
    }

    @Test
    void checkReasonsAboutDataAndPins() {
        CheckReport report = PackCheck.withoutCitadels(PackSources.of(
                List.of(new SourceFile("content/pack.yaml", """
                        pack: {id: mine, name: Mine, base: built-in}
                        data: {features: {amount: {type: integer}, idle: {type: text}}}
                        classes: {Garden: {name: Garden, priority: 1234}}
                        byHand: {mine: {seed: 1, edits: {at: [50, 50], derivedClass: Garden}}}
                        override: {features: {OreVein: {data: {amount: 7}}, ClayBank: {placedBy: hand}}}
                        """), new SourceFile("rules/mine.drl", """
                        rule "Rich" when $c : Candidate(amount > 7) then placement.bias($c, 2); end
                        rule "Tidy" when $l : Location(classes contains "Garden") then placement.forbid($l, "OreVein"); end
                        """))));

        assertThat(report.toString())
                .contains("amount > 7", "No template states the data idle", "nothing under byHand pins it")
                .doesNotContain("Garden");
    }
}
