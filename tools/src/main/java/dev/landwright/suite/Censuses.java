package dev.landwright.suite;

import com.google.common.base.Suppliers;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.pack.WorldPlan;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.suite.format.Settings;
import dev.landwright.suite.format.WorldsCase;
import dev.landwright.work.Meanwhile;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The worlds that a pack's tests ask for. Each is made once, however many tests share it. Thread-safe. */
final class Censuses {
    private record Key(long seed, @Nullable String map, WorldPlan plan, Map<String, String> set) {}

    private final Engine landwright;
    private final ListMultimap<Key, WorldsCase> sharing = ArrayListMultimap.create();
    private final Map<List<Object>, Supplier<WorldRequest>> maps = new ConcurrentHashMap<>();
    private final Map<Key, Supplier<Census>> taken = new ConcurrentHashMap<>();

    Censuses(Engine landwright, List<WorldsCase> cases) {
        this.landwright = landwright;
        cases.stream().filter(this::canMake).forEach(each -> keysOf(each).forEach(key -> sharing.put(key, each)));
    }

    /** False for a test whose map is not at hand. */
    boolean canMake(WorldsCase written) {
        return written.map() == null || written.mapIn(landwright.pack()).isPresent();
    }

    private static Stream<Key> keysOf(WorldsCase written) {
        return written.eachSeed().stream()
                .map(seed -> new Key(seed, written.map(), written.plan(), Settings.of(written.set())));
    }

    static int count(List<WorldsCase> cases) {
        return (int) cases.stream().flatMap(Censuses::keysOf).distinct().count();
    }

    /** Each world once, in the order of the cases and their seeds. The worlds are made on all cores. */
    List<Census> of(List<WorldsCase> cases) {
        return Meanwhile.each(
                cases.stream().flatMap(Censuses::keysOf).distinct().toList(),
                key -> taken.computeIfAbsent(key, this::later).get());
    }

    LoadedPack pack() {
        return landwright.pack();
    }

    private Supplier<Census> later(Key key) {
        List<WorldsCase> cases = sharing.get(key);
        return Suppliers.memoize(() -> Census.take(
                () -> landwright.withParameters(key.set()),
                engine -> groundOf(cases.get(0), engine),
                key.seed(),
                cases));
    }

    private WorldRequest groundOf(WorldsCase written, Engine engine) {
        WorldRequest request = written.mapIn(landwright.pack())
                .map(path -> maps.computeIfAbsent(
                                List.of(path, engine.pack().values()),
                                first -> Suppliers.memoize(() -> engine.open(path)))
                        .get())
                .orElse(WorldRequest.defaults());
        return request.with(written.plan());
    }
}
