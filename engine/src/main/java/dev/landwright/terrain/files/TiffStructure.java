package dev.landwright.terrain.files;

import dev.landwright.terrain.Layer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Objects;
import java.util.zip.InflaterInputStream;
import mil.nga.tiff.FileDirectory;
import mil.nga.tiff.util.TiffConstants;

/** Checks what the TIFF library takes on trust, and would otherwise meet by looping for ever or exhausting memory. */
final class TiffStructure {
    private static final int BIG_TIFF = 43;
    private static final int ENTRY_BYTES = 12;
    private static final int MOST_VALUES = 2_000_000;
    private static final int ZLIB = 32946;

    private TiffStructure() {}

    static boolean isTiff(byte[] bytes) {
        return bytes.length >= 4 && bytes[0] == bytes[1] && (bytes[0] == 'I' || bytes[0] == 'M');
    }

    /** Cuts off the images after the first, which are overviews, and checks the sizes of its tags. */
    static void keepFirstImage(byte[] bytes, String path) {
        ByteBuffer buffer =
                ByteBuffer.wrap(bytes).order(bytes[0] == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        if (buffer.getShort(2) == BIG_TIFF) {
            throw Picture.fault(
                    path, "This is a BigTIFF. Save it as a plain TIFF, as gdal_translate -co BIGTIFF=NO does.");
        }
        int directory = buffer.getInt(4);
        int entries = Short.toUnsignedInt(buffer.getShort(directory));
        long values = 0;
        for (int entry = 0; entry < entries; entry++) {
            values += Integer.toUnsignedLong(buffer.getInt(directory + 2 + entry * ENTRY_BYTES + 4));
        }
        if (values > Math.min(MOST_VALUES, bytes.length)) {
            throw Picture.damaged(path);
        }
        buffer.putInt(directory + 2 + entries * ENTRY_BYTES, 0);
    }

    /** Each strip or tile must lie within the file and unpack to no more than its pixels need. */
    static void checkBlocks(byte[] bytes, FileDirectory directory, String path) throws IOException {
        int compression = Objects.requireNonNullElse(directory.getCompression(), TiffConstants.COMPRESSION_NO);
        boolean deflated = compression == TiffConstants.COMPRESSION_DEFLATE || compression == ZLIB;
        if (!deflated
                && !List.of(
                                TiffConstants.COMPRESSION_NO,
                                TiffConstants.COMPRESSION_LZW,
                                TiffConstants.COMPRESSION_PACKBITS)
                        .contains(compression)) {
            throw Picture.fault(
                    path,
                    "The TIFF uses compression " + compression + ". Save it with Deflate, LZW, PackBits or none.");
        }
        List<? extends Number> offsets = directory.isTiled() ? directory.getTileOffsets() : directory.getStripOffsets();
        List<Number> lengths = directory.isTiled() ? directory.getTileByteCounts() : directory.getStripByteCounts();
        long rows = directory.getTileHeight().longValue();
        rows = directory.isTiled()
                ? rows
                : Math.min(rows, directory.getImageHeight().longValue());
        Picture.checkSize(path, directory.getTileWidth().longValue(), rows);
        long blockBytes = directory.getTileWidth().longValue()
                * rows
                * directory.getSamplesPerPixel()
                * directory.getMaxBitsPerSample()
                / 8;
        if ((double) blockBytes * offsets.size() > 32.0 * Layer.MAX_PIXELS) {
            throw Picture.damaged(path);
        }
        for (int block = 0; block < offsets.size(); block++) {
            long length = lengths.get(block).longValue();
            if (length <= 0 || offsets.get(block).longValue() + length > bytes.length) {
                throw Picture.damaged(path);
            }
            if (deflated) {
                try (InputStream in = new InflaterInputStream(
                        new ByteArrayInputStream(bytes, offsets.get(block).intValue(), (int) length))) {
                    if (in.skip(blockBytes + 1) > blockBytes
                            || (bytes[offsets.get(block).intValue() + 1] & 0x20) != 0) {
                        throw Picture.damaged(path);
                    }
                }
            }
        }
    }
}
