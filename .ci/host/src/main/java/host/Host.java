package host;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.landwright.Game;
import dev.landwright.Landwright;
import dev.landwright.Move;
import dev.landwright.WorldRequest;
import dev.landwright.location.Cutter;
import dev.landwright.placement.Scorer;
import dev.landwright.world.World;
import dev.landwright.world.WorldDocument;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Set;

/**
 * A game that embeds the engine. .ci/hosts runs it in every way that a host may be packaged, and each must print the
 * same. To try something more, add a method that prints its result or throws, and call it from main.
 */
public class Host {
    private static final WorldRequest SMALL = WorldRequest.defaults().withSeed(7).withLocations(400);

    /** The argument is the folder of the sample maps. */
    public static void main(String[] args) throws Exception {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        Landwright landwright = Landwright.builtIn();
        World world = landwright.generate(SMALL).world();
        print("world", world);
        plays(landwright, world);
        readsARaster(landwright, Path.of(args[0]));
        suppliesItsOwnStages();
        startedNoThread(before);
    }

    private static void plays(Landwright landwright, World world) throws Exception {
        Game game = landwright.newGame(world);
        Move move = game.perform(game.here(), "LookAround", "").andWait();
        check(!move.refused(), "The move was refused: " + move.blockers());
        move.game().save(Path.of("game.json"));
        Game opened = landwright.openSave(Path.of("game.json"));
        print("dossier", new ObjectMapper().writeValueAsBytes(opened.dossier(opened.here())));
    }

    private static void readsARaster(Landwright landwright, Path maps) throws Exception {
        WorldRequest baltic = landwright.open(maps.resolve("baltic")).withLocations(300);
        print("baltic", landwright.generate(baltic).world());
    }

    private static void suppliesItsOwnStages() throws Exception {
        Injector own = Guice.createInjector(binder -> {
            binder.bind(Cutter.class).toInstance(sheet -> (x, y) -> y / 12 * sheet.width() + x / 12);
            binder.bind(Scorer.class).toInstance((template, location, facts, weighted) -> Math.sqrt(weighted));
        });
        print("squares", Landwright.builtIn(Landwright.suppliedBy(own)).generate(SMALL).world());
    }

    private static void startedNoThread(Set<Thread> before) {
        Set<Thread> started = new HashSet<>(Thread.getAllStackTraces().keySet());
        started.removeAll(before);
        // The JDK's own, once it has decoded a picture.
        started.removeIf(thread -> thread.getName().equals("Java2D Disposer"));
        check(started.isEmpty(), "The engine started " + started);
    }

    private static void print(String what, World world) throws Exception {
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        WorldDocument.write(world, json);
        print(what, json.toByteArray());
    }

    private static void print(String what, byte[] bytes) throws Exception {
        System.out.println(what + " " + HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes)));
    }

    private static void check(boolean holds, String otherwise) {
        if (!holds) {
            throw new AssertionError(otherwise);
        }
    }
}
