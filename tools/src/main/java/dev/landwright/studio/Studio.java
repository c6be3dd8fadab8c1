package dev.landwright.studio;

import com.google.common.base.Throwables;
import dev.landwright.pack.WorldPlan;
import dev.landwright.pack.load.StackPaths;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.studio.hand.HandEditor;
import dev.landwright.studio.live.LivePack;
import dev.landwright.studio.live.MapChoices;
import dev.landwright.studio.live.Worlds;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.util.JavalinBindException;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.jetty.server.ServerConnector;
import org.jspecify.annotations.Nullable;

/** A running studio. It listens on the loopback address only. */
public final class Studio implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";

    /**
     * What a studio serves.
     *
     * @param pack null for the built-in one
     * @param world the map that is shown first; null for the seeded continent
     * @param port 0 for any that is free
     */
    public record Options(
            @Nullable Path pack,
            @Nullable Path world,
            @Nullable Long seed,
            WorldPlan plan,
            int port,
            int mostGames,
            Map<String, String> parameters,
            List<Path> mods,
            String language) {
        /** With no mods and no language, and every parameter at its default. */
        public Options(
                @Nullable Path pack,
                @Nullable Path world,
                @Nullable Long seed,
                @Nullable Integer locations,
                int port,
                int mostGames) {
            this(
                    pack,
                    world,
                    seed,
                    new WorldPlan(locations, null, null, null),
                    port,
                    mostGames,
                    Map.of(),
                    List.of(),
                    "");
        }
    }

    private final LivePack pack;
    private final MapChoices maps;
    private final Worlds worlds;
    private final Javalin server;

    private Studio(Options options, boolean forAuthors, Consumer<Throwable> bugs) {
        maps = new MapChoices(options.pack(), options.world(), options.seed(), options.plan());
        pack = new LivePack(new StackPaths(options.pack(), options.mods()), options.parameters(), forAuthors, bugs);
        worlds = new Worlds(pack, maps);
        server = Javalin.create(config -> {
            if (forAuthors) {
                Page.addTo(config);
            }
            configure(config, options, forAuthors, bugs);
        });
    }

    /** Throws a {@link ProblemException} if the port is taken or the map is missing. {@code bugs} hears of Landwright's own faults. */
    public static Studio start(Options options, Consumer<Throwable> bugs) {
        return listening(new Studio(options, true, bugs), options);
    }

    /** The API alone, on the pack as it is now. Nobody is there to mend a broken pack, so that throws too. */
    public static Studio serve(Options options, Consumer<Throwable> bugs) {
        return listening(new Studio(options, false, bugs), options);
    }

    private static Studio listening(Studio studio, Options options) {
        try {
            studio.server.start(LOOPBACK, options.port());
        } catch (JavalinBindException failure) {
            studio.pack.close();
            throw new ProblemException("Landwright cannot listen on port " + options.port() + ": "
                    + Throwables.getRootCause(failure).getMessage()
                    + ". Stop whatever has the port, or choose another with --port; 0 takes any that is free.");
        }
        return studio;
    }

    private void configure(JavalinConfig config, Options options, boolean forAuthors, Consumer<Throwable> bugs) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.prefer405over404 = true;
        Traffic.shape(config);
        config.routes.before(Guard::admit);
        Faults.answerOn(config, bugs);
        Lang.addTo(config.routes, pack::landwright, options.language());
        new PackRoutes(config.routes, pack, maps).add();
        WorldRoutes worldRoutes = new WorldRoutes(config.routes, worlds, maps, pack::landwright);
        worldRoutes.add();
        if (forAuthors) {
            new HandRoutes(config.routes, new HandEditor(pack, worlds), worldRoutes::key).add();
        }
        Games games = new Games(pack::landwright, options.mostGames(), forAuthors ? SittingRoutes.MOST_UNDONE : 0);
        new SaveRoutes(config.routes, games, pack::landwright, worlds, maps).add();
        new GameRoutes(config.routes, games).add();
        new MoveRoutes(config.routes, games).add();
        new CitadelRoutes(config.routes, pack::landwright).add();
        if (forAuthors) {
            new SittingRoutes(config.routes, games).add();
        }
    }

    /** As in {@code http://127.0.0.1:7411/}. */
    public String address() {
        return "http://" + listeningOn().getAddress().getHostAddress() + ":" + server.port() + "/";
    }

    /** Makes the first world now, so that the page need not wait. Returns what stands in the way, if anything. */
    public List<Problem> prepare() {
        try {
            worlds.current(maps.key(null, null, WorldPlan.OPEN, Map.of()));
            return List.of();
        } catch (ProblemException fault) {
            return fault.problems();
        }
    }

    /** Each as its method and path. */
    List<String> apiRoutes() {
        return server.unsafe.internalRouter.allHttpHandlers().stream()
                .map(handler -> handler.endpoint)
                .filter(endpoint -> endpoint.method.isHttpMethod() && endpoint.path.startsWith("/api/"))
                .map(endpoint -> endpoint.method + " " + endpoint.path)
                .toList();
    }

    ServerConnector connector() {
        return (ServerConnector) server.jettyServer().server().getConnectors()[0];
    }

    private InetSocketAddress listeningOn() {
        return (InetSocketAddress)
                ((ServerSocketChannel) connector().getTransport()).socket().getLocalSocketAddress();
    }

    /** Blocks until the studio is closed. */
    public void await() throws InterruptedException {
        server.jettyServer().server().join();
    }

    @Override
    public void close() {
        pack.close();
        server.stop();
    }
}
