package dev.landwright.translate;

import static dev.landwright.translate.Pseudo.unit;
import static dev.landwright.translate.Pseudo.xliff;
import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.TestFiles;
import dev.landwright.cli.Run;
import dev.landwright.engine.Engine;
import dev.landwright.language.TextKind;
import dev.landwright.pack.load.PackSources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TranslateCommandTest {
    @TempDir
    private Path pack;

    private Path german() {
        return pack.resolve("content/lang/de.xlf");
    }

    @BeforeEach
    void copyIronway() {
        PackSources.read(Path.of("../examples/ironway"))
                .all()
                .forEach(file -> TestFiles.write(pack.resolve(file.path()), file.text()));
    }

    private void edit(Path file, String from, String to) throws IOException {
        assertThat(file).content().contains(from);
        TestFiles.write(file, Files.readString(file).replace(from, to));
    }

    private String name(String template) {
        return Engine.load(pack).language("de").name(TextKind.TEMPLATE, template);
    }

    @Test
    void ironwaysGermanIsWholeUpToDateAndMarked() throws IOException {
        String before = Files.readString(german());
        assertThat(Run.of("translate", "--pack", pack, "--lang", "de").out()).contains(" 0 missing, 0 to revise.");
        assertThat(Files.readString(german())).isEqualTo(before).contains("Model-translated");
        assertThat(Run.of("check", "--strict", "--pack", pack).exitCode()).isZero();
    }

    @Test
    void aTranslationChangesTheMapAndNoByteOfTheWorld(@TempDir Path out) throws IOException {
        Run.of("generate", "--pack", pack, "--locations", 100, "--lang", "de", "--out", out.resolve("de"));
        Files.delete(german());
        Run.of("generate", "--pack", pack, "--locations", 100, "--out", out.resolve("en"));
        assertThat(out.resolve("de/world.json")).hasSameBinaryContentAs(out.resolve("en/world.json"));
        assertThat(Files.mismatch(out.resolve("de/map.png"), out.resolve("en/map.png")))
                .isPositive();
    }

    @Test
    void aModTranslatesWhatItsStackLacksAndWorldsDoNotRecordIt(@TempDir Path mod) {
        TestFiles.write(mod.resolve("content/pack.yaml"), "pack: {id: words, name: Words, base: ironway}");
        assertThat(Run.of("translate", "--pack", pack, "--mod", mod, "--lang", "de")
                        .out())
                .contains("with 0 texts");
        assertThat(Run.of("translate", "--pack", pack, "--mod", mod, "--lang", "qps", "--pseudo")
                        .out())
                .contains(" 0 missing");
        TestFiles.write(mod.resolve("content/lang/de.xlf"), xliff(unit("template/Port", "Port", "Seehafen")));
        assertThat(Run.of("check", "--strict", "--pack", pack, "--mod", mod).exitCode())
                .isZero();

        Engine stacked = Engine.load(PackSources.read(pack).withMods(List.of(PackSources.read(mod))));
        assertThat(stacked.language("de").names(TextKind.TEMPLATE))
                .containsEntry("Port", "Seehafen")
                .containsEntry("Spa", "Kurbad");
        Run.of("generate", "--pack", pack, "--locations", 100, "--out", mod.resolve("plain"));
        Run.of(
                "generate",
                "--pack",
                pack,
                "--mod",
                mod,
                "--lang",
                "qps",
                "--locations",
                100,
                "--out",
                mod.resolve("stacked"));
        assertThat(mod.resolve("stacked/world.json")).hasSameBinaryContentAs(mod.resolve("plain/world.json"));
    }

    @Test
    void aRewordedTextIsStaleAndItsTranslationIsKeptToBeRevised() throws IOException {
        edit(pack.resolve("catalogs/features.yaml"), "name: Sawmill", "name: Saw & Planing Mill");
        edit(pack.resolve("catalogs/features.yaml"), "Sleepers and pit props.", "Invalids travel first class.");
        edit(pack.resolve("content/pack.yaml"), "\"* Division\"", "\"* District\"");
        edit(german(), "Hafen</target>", "Hafen</target><note>Seehafen?</note>");
        assertThat(name("Sawmill")).isEqualTo("Saw & Planing Mill");
        assertThat(Run.of("check", "--pack", pack).err())
                .contains(
                        "template/Sawmill is stale: the pack now says \"Saw & Planing Mill\"",
                        "place/* Division is obsolete: the pack no longer",
                        "is missing 2 of");

        assertThat(Run.of("translate", "--pack", pack, "--lang", "de").out())
                .contains("1 missing, 1 to revise. It keeps 2");
        assertThat(Files.readString(german()))
                .contains(
                        "<target state=\"needs-adaptation\">Sägewerk<",
                        "Translated from: Sawmill",
                        "Direktion *",
                        "Schwellen",
                        "Seehafen?");
        assertThat(name("Sawmill")).isEqualTo("Saw & Planing Mill");
        assertThat(Run.of("check", "--pack", pack).err()).contains("template/Sawmill is marked as needing work");

        edit(german(), "needs-adaptation", "translated");
        Run.of("translate", "--pack", pack, "--lang", "de", "--prune");
        assertThat(name("Sawmill")).isEqualTo("Sägewerk");
        assertThat(Files.readString(german())).doesNotContain("Direktion *", "Schwellen");
    }

    @Test
    void aTranslationIsSoundAgainWhenItsWordsComeBack() throws IOException {
        edit(pack.resolve("catalogs/features.yaml"), "name: Sawmill", "name: Mill");
        Run.of("translate", "--pack", pack, "--lang", "de");
        edit(pack.resolve("catalogs/features.yaml"), "name: Mill", "name: Sawmill");
        Run.of("translate", "--pack", pack, "--lang", "de");

        assertThat(name("Sawmill")).isEqualTo("Sägewerk");
        assertThat(Files.readString(german())).doesNotContain("Translated from");
    }

    @Test
    void aBrokenEntryFailsTheCheckAndIsNotShown() throws IOException {
        edit(german(), "Seed {seed}", "Seed {Saat}");
        edit(german(), "*-Meer", "Meer");
        Run check = Run.of("check", "--pack", pack);
        assertThat(check.exitCode()).isOne();
        assertThat(check.err())
                .containsPattern("de.xlf:\\d+:\\d+")
                .contains("has {Saat}, which nothing fills. It may hold {seed}", "place/* Sea lacks *");
        assertThat(Engine.load(pack).language("de").say("seed {seed}", 3)).isEqualTo("seed 3");
    }

    @Test
    void aFileThatCannotBeReadIsNamedAndNeverReplaced() {
        String broken = xliff(unit("template/Port", "Port", "Hafen & Kai"));
        TestFiles.write(german(), broken);
        TestFiles.write(pack.resolve("content/lang/de (1).xlf"), xliff());
        TestFiles.write(pack.resolve("content/lang/fr.xlf"), "<xliff version=\"2.0\"/>");
        TestFiles.write(
                pack.resolve("content/lang/it.xlf"),
                "<!DOCTYPE xliff [<!ENTITY port \"Porto\">]>" + xliff(unit("template/Port", "Port", "&port;")));
        assertThat(Run.of("check", "--pack", pack).err())
                .contains("de.xlf:2:", "not sound XML", "gives no language", "not XLIFF 1.2", "it.xlf:2:");
        assertThat(Run.of("translate", "--pack", pack, "--lang", "de").exitCode())
                .isOne();
        assertThat(german()).hasContent(broken);
    }

    @Test
    void whatEditorsAddIsReadThrough() {
        TestFiles.write(german(), "\uFEFF" + xliff("""
                <group><trans-unit id='template/Port' approved='yes'><source>Port</source>
                <target state='final'><mrk mtype='seg'>Ha</mrk><![CDATA[fen]]></target>
                <alt-trans><source>Ports</source><target>Häfen</target></alt-trans></trans-unit></group>""").replace("\n", "\r\n"));
        assertThat(name("Port")).isEqualTo("Hafen");
    }
}
