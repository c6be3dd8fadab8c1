package dev.landwright.terrain.derive;

/** The square texels that a map is worked on. A texel's number is {@code y * width + x}. */
public record Grid(int width, int height, double texelMetres) {
    public int size() {
        return width * height;
    }

    public double widthMetres() {
        return width * texelMetres;
    }

    public double heightMetres() {
        return height * texelMetres;
    }

    public double texelSquareKilometres() {
        return texelMetres * texelMetres / 1e6;
    }

    /** The texel under a point, or the nearest one if the point is off the map. */
    public int texelAt(double xMetres, double yMetres) {
        int x = Math.max(0, Math.min(width - 1, (int) (xMetres / texelMetres)));
        int y = Math.max(0, Math.min(height - 1, (int) (yMetres / texelMetres)));
        return y * width + x;
    }
}
