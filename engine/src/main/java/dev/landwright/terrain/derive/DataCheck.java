package dev.landwright.terrain.derive;

import dev.landwright.problem.Problem;
import dev.landwright.source.Problems;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.WorldData;
import dev.landwright.wording.Numbers;
import java.util.DoubleSummaryStatistics;

/** Finds the faults in a provider's layers and graphs, before any work is done on them. */
final class DataCheck {
    private static final int HIGHEST_METRES = 30_000;
    private static final int MOST_EDGE_CROSSINGS = 20_000;

    /** Less water than this share of a map may well be lakes in its hills. */
    private static final double WIDE_WATER_SHARE = 0.2;

    private DataCheck() {}

    static void check(WorldData data, Problems problems) {
        data.layers().forEach((field, layer) -> {
            switch (field) {
                case ELEVATION -> checkRange(field.toString(), layer, -HIGHEST_METRES, HIGHEST_METRES, problems);
                case MOISTURE -> checkRange(field.toString(), layer, 0, 100, problems);
                case TEMPERATURE -> checkRange(field.toString(), layer, -150, 150, problems);
                case FLOW, SLOPE -> checkRange(field.toString(), layer, 0, 1e12, problems);
                case WATER, LAKES, RIVERS, VOID -> {}
            }
        });
        data.customLayers().forEach((name, layer) -> {
            checkRange(name, layer, -1e12, 1e12, problems);
            if (data.graphs().keySet().stream()
                    .anyMatch(kind -> kind.isLayer() && kind.toString().equals(name))) {
                problems.add(Problem.of("The layer \"" + name + "\" has the name of a graph. Rename the layer."));
            }
        });
        Layer heights = data.layers().get(Field.ELEVATION);
        Layer water = data.layers().get(Field.WATER);
        if (heights != null && water != null) {
            checkWaterLiesLow(heights, water, problems);
        }
        data.graphs().forEach((kind, graph) -> checkGraph(kind, graph, data, problems));
        if (!data.layers().containsKey(Field.ELEVATION)
                && !data.layers().containsKey(Field.WATER)
                && data.ids().isEmpty()
                && data.biomes().isEmpty()) {
            problems.add(Problem.of("Nothing in this map tells land from water. Give it elevation, a water mask,"
                    + " biomes or an id texture."));
        }
    }

    private static void checkRange(String name, Layer layer, double least, double most, Problems problems) {
        float[] values = layer.values();
        int first = -1;
        int wrong = 0;
        boolean anyData = false;
        for (int pixel = 0; pixel < values.length; pixel++) {
            anyData |= !Float.isNaN(values[pixel]);
            if (values[pixel] < least || values[pixel] > most) {
                first = wrong++ == 0 ? pixel : first;
            }
        }
        if (wrong > 0) {
            problems.add(Problem.of("The " + name + " layer has " + Numbers.count(wrong, "pixel") + " outside "
                    + Numbers.text(least) + " to " + Numbers.text(most) + ", such as " + Numbers.text(values[first])
                    + " at " + MapWording.place(first, layer.width())
                    + ". Check its scale, offset and no-data value."));
        } else if (!anyData) {
            problems.add(Problem.of("The " + name + " layer has no data in any pixel. Check its no-data value."));
        }
    }

    /** A mask of the land is as common as one of the water, and looks the same. */
    private static void checkWaterLiesLow(Layer heights, Layer water, Problems problems) {
        DoubleSummaryStatistics wet = new DoubleSummaryStatistics();
        DoubleSummaryStatistics dry = new DoubleSummaryStatistics();
        for (int y = 0; y < heights.height(); y++) {
            int row = (int) ((long) y * water.height() / heights.height());
            for (int x = 0; x < heights.width(); x++) {
                if (!Float.isNaN(heights.at(x, y))) {
                    int column = (int) ((long) x * water.width() / heights.width());
                    (water.at(column, row) >= 0.5 ? wet : dry).accept(heights.at(x, y));
                }
            }
        }
        long wetMetres = Math.round(wet.getAverage());
        long dryMetres = Math.round(dry.getAverage());
        if (dry.getCount() > 0
                && wet.getCount() >= WIDE_WATER_SHARE * (wet.getCount() + dry.getCount())
                && wetMetres > dryMetres) {
            problems.add(Problem.of("The water mask covers the high ground: its water lies at " + wetMetres
                    + " m on average, and its land at " + dryMetres + " m. Light shades are water, so invert it."
                    + " If it does show high lakes, name it as lakes."));
        }
    }

    private static void checkGraph(Graph.Kind kind, Graph graph, WorldData data, Problems problems) {
        for (Graph.Node node : graph.nodes()) {
            if (!(node.x() >= 0
                    && node.x() <= data.widthMetres()
                    && node.y() >= 0
                    && node.y() <= data.heightMetres())) {
                problems.add(Problem.of("The " + kind + " graph has a node at (" + Numbers.text(node.x()) + ", "
                        + Numbers.text(node.y()) + "), off a map of " + Numbers.text(data.widthMetres()) + " by "
                        + Numbers.text(data.heightMetres())
                        + ". Give metres east and south of the north-west corner."));
                return;
            }
        }
        double crossings = 0;
        for (Graph.Edge edge : graph.edges()) {
            Graph.Node from = graph.nodes().get(edge.from());
            Graph.Node to = graph.nodes().get(edge.to());
            crossings += Math.abs(from.x() - to.x()) / data.widthMetres()
                    + Math.abs(from.y() - to.y()) / data.heightMetres();
        }
        if (crossings > MOST_EDGE_CROSSINGS) {
            problems.add(Problem.of("The edges of the " + kind + " graph are together over the limit of "
                    + MOST_EDGE_CROSSINGS + " times the width of the map."));
        }
    }
}
