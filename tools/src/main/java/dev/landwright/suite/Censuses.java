package dev.landwright.suite;

import com.google.common.base.Suppliers;
import dev.landwright.Landwright;
import dev.landwright.suite.format.WorldsCase;
import dev.landwright.sweep.Seeds;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The worlds that a pack's tests ask for. Each is made once, however many tests share it. Thread-safe. */
final class Censuses {
    private record Key(long seed, @Nullable Integer locations) {}

    private final Landwright landwright;
    private final Set<Key> toValidate;
    private final Map<Key, Supplier<Census>> taken = new ConcurrentHashMap<>();

    Censuses(Landwright landwright, List<WorldsCase> cases) {
        this.landwright = landwright;
        toValidate = cases.stream()
                .filter(each -> each.expect().valid())
                .flatMap(Censuses::keysOf)
                .collect(Collectors.toSet());
    }

    private static Stream<Key> keysOf(WorldsCase written) {
        return written.eachSeed().stream().map(seed -> new Key(seed, written.locations()));
    }

    static int count(List<WorldsCase> cases) {
        return (int) cases.stream().flatMap(Censuses::keysOf).distinct().count();
    }

    /** Each world once, in the order of the cases and their seeds. The worlds are made on all cores. */
    List<Census> of(List<WorldsCase> cases) {
        return Seeds.run(
                cases.stream().flatMap(Censuses::keysOf).distinct().toList(),
                Runtime.getRuntime().availableProcessors(),
                key -> taken.computeIfAbsent(key, this::later).get());
    }

    private Supplier<Census> later(Key key) {
        return Suppliers.memoize(() -> Census.take(landwright, key.seed(), key.locations(), toValidate.contains(key)));
    }
}
