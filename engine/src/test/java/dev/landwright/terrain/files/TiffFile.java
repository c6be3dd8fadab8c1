package dev.landwright.terrain.files;

import dev.landwright.terrain.Layer;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Writes a TIFF of 40 by 30 in one strip, tag by tag, so that a test can leave out or bend any of them. */
final class TiffFile {
    private static final int PIXELS = 40 * 30;

    private record Tag(int type, int count, ByteBuffer bytes) {}

    private final Map<Integer, Tag> tags = new TreeMap<>();

    TiffFile whole(int tag, int... values) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * values.length);
        bytes.asIntBuffer().put(values);
        tags.put(tag, new Tag(4, values.length, bytes));
        return this;
    }

    TiffFile numbers(int tag, double... values) {
        ByteBuffer bytes = ByteBuffer.allocate(8 * values.length);
        bytes.asDoubleBuffer().put(values);
        tags.put(tag, new Tag(12, values.length, bytes));
        return this;
    }

    TiffFile text(int tag, String text) {
        tags.put(tag, new Tag(2, text.length() + 1, StandardCharsets.UTF_8.encode(text + "\0")));
        return this;
    }

    /** {@code keys} are pairs of a GeoKey and its value. */
    TiffFile placed(double pixelSize, double west, double north, int... keys) {
        IntStream rows = IntStream.range(0, keys.length / 2)
                .flatMap(key -> IntStream.of(keys[2 * key], 0, 1, keys[2 * key + 1]));
        return numbers(33550, pixelSize, pixelSize, 0)
                .numbers(33922, 0, 0, 0, west, north, 0)
                .whole(
                        34735,
                        IntStream.concat(IntStream.of(1, 1, 0, keys.length / 2), rows)
                                .toArray());
    }

    byte[] signed(Layer.Sampler value) {
        ByteBuffer strip = ByteBuffer.allocate(2 * PIXELS);
        IntStream.range(0, PIXELS).forEach(pixel -> strip.putShort((short) value.at(pixel % 40, pixel / 40)));
        return whole(258, 16).whole(339, 2).with(strip.array());
    }

    byte[] unsignedBytes(Layer.Sampler value) {
        ByteBuffer strip = ByteBuffer.allocate(PIXELS);
        IntStream.range(0, PIXELS).forEach(pixel -> strip.put((byte) value.at(pixel % 40, pixel / 40)));
        return whole(258, 8).with(strip.array());
    }

    private byte[] with(byte[] strip) {
        whole(256, 40).whole(257, 30).whole(279, strip.length).whole(273, 0);
        int start = 14 + 12 * tags.size();
        int values = tags.values().stream().mapToInt(tag -> tag.bytes().limit()).sum();
        whole(273, start + values);
        ByteBuffer file = ByteBuffer.allocate(start + values + strip.length);
        file.putInt(0x4d4d002a).putInt(8).putShort((short) tags.size());
        for (Map.Entry<Integer, Tag> entry : tags.entrySet()) {
            Tag tag = entry.getValue();
            file.putShort(entry.getKey().shortValue())
                    .putShort((short) tag.type())
                    .putInt(tag.count());
            file.putInt(start)
                    .put(
                            tag.bytes().limit() <= 4 ? file.position() - 4 : start,
                            tag.bytes(),
                            0,
                            tag.bytes().limit());
            start += tag.bytes().limit();
        }
        return file.put(start, strip).array();
    }
}
