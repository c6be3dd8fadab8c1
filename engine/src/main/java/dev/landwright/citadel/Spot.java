package dev.landwright.citadel;

import java.util.List;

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

    @Override
    public String toString() {
        return x + "," + y;
    }
}
