package dev.landwright.placement.select;

import dev.landwright.pack.catalog.PlacementProfile;

/** How many Features each Location may hold, with those that the board has now. */
public final class Room {
    private final PlacementProfile profile;
    private final double[] scores;
    private final Board board;

    public Room(PlacementProfile profile, double[] scores, Board board) {
        this.profile = profile;
        this.scores = scores;
        this.board = board;
    }

    public int capacity(int location) {
        return capacity(location, false);
    }

    /** A road could not cross empty land unless that had room for one part of it. */
    boolean takesAPart(int location) {
        return board.at(location).size() < capacity(location, true);
    }

    private int capacity(int location, boolean withAPart) {
        int reserved = 0;
        boolean crossed = withAPart;
        int ahead = 0;
        boolean byHand = false;
        for (Placed feature : board.at(location)) {
            reserved += feature.origin().reserved() ? 1 : 0;
            byHand |= board.pins().holds(feature.id());
            ahead += feature.origin().reserved() || board.pins().holds(feature.id()) ? 1 : 0;
            crossed |= !feature.origin().reserved() && feature.origin().laterPart();
        }
        boolean crossedBare = crossed && profile.capacity(scores[location], 0) == 0;
        // What is set by hand always has room.
        return Math.max(byHand ? ahead : 0, profile.capacity(scores[location], reserved + (crossedBare ? 1 : 0)));
    }
}
