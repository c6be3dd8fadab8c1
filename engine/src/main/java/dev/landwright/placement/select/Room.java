package dev.landwright.placement.select;

import dev.landwright.pack.catalog.PlacementProfile;

/** How many Features each Location may hold, with those that the board has now. */
public final class Room {
    private final PlacementProfile profile;
    private final double[] scores;
    private final Board board;
    private final Pins pins;

    public Room(PlacementProfile profile, double[] scores, Board board, Pins pins) {
        this.pins = pins;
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
        for (Placed feature : board.at(location)) {
            reserved += feature.origin().reserved() ? 1 : 0;
            crossed |= !feature.origin().reserved() && feature.origin().laterPart();
        }
        boolean bare = profile.capacity(scores[location], 0) == 0;
        return Math.max(profile.capacity(scores[location], reserved + (crossed && bare ? 1 : 0)), pins.capacity(profile, scores[location], board.at(location)));
    }
}
