package dev.landwright.studio.live;

import dev.landwright.diff.Edit;
import dev.landwright.pack.StackedMod;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.problem.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of the pack's files.
 *
 * @param mods in the order in which they apply
 * @param revision rises each time that the pack loads
 * @param savedAt when the studio noticed the last save, in milliseconds since 1970; 0 before any
 * @param problems what keeps the files as they are now from loading; the last pack that did load stays in use
 * @param edits what the last load changed
 * @param review of the files as they are now; null until it is done, and while they do not load
 */
public record PackStatus(
        String name,
        List<StackedMod> mods,
        String contentHash,
        boolean watched,
        int revision,
        long savedAt,
        List<Problem> problems,
        List<Edit> edits,
        @Nullable Review review) {

    PackStatus loaded(LoadedPack pack, long when) {
        return new PackStatus(
                pack.catalog().pack().name(),
                pack.mods(),
                pack.contentHash(),
                watched,
                revision + 1,
                when,
                List.of(),
                List.of(),
                null);
    }

    PackStatus broken(long when, List<Problem> found) {
        return new PackStatus(name, mods, contentHash, watched, revision, when, found, edits, null);
    }

    PackStatus edited(List<Edit> found) {
        return new PackStatus(name, mods, contentHash, watched, revision, savedAt, problems, found, review);
    }

    PackStatus reviewed(Review done) {
        return new PackStatus(name, mods, contentHash, watched, revision, savedAt, problems, edits, done);
    }
}
