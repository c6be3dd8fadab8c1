package dev.landwright.citadel;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.landwright.language.Language;

/**
 * A settled grid, and its only writer. It is immutable: a move returns the citadel after it, or throws a
 * {@link Refusal}. Times are hours on the host's clock.
 */
@CheckReturnValue
public interface Citadel {

    /** All that a player may know. */
    CitadelView view();

    /** The same citadel, with the words of its view and of its refusals in this language. Its document is unchanged. */
    Citadel in(Language language);

    /** The caps as they were promised at settling. */
    Caps caps();

    /** The level that the buildings support, up to the highest one reached. It falls if a key building is removed. */
    int level();

    /** The expedition that was settled here, fogged plots and all. Not for players. */
    Expedition expedition();

    /** A fresh tree for the host to store, fogged plots and all. {@link Citadels#open} reads it. */
    ObjectNode document();

    /** Builds at level 1, with {@code corner} as the top left plot. */
    Citadel place(String kind, Spot corner);

    /** As {@link #place(String, Spot)}; {@code turned} swaps the building's width and height. */
    Citadel place(String kind, Spot corner, boolean turned);

    /** Raises the building that covers a plot by one level. */
    Citadel upgradeBuilding(Spot spot);

    /** Removes the building that covers a plot. Revealed plots stay revealed, even if the level falls. */
    Citadel remove(Spot spot);

    /** The host takes the cost, which the view shows, out of {@code funds}. */
    Citadel clearHazard(Spot spot, long funds);

    /** Clears the link between two plots. The host takes the cost, which the view shows, out of {@code funds}. */
    Citadel clearLink(Spot oneEnd, Spot otherEnd, long funds);

    /** Starts the rise to the next level, whose buildings must already stand. */
    Citadel beginUpgrade(long population, long now);

    /** Raises the level and reveals its plots, in one step. */
    Citadel completeUpgrade(long now);

    /** Leaves no trace of the upgrade. */
    Citadel cancelUpgrade();
}
