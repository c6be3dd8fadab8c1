package dev.landwright.studio.live;

import dev.landwright.diff.Edit;
import dev.landwright.pack.StackedMod;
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
 * @param review of the last pack that loaded; null until it is done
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

    PackStatus broken(long when, List<Problem> found) {
        return new PackStatus(name, mods, contentHash, watched, revision, when, found, edits, review);
    }

    PackStatus edited(List<Edit> found) {
        return new PackStatus(name, mods, contentHash, watched, revision, savedAt, problems, found, review);
    }

    PackStatus reviewed(Review done) {
        return new PackStatus(name, mods, contentHash, watched, revision, savedAt, problems, edits, done);
    }
}
