package host;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.landwright.Game;
import dev.landwright.Landwright;
import dev.landwright.Move;
import dev.landwright.Survey;
import dev.landwright.WorldRequest;
import dev.landwright.citadel.Citadel;
import dev.landwright.citadel.Citadels;
import dev.landwright.citadel.Expedition;
import dev.landwright.citadel.PlanetProfile;
import dev.landwright.citadel.Steward;
import dev.landwright.facts.Facts;
import dev.landwright.location.Cutter;
import dev.landwright.pack.Pack;
import dev.landwright.pack.PackFiles;
import dev.landwright.placement.Scorer;
import dev.landwright.play.Event;
import dev.landwright.play.Opening;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.WorldData;
import dev.landwright.world.World;
import dev.landwright.world.WorldDocument;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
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
        usesEachNameThatTheManualShows(landwright, world);
        startedNoThread(before);
    }

    private static void plays(Landwright landwright, World world) throws Exception {
        Game game = landwright.newGame(world);
        Move move = game.perform(game.here(), "LookAround", "").andWait();
        check(!move.refused(), "The move was refused: " + move.blockers());
        move.game().save(Path.of("game.json"));
        Game opened = landwright.openSave(Path.of("game.json"));
        String events = new ObjectMapper().writeValueAsString(move.events());
        check(List.of(new ObjectMapper().readValue(events, Event[].class)).equals(move.events()), "Events changed: " + events);
        print("events", events.getBytes(StandardCharsets.UTF_8));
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

    private static void usesEachNameThatTheManualShows(Landwright landwright, World world) throws Exception {
        Game founded = landwright.newGame(world, Opening.USUAL.withCore(world.startLocationId()).withHolding("timber", 20));
        check(founded.citadel().isPresent(), "A game that begins founded has no citadel.");
        check(new Opening(null, null, null, null, null).equals(Opening.USUAL), "A null in an opening is not as usual.");
        Facts facts = founded.playthrough().facts(founded.here());

        Citadels citadels = Citadels.of(Pack.builtIn());
        Expedition found = citadels.roll(new PlanetProfile("TERRAN", 5, null, "PLAINS"), new Random(1), List.of());
        Citadel built = Steward.develop(citadels.settle(found, 0), 2);
        check(citadels.open(built.document()).equals(built), "A stored citadel changed.");
        print("citadel", new ObjectMapper().writeValueAsBytes(List.of(built.view(), citadels.profile(facts))));

        WorldData map = WorldData.covering(400_000, 300_000)
                .layer(Field.ELEVATION, Layer.of(80, 60, (x, y) -> 10 * Math.min(Math.min(x, 79 - x), Math.min(y, 59 - y)) - 25))
                .build();
        Survey survey = landwright.survey(SMALL.withTerrain(map));
        check(survey.suits(landwright.reload(PackFiles.builtIn()).pack()), "A survey does not suit its own pack.");
        check(landwright.validate(world).isEmpty(), "The world is not valid.");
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
