package dev.landwright.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import dev.landwright.facts.Facts;
import dev.landwright.location.Location;
import dev.landwright.play.state.Snapshot;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.world.PackStamp;
import dev.landwright.world.World;
import dev.landwright.world.stored.Documents;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.stream.IntStream;

/** A saved game without its world, which a hash ties it to. */
public record StateDocument(
        String format,
        int formatVersion,
        PackStamp pack,
        String worldHash,
        Snapshot play,
        Map<String, ObjectNode> citadels,
        ObjectNode host) {
    private static final String FORMAT = "landwright-state";
    private static final int VERSION = 2;
    private static final double THOUSANDTHS = 1000;

    private static final LoadingCache<World, String> HASHES =
            CacheBuilder.newBuilder().weakKeys().build(CacheLoader.from(StateDocument::digest));

    public static void write(SavedGame game, World world, OutputStream out) throws IOException {
        Documents.write(
                new StateDocument(
                        FORMAT,
                        VERSION,
                        game.pack(),
                        hashOf(world),
                        game.play(),
                        game.baggage().citadels(),
                        game.baggage().host()),
                out);
    }

    /** Throws a {@link ProblemException} if it is damaged, of a newer format or of another world. */
    public static Migration.Result open(ByteSource source, String name, World world, Migration migration) {
        StateDocument state = Documents.read(source, name, FORMAT, VERSION, StateDocument.class);
        if (!state.worldHash.equals(hashOf(world))) {
            throw new ProblemException(
                    Problem.in(
                            name,
                            "This is the state of a game in another world. Open it with the world that it began in,"
                                    + " as that was stored: an edited pack or another release may make another world of the same seed."));
        }
        return new SavedGame(state.pack, state.play, new SavedGame.Baggage(state.citadels, state.host))
                .open(world, name, migration);
    }

    public static String hashOf(World world) {
        return HASHES.getUnchecked(world);
    }

    /** Stored states depend on this, so it takes only what neither a format of world.json nor a pack's renames can change. */
    private static String digest(World world) {
        Hasher hash = Hashing.sha256()
                .newHasher()
                .putLong(world.seed())
                .putString(world.pack().contentHash(), UTF_8);
        for (Location location : world.locations()) {
            Facts facts = location.facts();
            hash.putString(location.id(), UTF_8)
                    .putLong(IntStream.range(0, facts.table().names().size())
                            .mapToLong(fact -> Math.round(THOUSANDTHS * facts.get(fact)))
                            .sum());
            location.cell().borders().forEach(border -> hash.putString(border.neighbourId(), UTF_8));
        }
        world.features().forEach(feature -> hash.putString(feature.id(), UTF_8).putString(feature.locationId(), UTF_8));
        return hash.hash().toString();
    }
}
