package dev.landwright.citadel;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A position on a grid, from 0 at the top left. Spots sort in reading order. */
public record Spot(int x, int y) implements Comparable<Spot> {
    public Spot plus(int right, int down) {
        return new Spot(x + right, y + down);
    }

    public List<Spot> around() {
        return List.of(plus(0, -1), plus(-1, 0), plus(1, 0), plus(0, 1));
    }

    public int stepsTo(Spot other) {
        return Math.abs(x - other.x) + Math.abs(y - other.y);
    }

    @Override
    public int compareTo(Spot other) {
        return y != other.y ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
    }

    // A record's own equality goes through method handles, which only the optimising compiler makes quick.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Spot spot && x == spot.x && y == spot.y;
    }

    @Override
    public int hashCode() {
        return 41 * x + y;
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
