package dev.landwright.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.Game;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveKeeperTest {

    private static final Engine VALENAR = Engine.builtIn();
    private static final Game START =
            VALENAR.newGame(VALENAR.generate(WorldRequest.defaults().withSeed(3).withLocations(150))
                    .world());

    @TempDir
    Path folder;

    private Session playing(String origin, String onLeaving) {
        return new Session(
                START,
                () -> VALENAR,
                new SaveKeeper(folder.resolve(origin), onLeaving == null ? null : folder.resolve(onLeaving)));
    }

    private long tickIn(String name) {
        return VALENAR.openSave(folder.resolve(name)).overview().tick();
    }

    @Test
    void aScriptIsSavedWhenItEnds() throws IOException {
        Session session = playing("world.json", "my game.json");
        byte[] script = "\uFEFF1\r\n\r\nwait 5\r\n".getBytes(StandardCharsets.UTF_8);

        Prompt.follow(session, new ByteArrayInputStream(script), new PrintWriter(new StringWriter()));
        session.end(true);

        assertThat(tickIn("my game.json")).isEqualTo(6);
    }

    @Test
    void aGameReplacesItsOwnSavesAndNoOther() {
        START.advance(7).game().save(folder.resolve("other.json"));
        Session session = playing("world.json", null);

        assertThat(session.answer("save " + folder.resolve("other.json"))).contains("This holds another saved game");
        for (String name : List.of("a.json", "b.json", "./a.json")) {
            session.answer("wait 1");
            assertThat(session.answer("save " + folder.resolve(name))).startsWith("Saved to");
        }
        assertThat(List.of(tickIn("other.json"), tickIn("a.json"), tickIn("b.json")))
                .containsExactly(7L, 3L, 2L);
        assertThat(session.saveFailed()).isTrue();
    }

    @Test
    void ofTwoGamesOnOneSaveBothAreKept() {
        START.save(folder.resolve("s.json"));
        Session first = playing("s.json", "s.json");
        Session second = playing("s.json", "s.json");
        first.answer("wait 1");
        second.answer("wait 2");

        first.end(true);

        assertThatThrownBy(() -> second.end(true))
                .hasMessageContainingAll("has changed since this game last read", "s.unsaved.json");
        assertThat(List.of(tickIn("s.json"), tickIn("s.unsaved.json"))).containsExactly(1L, 2L);
    }

    @Test
    void movesOnASaveAreKeptBesideItWhenInputEnds() {
        START.save(folder.resolve("s.json"));
        for (int ticks = 0; ticks <= 2; ticks++) {
            Session session = playing("s.json", null);
            session.answer(ticks == 0 ? "me" : "wait " + ticks);
            assertThat(session.end(true).isEmpty()).isEqualTo(ticks == 0);
        }

        assertThat(Stream.of("s.json", "s.unsaved.json", "s.unsaved-2.json").map(this::tickIn))
                .containsExactly(0L, 1L, 2L);
    }

    @Test
    void aNewGameIsKeptUnlessItsScriptWouldPlayItAgain() {
        Session scripted = playing("world.json", null);
        Session typed = playing("world.json", null);
        scripted.answer("wait 1");
        typed.answer("wait 2");

        assertThat(scripted.end(true)).startsWith("The game was not saved.");
        assertThat(typed.end(false)).contains("world.unsaved.json");
        assertThat(tickIn("world.unsaved.json")).isEqualTo(2);
    }

    @Test
    void aGameThatCannotBeSavedCanStillBeLeft() throws IOException {
        Session session = playing("world.json", "g.json");
        session.answer("wait 1");
        Files.createDirectory(folder.resolve("g.json"));

        assertThat(session.answer("quit")).contains("This is a folder", "quit again");
        assertThat(session.isOver()).isFalse();
        session.answer("quit");
        assertThat(session.isOver()).isTrue();
    }
}
