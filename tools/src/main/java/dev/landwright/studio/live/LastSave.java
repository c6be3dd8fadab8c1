package dev.landwright.studio.live;

import dev.landwright.diff.Edit;
import dev.landwright.diff.Edits;
import dev.landwright.diff.WorldDiff;
import java.util.List;

/**
 * Some edits and their effects on one world, both taken between the same two states of the pack.
 *
 * @param saves how many times the pack loaded from the one state to the other
 */
public record LastSave(int saves, List<Edit> edits, WorldDiff changes) {

    static LastSave between(WorldVersion before, WorldVersion after, int saves) {
        return new LastSave(
                saves,
                Edits.between(before.landwright(), after.landwright()),
                WorldDiff.between(before.world(), after.world()));
    }
}
