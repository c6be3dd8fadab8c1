package dev.landwright.terrain.derive;

import dev.landwright.terrain.raster.Raster;

/** The square texels that a map is worked on. A texel's number is {@code y * width + x}. */
public record Grid(int width, int height, double texelMetres, boolean wraps) {
    public Raster raster() {
        return new Raster(width, height, wraps);
    }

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
        return raster().texelAt(xMetres / texelMetres, yMetres / texelMetres);
    }
}
