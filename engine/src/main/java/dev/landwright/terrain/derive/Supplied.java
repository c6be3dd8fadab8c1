package dev.landwright.terrain.derive;

import static java.util.Objects.requireNonNull;

import dev.landwright.terrain.Field;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.raster.Raster;
import dev.landwright.terrain.raster.Resampler;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A provider's data seen on the working grid. */
public record Supplied(WorldData data, Grid grid) {
    public Raster raster() {
        return grid.raster();
    }

    public boolean has(Field field) {
        return data.layers().containsKey(field);
    }

    public Layer source(Field field) {
        return requireNonNull(data.layers().get(field));
    }

    public Resampler resampler(Layer layer) {
        return new Resampler(Raster.of(layer), raster());
    }

    Layer layer(float[] values) {
        return new Layer(grid.width(), grid.height(), values);
    }

    /** The result may be the provider's own array, and must not be changed. */
    public float[] aligned(Layer layer) {
        return resampler(layer).smooth(withoutGaps(layer));
    }

    public float[] aligned(Field field) {
        return aligned(source(field));
    }

    /** Gives each pixel with no data the value of the nearest one that has some. */
    public float[] withoutGaps(Layer layer) {
        float[] values = layer.values();
        if (!hasGaps(layer)) {
            return values;
        }
        int[] nearest = resampler(layer).from().nearest(pixel -> !Float.isNaN(values[pixel]));
        float[] filled = new float[values.length];
        for (int pixel = 0; pixel < values.length; pixel++) {
            filled[pixel] = nearest[pixel] < 0 ? 0 : values[nearest[pixel]];
        }
        return filled;
    }

    public static boolean hasGaps(Layer layer) {
        for (float value : layer.values()) {
            if (Float.isNaN(value)) {
                return true;
            }
        }
        return false;
    }

    /** The texels inside a mask; none if it was not supplied. */
    public boolean[] mask(Field field) {
        if (!has(field)) {
            return new boolean[grid.size()];
        }
        Layer mask = source(field);
        return where(mask, pixel -> mask.at(pixel) >= 0.5f ? 1 : -1);
    }

    /** The texels where a signed strength, given for each pixel of a layer, is above 0. */
    public boolean[] where(Layer layer, IntToDoubleFunction strength) {
        float[] signed = new float[layer.width() * layer.height()];
        for (int pixel = 0; pixel < signed.length; pixel++) {
            signed[pixel] = (float) strength.applyAsDouble(pixel);
        }
        float[] aligned = resampler(layer).wavering(signed);
        boolean[] inside = new boolean[aligned.length];
        for (int texel = 0; texel < inside.length; texel++) {
            inside[texel] = aligned[texel] > 0;
        }
        return inside;
    }

    public BitSet texelsOfNodes(Graph.Kind kind) {
        BitSet texels = new BitSet();
        graph(kind).nodes().forEach(node -> texels.set(texelOf(node)));
        return texels;
    }

    private Graph graph(Graph.Kind kind) {
        return data.graphs().getOrDefault(kind, new Graph(List.of(), List.of()));
    }

    /** The links, with each end kept in the Location that it was drawn in, whose border may have moved. */
    Graph linksOn(@Nullable IdTexture aligned) {
        IdTexture drawn = data.ids().get(Level.LOCATION);
        Graph links = graph(Graph.Kind.LINK);
        if (links.nodes().isEmpty() || drawn == null || aligned == null) {
            return links;
        }
        Map<String, Integer> positions = aligned.positions();
        int[] firstTexels = aligned.firstPixels();
        List<Graph.Node> nodes = new ArrayList<>();
        for (Graph.Node node : links.nodes()) {
            double x = node.x() / data.widthMetres() * drawn.width();
            double y = node.y() / data.heightMetres() * drawn.height();
            int id = drawn.at(Raster.of(drawn).texelAt(x, y));
            Integer kept =
                    id < 0 ? null : positions.get(drawn.definitions().get(id).id());
            nodes.add(kept == null ? node : middleOf(firstTexels[kept]));
        }
        return new Graph(nodes, links.edges());
    }

    private Graph.Node middleOf(int texel) {
        int row = texel / grid.width();
        return new Graph.Node((texel % grid.width() + 0.5) * grid.texelMetres(), (row + 0.5) * grid.texelMetres());
    }

    private int texelOf(Graph.Node node) {
        return grid.texelAt(node.x(), node.y());
    }

    /** Visits the texels along each edge of a graph, if it was supplied, from the edge's start. */
    public void forEachEdge(Graph.Kind kind, Consumer<int[]> visit) {
        Graph graph = graph(kind);
        for (Graph.Edge edge : graph.edges()) {
            IntStream.Builder line = IntStream.builder();
            raster().line(
                            texelOf(graph.nodes().get(edge.from())),
                            texelOf(graph.nodes().get(edge.to())),
                            line);
            visit.accept(line.build().toArray());
        }
    }
}
