package dev.landwright.studio.live;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.landwright.engine.Engine;
import dev.landwright.engine.SurveyedMap;
import dev.landwright.placement.select.StageMemory;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** The worlds asked for lately, each made again when it is next wanted after the pack has changed. Thread-safe. */
public final class Worlds {
    private static final int MOST_KEPT = 6;
    private static final int MOST_MADE_AT_ONCE = 2;

    /**
     * The last version that could be made.
     *
     * @param lastSave what led to it; null for the first
     * @param problems what keeps the pack of today from making it; empty if nothing does
     */
    public record LastGood(WorldVersion version, @Nullable LastSave lastSave, List<Problem> problems) {}

    private record Made(WorldVersion version, int revision) {}

    private final LivePack pack;
    private final MapChoices maps;
    private final Semaphore making = new Semaphore(MOST_MADE_AT_ONCE);
    private final LoadingCache<WorldKey, Slot> slots =
            CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(MOST_KEPT).build(CacheLoader.from(Slot::new));

    public Worlds(LivePack pack, MapChoices maps) {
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
        private final StageMemory memory = new StageMemory();
        private int tried;
        private @Nullable Made latest;
        /** What the latest is compared with: the last that was made before its burst of saves. */
        private @Nullable Made baseline;

        private @Nullable LastSave lastSave;
        private List<Problem> problems = List.of();

        Slot(WorldKey key) {
            this.key = key;
        }

        synchronized LastGood refreshed() {
            Revision revision = pack.revision();
            if (revision.number() != tried || latest == null) {
                making.acquireUninterruptibly();
                try {
                    latest = pack.way().urgently(() -> make(revision));
                    problems = List.of();
                } catch (ProblemException fault) {
                    problems = fault.problems();
                } finally {
                    making.release();
                }
                tried = revision.number();
            }
            if (latest == null) {
                throw new ProblemException(problems);
            }
            return new LastGood(latest.version, lastSave, problems);
        }

        private Made make(Revision revision) {
            Engine landwright = revision.landwright().withParameters(key.parameters());
            Made earlier = latest;
            SurveyedMap survey = earlier != null && earlier.version.survey().suits(landwright.pack())
                    ? earlier.version.survey()
                    : landwright.survey(maps.request(key, landwright));
            WorldVersion version =
                    WorldVersion.of(landwright, survey, memory, earlier == null ? null : earlier.version);
            if (earlier != null) {
                Made from = baseline == null || earlier.revision < revision.burst() ? earlier : baseline;
                lastSave = LastSave.between(from.version, version, revision.number() - from.revision);
                baseline = from;
            }
            return new Made(version, revision.number());
        }
    }
}
