package dev.landwright.terrain.derive;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.raster.Raster;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The hash of what a provider supplied. Its notes, its seed and the order of its definitions are no part of it. */
public final class ContentHash {
    private static final int CHUNK = 8192;

    private final Hasher hasher = Hashing.sha256().newHasher();
    private final ByteBuffer buffer = ByteBuffer.allocate(CHUNK * Integer.BYTES);

    private ContentHash() {}

    public static String of(WorldData data) {
        ContentHash hash = new ContentHash();
        hash.hasher.putDouble(data.widthMetres()).putDouble(data.heightMetres());
        data.latitudes()
                .ifPresent(
                        span -> hash.text("latitudes").putDouble(span.north()).putDouble(span.south()));
        data.layers().forEach((field, layer) -> hash.layer(field.toString(), layer, field.isMask()));
        data.customLayers().forEach((name, layer) -> hash.layer("custom " + name, layer, false));
        data.biomes().ifPresent(texture -> hash.texture("biomes", bare(texture.withoutEmpty())));
        data.ids().forEach((level, texture) -> hash.texture(level.toString(), texture));
        data.definitions().forEach((level, list) -> hash.definitions(level.toString(), list));
        data.graphs().forEach(hash::graph);
        return hash.hasher.hash().toString();
    }

    /** Of a biome only its id means anything. */
    private static IdTexture bare(IdTexture biomes) {
        return biomes.withDefinitions(biomes.definitions().stream()
                .map(biome -> Definition.of(biome.id()))
                .toList());
    }

    private Hasher text(String text) {
        return hasher.putInt(text.length()).putUnencodedChars(text);
    }

    private void layer(String name, Layer layer, boolean mask) {
        float[] values = layer.values();
        int[] bits = new int[values.length];
        for (int pixel = 0; pixel < bits.length; pixel++) {
            bits[pixel] = mask ? (values[pixel] >= 0.5f ? 1 : 0) : Float.floatToIntBits(values[pixel] + 0f);
        }
        pixels(name, Raster.of(layer), bits);
    }

    private void texture(String name, IdTexture texture) {
        pixels(name, Raster.of(texture), texture.sorted().indices());
        definitions(name, texture.definitions());
    }

    private void pixels(String name, Raster raster, int[] pixels) {
        text(name).putInt(raster.width()).putInt(raster.height());
        for (int start = 0; start < pixels.length; start += CHUNK) {
            int length = Math.min(CHUNK, pixels.length - start);
            buffer.asIntBuffer().put(pixels, start, length);
            hasher.putBytes(buffer.array(), 0, length * Integer.BYTES);
        }
    }

    private void definitions(String name, List<Definition> definitions) {
        text(name).putInt(definitions.size());
        definitions.stream()
                .sorted(Definition.BY_ID)
                .flatMap(each -> Stream.of(
                        each.id(),
                        each.name(),
                        Objects.toString(each.locationKind() == null ? each.kind() : each.locationKind(), ""),
                        Objects.toString(each.parent(), "")))
                .forEach(this::text);
    }

    private void graph(Graph.Kind kind, Graph graph) {
        text(kind + " graph").putInt(graph.nodes().size()).putInt(graph.edges().size());
        graph.nodes().forEach(node -> hasher.putDouble(node.x()).putDouble(node.y()));
        graph.edges().forEach(edge -> hasher.putInt(edge.from()).putInt(edge.to()));
    }
}
