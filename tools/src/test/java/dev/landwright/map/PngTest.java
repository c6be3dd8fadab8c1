package dev.landwright.map;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.files.AtomicFiles;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PngTest {
    private static byte[] written(BufferedImage image) {
        return AtomicFiles.Content.bytesOf(out -> Png.write(image, Png.Subject.EXPORT, out));
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, 3, 1, null, 0, 3);
    }

    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_INT_ARGB})
    void everyPixelComesBackExactly(int type) throws IOException {
        BufferedImage image = new BufferedImage(3, 1, type);
        image.setRGB(0, 0, 3, 1, new int[] {0xff000001, 0x80fe7f03, 0}, 0, 3);

        assertThat(pixels(ImageIO.read(new ByteArrayInputStream(written(image)))))
                .isEqualTo(pixels(image));
    }

    /** ImageIO checks no chunk's sum, and other readers do. */
    @Test
    void theMarkIsASoundChunkAfterTheHeader() {
        ByteBuffer file = ByteBuffer.wrap(written(new BufferedImage(3, 1, BufferedImage.TYPE_INT_RGB)));
        List<String> chunks = new ArrayList<>();
        for (file.position(8); file.hasRemaining(); ) {
            byte[] chunk = new byte[4 + file.getInt()];
            file.get(chunk);
            CRC32 sum = new CRC32();
            sum.update(chunk);
            assertThat(file.getInt()).isEqualTo((int) sum.getValue());
            chunks.add(new String(chunk, ISO_8859_1));
        }

        assertThat(chunks.get(0)).startsWith("IHDR");
        assertThat(chunks.get(1)).isEqualTo("tEXtSoftware\0Landwright export");
        assertThat(chunks).endsWith("IEND");
    }
}
