package dev.landwright.map;

import com.google.common.hash.Hashing;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import com.pngencoder.PngEncoder;
import dev.landwright.files.FileKind;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Writes pictures, each with a mark of what it shows. */
public final class Png {
    /** What a picture shows. Its file says so, and only a picture of the same subject replaces it. */
    public enum Subject {
        MAP,
        CITADEL,
        EXPORT;

        private String mark() {
            return "Landwright " + name().toLowerCase(Locale.ROOT);
        }

        public FileKind kind() {
            return FileKind.beginning(
                    "a picture of a " + name().toLowerCase(Locale.ROOT), ".PNG.*tEXtSoftware\\x00" + mark());
        }
    }

    /** Deflate's quickest level. */
    private static final int QUICK = 1;

    /** The signature and the header chunk, which nothing may come before. */
    private static final int HEADER_BYTES = 33;

    private Png() {}

    /** Leaves the stream open. */
    public static void write(BufferedImage image, Subject subject, OutputStream out) throws IOException {
        byte[] png = new PngEncoder()
                .withBufferedImage(image)
                .withCompressionLevel(QUICK)
                .withMultiThreadedCompressionEnabled(false)
                .toBytes();
        out.write(png, 0, HEADER_BYTES);
        out.write(textChunk("Software", subject.mark()));
        out.write(png, HEADER_BYTES, png.length - HEADER_BYTES);
    }

    private static byte[] textChunk(String keyword, String text) {
        String data = keyword + '\0' + text;
        byte[] typed = ("tEXt" + data).getBytes(StandardCharsets.ISO_8859_1);
        int checksum = Hashing.crc32().hashBytes(typed).asInt();
        return Bytes.concat(Ints.toByteArray(data.length()), typed, Ints.toByteArray(checksum));
    }
}
