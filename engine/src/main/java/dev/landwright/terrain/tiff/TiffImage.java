package dev.landwright.terrain.tiff;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The tags of one image in a TIFF. A damaged file makes any method throw some {@link RuntimeException}. */
public final class TiffImage {
    private static final int WIDTH = 256;
    private static final int HEIGHT = 257;
    private static final int BITS = 258;
    private static final int BANDS = 277;
    private static final int SAMPLE_FORMAT = 339;
    private static final int BIG_TIFF = 43;
    private static final int MOST_IMAGES = 64;

    /** The bytes of a value of each type of tag, by the type's number. */
    private static final int[] TYPE_BYTES = {0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8};

    private record Tag(int type, long count, long start) {}

    final ByteBuffer file;
    private final boolean big;
    private final Map<Integer, Tag> tags = new HashMap<>();
    private final long next;

    private TiffImage(ByteBuffer file, boolean big, int start) {
        this.file = file;
        this.big = big;
        int word = big ? 8 : 4;
        long count = big ? file.getLong(start) : Short.toUnsignedInt(file.getShort(start));
        int at = start + (big ? 8 : 2);
        for (int entry = 0; entry < count; entry++, at += 4 + 2 * word) {
            int type = Short.toUnsignedInt(file.getShort(at + 2));
            long values = word(at + 4);
            boolean inline = type < TYPE_BYTES.length && values * TYPE_BYTES[type] <= word;
            tags.putIfAbsent(
                    Short.toUnsignedInt(file.getShort(at)),
                    new Tag(type, values, inline ? at + 4 + word : word(at + 4 + word)));
        }
        next = word(at);
    }

    public static boolean isTiff(byte[] bytes) {
        return bytes.length >= 4 && bytes[0] == bytes[1] && (bytes[0] == 'I' || bytes[0] == 'M');
    }

    /** The main image, and then its masks and overviews. */
    public static List<TiffImage> allIn(byte[] bytes) {
        ByteBuffer file =
                ByteBuffer.wrap(bytes).order(bytes[0] == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        boolean big = file.getShort(2) == BIG_TIFF;
        List<TiffImage> images = new ArrayList<>();
        Set<Long> seen = new HashSet<>();
        long start = big ? file.getLong(8) : file.getInt(4);
        while (start != 0 && seen.add(start) && images.size() < MOST_IMAGES) {
            TiffImage image = new TiffImage(file, big, Math.toIntExact(start));
            images.add(image);
            start = image.next;
        }
        return images;
    }

    private long word(int at) {
        return big ? file.getLong(at) : Integer.toUnsignedLong(file.getInt(at));
    }

    public int width() {
        return Math.toIntExact(number(WIDTH, 0));
    }

    public int height() {
        return Math.toIntExact(number(HEIGHT, 0));
    }

    public int bands() {
        return Math.toIntExact(number(BANDS, 1));
    }

    public int bits() {
        return Math.toIntExact(number(BITS, 1));
    }

    public boolean isUnsigned() {
        return sampleFormat() == 1 || sampleFormat() == 4;
    }

    long sampleFormat() {
        return number(SAMPLE_FORMAT, 1);
    }

    public long number(int id, long fallback) {
        double[] values = numbers(id);
        return values.length == 0 ? fallback : (long) values[0];
    }

    /** Empty if there is no such tag. */
    public double[] numbers(int id) {
        Tag tag = checked(id);
        double[] values = new double[(int) tag.count()];
        Arrays.setAll(values, index -> value(tag.type(), (int) tag.start() + index * TYPE_BYTES[tag.type()]));
        return values;
    }

    /** A character for each byte, so that offsets into it hold. Empty if there is no such tag. */
    public String text(int id) {
        Tag tag = checked(id);
        return StandardCharsets.ISO_8859_1
                .decode(file.slice((int) tag.start(), (int) tag.count()))
                .toString()
                .replace('\0', ' ');
    }

    private Tag checked(int id) {
        Tag tag = tags.getOrDefault(id, new Tag(1, 0, 0));
        Objects.checkFromIndexSize(
                tag.start(), Math.multiplyExact(tag.count(), Math.max(1, TYPE_BYTES[tag.type()])), file.limit());
        return tag;
    }

    private double value(int type, int at) {
        return switch (type) {
            case 1, 7 -> Byte.toUnsignedInt(file.get(at));
            case 3 -> Short.toUnsignedInt(file.getShort(at));
            case 4, 13 -> Integer.toUnsignedLong(file.getInt(at));
            case 8 -> file.getShort(at);
            case 9 -> file.getInt(at);
            case 11 -> file.getFloat(at);
            case 12 -> file.getDouble(at);
            case 16, 17, 18 -> (double) file.getLong(at);
            default -> throw new IllegalArgumentException("A tag of type " + type + " where a number belongs");
        };
    }
}
