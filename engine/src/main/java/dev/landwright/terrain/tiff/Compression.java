package dev.landwright.terrain.tiff;

import dev.landwright.problem.ProblemException;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.InflaterInputStream;

/** The ways in which a strip or a tile is packed. */
enum Compression {
    NONE,
    LZW,
    DEFLATE,
    PACK_BITS,
    ZSTD;

    private static final Map<Integer, String> UNREAD = Map.of(
            2, "CCITT", 3, "CCITT", 4, "CCITT", 6, "JPEG", 7, "JPEG", 34887, "LERC", 34925, "LZMA", 50001, "WebP",
            50002, "JPEG XL");
    private static final int LZW_CLEAR = 256;
    private static final int LZW_END = 257;
    private static final int LZW_CODES = 4096;
    private static final int ZSTD_HAS_NO_WINDOW = 0x20;
    private static final int ZSTD_WINDOW_OF_8_MB = 13 << 3;

    static Compression of(int code) {
        return switch (code) {
            case 1 -> NONE;
            case 5 -> LZW;
            case 8, 32946 -> DEFLATE;
            case 32773 -> PACK_BITS;
            case 50000 -> ZSTD;
            default ->
                throw new ProblemException(
                        "The TIFF is compressed with " + UNREAD.getOrDefault(code, "method " + code)
                                + ". Save it with Deflate, LZW, ZSTD, PackBits or none, as gdal_translate -co COMPRESS=DEFLATE does.");
        };
    }

    boolean takesPredictor() {
        return this != NONE && this != PACK_BITS;
    }

    /** Returns how much of {@code out} it filled. */
    int unpack(byte[] in, byte[] out) {
        return switch (this) {
            case NONE -> {
                System.arraycopy(in, 0, out, 0, Math.min(in.length, out.length));
                yield Math.min(in.length, out.length);
            }
            case LZW -> unpackLzw(in, out);
            case DEFLATE -> inflate(in, out);
            case PACK_BITS -> unpackRuns(in, out);
            case ZSTD -> unpackZstd(in, out);
        };
    }

    private static int inflate(byte[] in, byte[] out) {
        try (InputStream stream = new InflaterInputStream(new ByteArrayInputStream(in))) {
            int filled = stream.readNBytes(out, 0, out.length);
            // Reading on to the end is what tests the checksum.
            stream.skip(1);
            return filled;
        } catch (IOException malformed) {
            throw new UncheckedIOException(malformed);
        }
    }

    /** The library refuses the wide window of a high level, though it needs none when it has all the output at hand. */
    private static int unpackZstd(byte[] in, byte[] out) {
        if ((in[4] & ZSTD_HAS_NO_WINDOW) == 0) {
            in[5] = (byte) Math.min(Byte.toUnsignedInt(in[5]), ZSTD_WINDOW_OF_8_MB);
        }
        return new ZstdDecompressor().decompress(in, 0, in.length, out, 0, out.length);
    }

    private static int unpackRuns(byte[] in, byte[] out) {
        int filled = 0;
        for (int at = 0; at < in.length && filled < out.length; ) {
            int head = in[at++];
            int length = head == Byte.MIN_VALUE ? 0 : Math.min(Math.abs(head) + 1, out.length - filled);
            if (head >= 0) {
                System.arraycopy(in, at, out, filled, length);
                at += length;
            } else if (length > 0) {
                Arrays.fill(out, filled, filled + length, in[at++]);
            }
            filled += length;
        }
        return filled;
    }

    /** A code stands for a stretch of what was already written: one earlier code's bytes, and the byte after them. */
    private static int unpackLzw(byte[] in, byte[] out) {
        int[] starts = new int[LZW_CODES];
        int[] lengths = new int[LZW_CODES];
        int free = LZW_END + 1;
        int filled = 0;
        long bit = 0;
        while (filled < out.length) {
            int width = Math.min(12, Integer.SIZE - Integer.numberOfLeadingZeros(free));
            int code = bit + width > 8L * in.length ? LZW_END : (int) bits(in, bit, width);
            bit += width;
            if (code == LZW_END || code >= free) {
                break;
            }
            if (code == LZW_CLEAR) {
                free = LZW_END + 1;
                continue;
            }
            int length = code < LZW_CLEAR ? 1 : Math.min(lengths[code], out.length - filled);
            for (int i = 0; i < length; i++) {
                out[filled + i] = code < LZW_CLEAR ? (byte) code : out[starts[code] + i];
            }
            if (free < LZW_CODES) {
                starts[free] = filled;
                lengths[free++] = length + 1;
            }
            filled += length;
        }
        return filled;
    }

    /** Up to 32 bits, the highest first. */
    static long bits(byte[] bytes, long first, int count) {
        long value = 0;
        int last = (int) ((first + count - 1) >> 3);
        for (int at = (int) (first >> 3); at <= last; at++) {
            value = value << 8 | Byte.toUnsignedInt(bytes[at]);
        }
        return (value >> (-(first + count) & 7)) & ((1L << count) - 1);
    }
}
