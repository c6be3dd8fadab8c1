package dev.landwright.terrain.files;

import java.util.Locale;
import java.util.Optional;

/** A grey value or a colour, as a table or a legend gives it. */
record Shade(int value, boolean colour) {
    /** Colours are 24 bits, and larger numbers would lose their last digits in a raster of floats. */
    static final int MOST = 0xffffff;

    /** Stands for one that could not be read. No pixel has it. */
    static final Shade FAULTY = new Shade(2 * MOST, false);

    static Optional<Shade> parse(String text) {
        return text.startsWith("#") ? parseColour(text) : whole(text).map(value -> new Shade(value, false));
    }

    /** Programs often write a whole number as 200.0. */
    static Optional<Integer> whole(String text) {
        return Optional.of(text)
                .filter(number -> number.matches("-?\\d{1,8}([.,]00?)?"))
                .map(number -> Integer.valueOf(number.replaceFirst("[.,].*", "")))
                .filter(value -> Math.abs(value) <= MOST);
    }

    static Optional<Shade> parseColour(String text) {
        return text.matches("#?\\p{XDigit}{6}")
                ? Optional.of(new Shade(Integer.parseInt(text.replace("#", ""), 16), true))
                : Optional.empty();
    }

    static boolean isGrey(int colour) {
        return colour == (colour & 0xff) * 0x010101;
    }

    /** The pixel value that this is in a picture; one that no pixel has, if the picture cannot hold it. */
    int in(Picture picture) {
        if (colour == picture.coloured()) {
            return value;
        }
        if (colour) {
            int step = picture.white() > 0 && picture.white() < 255 ? 255 / picture.white() : 1;
            return isGrey(value) && (value & 0xff) % step == 0 ? (value & 0xff) / step : MOST + 1 + value;
        }
        return value >= 0 && value < 256 ? value * 0x010101 : MOST + 1 + Math.abs(value);
    }

    @Override
    public String toString() {
        return colour
                ? String.format(
                        Locale.ROOT, "colour #%06x (%d, %d, %d)", value, value >> 16, (value >> 8) & 0xff, value & 0xff)
                : "value " + value;
    }
}
