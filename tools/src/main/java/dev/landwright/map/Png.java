package dev.landwright.map;

import dev.landwright.files.FileKind;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes pictures without the temporary file that ImageIO would make. */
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

    /** Deflate's level 2: a quarter less time than the default, for a twentieth more bytes. */
    private static final float QUICK = 0.77f;

    private Png() {}

    /** Leaves the stream open. */
    public static void write(BufferedImage image, Subject subject, OutputStream out) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        IIOMetadata metadata = writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), null);
        IIOMetadataNode entry = new IIOMetadataNode("tEXtEntry");
        entry.setAttribute("keyword", "Software");
        entry.setAttribute("value", subject.mark());
        IIOMetadataNode tree = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        tree.appendChild(new IIOMetadataNode("tEXt")).appendChild(entry);
        metadata.mergeTree(tree.getNodeName(), tree);
        ImageWriteParam packing = writer.getDefaultWriteParam();
        packing.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        packing.setCompressionQuality(QUICK);
        try (ImageOutputStream buffered = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(buffered);
            writer.write(null, new IIOImage(image, null, metadata), packing);
        } finally {
            writer.dispose();
        }
    }
}
