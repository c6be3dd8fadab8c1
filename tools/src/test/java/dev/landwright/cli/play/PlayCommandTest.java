package dev.landwright.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.landwright.TestFiles;
import dev.landwright.WorldRequest;
import dev.landwright.cli.Run;
import dev.landwright.engine.Engine;
import dev.landwright.world.World;
import dev.landwright.world.WorldDocument;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayCommandTest {
    @TempDir
    static Path folder;

    private static Path file;
    private static World world;

    @BeforeAll
    static void generate() {
        file = folder.resolve("world.json");
        world = Engine.builtIn()
                .generate(WorldRequest.defaults().withLocations(150))
                .world();
        TestFiles.write(file, out -> WorldDocument.write(world, out));
    }

    @Test
    void autoFoundsTheCoreAndItsSaveHasADossier() throws IOException {
        Path save = folder.resolve("game.json");

        Run played = Run.of("play", file, "--auto", "--save", save);
        Run dossier = Run.of("dossier", save, "--location", world.startLocationId(), "--json");

        assertThat(played.exitCode()).isZero();
        assertThat(Run.of("citadel", "show", save).exitCode()).isZero();
        assertThat(played.out()).contains("The Core is founded in");
        assertThat(new ObjectMapper()
                        .readTree(dossier.out())
                        .at("/control/controlState")
                        .asText())
                .isEqualTo("Core");
    }

    @Test
    void autoGoesOnToAnEndingOnRequest() {
        Run won = Run.of("play", file, "--auto", "--until", "ending");
        Run lost = Run.of("play", file, "--auto", "--until", "ending", "--policy", "idle");

        assertThat(won.exitCode()).isZero();
        assertThat(won.out()).contains("You have won: The shield is raised.\nWon after");
        assertThat(lost.exitCode()).isEqualTo(1);
        assertThat(lost.out()).contains("You have lost: Fallen.\nLost after");
        assertThat(Run.of("play", file, "--policy", "idle").exitCode()).isEqualTo(2);
    }

    @Test
    void diffComparesPlayUnderTwoPacks() {
        Path mod = folder.resolve("sated");
        TestFiles.write(mod.resolve("content/pack.yaml"), """
                pack: {id: sated, name: Sated, base: built-in}
                override: {play: {triggers: {Meal: {when: 0}, ShieldWanes: {every: 2}}}}
                """);

        Run run = Run.of(
                "diff",
                "--pack",
                mod,
                "--seeds",
                "1",
                "--locations",
                "150",
                "--play",
                "--policy",
                "idle",
                "--out",
                folder);

        assertThat(run.out())
                .containsPattern("Fallen by Hunger +1 +0")
                .containsPattern("ShieldFailed by ShieldWanes +0 +1");
    }

    @Test
    @Tag("slow")
    void autoSaysWhatStoppedIt() {
        Path mod = folder.resolve("mod");
        TestFiles.write(mod.resolve("content/pack.yaml"), """
                pack: {id: hard, name: Hard, base: built-in}
                override: {play: {activities: {EstablishCore: {needs: {holdings: {act: 1}}}}}}
                """);

        Run run = Run.of("play", file, "--auto", "--pack", mod);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).contains(" blocked:\n", "Acts finished: you need 1 and have 0.");
    }

    @Test
    void aNewGameIsNeverSavedOverAnOldOne() {
        Path save = folder.resolve("campaign.json");
        Run.of("play", file, "--auto", "--save", save);

        Run again = Run.of("play", file, "--auto", "--save", save);

        assertThat(again.exitCode()).isEqualTo(1);
        assertThat(again.err()).contains("This holds another saved game, so it is left as it is.");
        assertThat(Run.of("play", save, "--auto", "--save", save).exitCode()).isZero();
    }

    @Test
    void aWorldIsNeverSavedOver() throws IOException {
        String before = Files.readString(file);

        Run run = Run.of("play", file, "--auto", "--save", file);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("This is not a save, so it is left as it is.");
        assertThat(file).hasContent(before);
    }

    @Test
    void anUnknownLocationIsShownOnlyOnRequest() {
        String gate = world.features().stream()
                .filter(each -> each.templateId().endsWith("Gate"))
                .findFirst()
                .orElseThrow()
                .locationId();

        assertThat(Run.of("dossier", file, "--location", gate).out()).startsWith("Nothing is known of " + gate);
        assertThat(Run.of("dossier", file, "--location", gate, "--reveal").out())
                .contains("a threat", "Seal the");
    }
}
