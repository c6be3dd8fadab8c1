package dev.landwright.citadel;

/** A building that stands, with its top left plot and its extent as it lies. */
public record Building(String kind, int x, int y, int width, int height, int level) {
    public Spot corner() {
        return new Spot(x, y);
    }

    public boolean covers(Spot spot) {
        return spot.x() >= x && spot.x() < x + width && spot.y() >= y && spot.y() < y + height;
    }

    public Building atLevel(int other) {
        return new Building(kind, x, y, width, height, other);
    }
}
