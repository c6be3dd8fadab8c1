package dev.landwright.studio.live;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.landwright.engine.Engine;
import dev.landwright.engine.SurveyedMap;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The worlds asked for lately, each made again when it is next wanted after the pack has changed. Thread-safe. */
public final class Worlds {
    private static final int MOST_KEPT = 6;
    private static final int MOST_MADE_AT_ONCE = 2;

    /** The last version that could be made, and what keeps the pack of today from making it; empty if nothing does. */
    public record LastGood(WorldVersion version, List<Problem> problems) {}

    private final Supplier<Engine> pack;
    private final MapChoices maps;
    private final Semaphore making = new Semaphore(MOST_MADE_AT_ONCE);
    private final LoadingCache<WorldKey, Slot> slots =
            CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(MOST_KEPT).build(CacheLoader.from(Slot::new));

    public Worlds(Supplier<Engine> pack, MapChoices maps) {
        this.pack = pack;
        this.maps = maps;
    }

    /** Throws a {@link ProblemException} only if there has never been a good one. */
    public LastGood lastGood(WorldKey key) {
        return slots.getUnchecked(key).refreshed();
    }

    /** Throws a {@link ProblemException} unless the pack as it last loaded makes this world. */
    public WorldVersion current(WorldKey key) {
        LastGood last = lastGood(key);
        if (!last.problems().isEmpty()) {
            throw new ProblemException(last.problems());
        }
        return last.version();
    }

    private final class Slot {
        private final WorldKey key;
        private @Nullable Engine tried;
        private @Nullable WorldVersion version;
        private List<Problem> problems = List.of();

        Slot(WorldKey key) {
            this.key = key;
        }

        synchronized LastGood refreshed() {
            Engine landwright = pack.get();
            if (landwright != tried || version == null) {
                making.acquireUninterruptibly();
                try {
                    version = make(landwright.withParameters(key.parameters()));
                    problems = List.of();
                } catch (ProblemException fault) {
                    problems = fault.problems();
                } finally {
                    making.release();
                }
                tried = landwright;
            }
            if (version == null) {
                throw new ProblemException(problems);
            }
            return new LastGood(version, problems);
        }

        private WorldVersion make(Engine landwright) {
            SurveyedMap survey = version != null && version.survey().suits(landwright.pack())
                    ? version.survey()
                    : landwright.survey(maps.request(key, landwright));
            return WorldVersion.of(landwright, survey, version);
        }
    }
}
