package dev.landwright.terrain.tiff;

import com.google.common.primitives.UnsignedLong;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Layer;
import dev.landwright.wording.Numbers;
import java.nio.ByteBuffer;
import java.util.Objects;

/** The numbers of an image, from its strips or tiles. A damaged file makes it throw some {@link RuntimeException}. */
public final class TiffSamples {
    private static final int COMPRESSION = 259;
    private static final int FILL_ORDER = 266;
    private static final int STRIP_OFFSETS = 273;
    private static final int ROWS_PER_STRIP = 278;
    private static final int STRIP_LENGTHS = 279;
    private static final int PLANES = 284;
    private static final int PREDICTOR = 317;
    private static final int TILE_WIDTH = 322;
    private static final int TILE_HEIGHT = 323;
    private static final int TILE_OFFSETS = 324;
    private static final int TILE_LENGTHS = 325;
    private static final int SIGNED = 2;
    private static final int FLOATING = 3;
    private static final int DIFFERENCES = 2;
    private static final int BYTE_PLANE_DIFFERENCES = 3;

    /** Takes each sample once, in no fixed order. */
    @FunctionalInterface
    public interface Sink {
        void accept(int pixel, int band, double value);
    }

    private final TiffImage image;
    private final int width;
    private final int height;
    private final int bits;
    private final long format;
    private final Compression compression;
    private final long predictor;
    private final boolean tiled;
    private final int blockWidth;
    private final int blockHeight;
    private final int bandsInBlock;
    private final int rowBytes;

    /** Throws a {@link ProblemException} if the samples are of a kind that it does not read. */
    public TiffSamples(TiffImage image) {
        this.image = image;
        width = image.width();
        height = image.height();
        bits = image.bits();
        format = image.sampleFormat();
        compression = Compression.of((int) image.number(COMPRESSION, 1));
        predictor = compression.takesPredictor() ? image.number(PREDICTOR, 1) : 1;
        tiled = image.number(TILE_WIDTH, 0) > 0;
        long rows = image.number(ROWS_PER_STRIP, 0);
        blockWidth = Math.toIntExact(tiled ? image.number(TILE_WIDTH, 0) : width);
        blockHeight = Math.toIntExact(tiled ? image.number(TILE_HEIGHT, 0) : rows < 1 || rows > height ? height : rows);
        bandsInBlock = image.number(PLANES, 1) == 2 ? 1 : image.bands();
        rowBytes = Math.toIntExact(((long) blockWidth * bandsInBlock * bits + 7) / 8);
        boolean packed = image.isUnsigned() && bits > 0 && bits < 32 && bits != 24 && predictor == 1;
        if (format > 4 || !(isWholeBytes() || packed) || (format == FLOATING && bits < 16)) {
            throw new ProblemException("The TIFF holds " + (format > 4 ? "complex " : "") + "numbers of "
                    + Numbers.count(bits, "bit") + ". Convert it, as gdal_translate -ot Float32 -co NBITS=32 does.");
        }
        if (image.number(FILL_ORDER, 1) != 1 || predictor > BYTE_PLANE_DIFFERENCES) {
            throw new ProblemException(
                    "The TIFF has reversed bits or an unknown predictor. Copy it with gdal_translate.");
        }
    }

    private boolean isWholeBytes() {
        return bits == 8 || bits == 16 || bits == 32 || bits == 64;
    }

    /** {@code blank} is the value of the samples in a block that a sparse file leaves out. */
    public void read(double blank, Sink sink) {
        double[] offsets = image.numbers(tiled ? TILE_OFFSETS : STRIP_OFFSETS);
        double[] lengths = image.numbers(tiled ? TILE_LENGTHS : STRIP_LENGTHS);
        Objects.checkIndex((width + (long) blockWidth) * (height + (long) blockHeight), 5L * Layer.MAX_PIXELS);
        byte[] bytes = new byte[Math.multiplyExact(rowBytes, blockHeight)];
        int block = 0;
        for (int band = 0; band < image.bands(); band += bandsInBlock) {
            for (int top = 0; top < height; top += blockHeight) {
                for (int left = 0; left < width; left += blockWidth, block++) {
                    int rows = Math.min(blockHeight, height - top);
                    boolean sparse = lengths[block] == 0;
                    if (!sparse) {
                        Objects.checkIndex(
                                rows * rowBytes - 1, unpack((long) offsets[block], (long) lengths[block], bytes));
                    }
                    int columns = Math.min(blockWidth, width - left);
                    for (int row = 0; row < rows; row++) {
                        long[] raw = sparse ? null : row(bytes, row * rowBytes);
                        for (int index = 0; index < columns * bandsInBlock; index++) {
                            sink.accept(
                                    (top + row) * width + left + index / bandsInBlock,
                                    band + index % bandsInBlock,
                                    raw == null ? blank : value(raw[index]));
                        }
                    }
                }
            }
        }
    }

    private int unpack(long offset, long length, byte[] into) {
        Objects.checkFromIndexSize(offset, length, image.file.limit());
        byte[] packed = new byte[(int) length];
        image.file.get((int) offset, packed);
        return compression.unpack(packed, into);
    }

    /** The bits of each sample are the low ones of its number. */
    private long[] row(byte[] bytes, int start) {
        long[] raw = new long[blockWidth * bandsInBlock];
        if (predictor == BYTE_PLANE_DIFFERENCES) {
            for (int at = 0; at < rowBytes; at++) {
                if (at >= bandsInBlock) {
                    bytes[start + at] = (byte) (bytes[start + at] + bytes[start + at - bandsInBlock]);
                }
                raw[at % raw.length] = raw[at % raw.length] << 8 | Byte.toUnsignedInt(bytes[start + at]);
            }
            return raw;
        }
        ByteBuffer buffer = ByteBuffer.wrap(bytes, start, rowBytes).order(image.file.order());
        for (int index = 0; index < raw.length; index++) {
            raw[index] = switch (bits) {
                case 8 -> buffer.get();
                case 16 -> buffer.getShort();
                case 32 -> buffer.getInt();
                case 64 -> buffer.getLong();
                default -> Compression.bits(bytes, 8L * start + (long) index * bits, bits);
            };
            if (predictor == DIFFERENCES && index >= bandsInBlock) {
                raw[index] += raw[index - bandsInBlock];
            }
        }
        return raw;
    }

    private double value(long raw) {
        if (format == FLOATING) {
            return bits == 64 ? Double.longBitsToDouble(raw) : bits == 32 ? Float.intBitsToFloat((int) raw) : half(raw);
        }
        int spare = Long.SIZE - bits;
        if (format == SIGNED) {
            return (double) ((raw << spare) >> spare);
        }
        return spare == 0 ? UnsignedLong.fromLongBits(raw).doubleValue() : (double) ((raw << spare) >>> spare);
    }

    private static double half(long raw) {
        int exponent = (int) (raw >> 10) & 0x1f;
        int fraction = (int) raw & 0x3ff;
        double size = exponent == 0x1f
                ? (fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN)
                : Math.scalb((double) (exponent == 0 ? 2 * fraction : 0x400 + fraction), exponent - 25);
        return (raw & 0x8000) == 0 ? size : -size;
    }
}
