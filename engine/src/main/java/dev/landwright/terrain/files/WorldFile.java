package dev.landwright.terrain.files;

import dev.landwright.pack.Tiles;
import dev.landwright.pack.WorldPlan;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.Level;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A world.yaml: the files of a map and what they mean. Wherever there is a key {@code file}, its name alone will do. */
public record WorldFile(
        @Default("1") @Range(min = 1, max = 1) int formatVersion,

        @Doc("The seed to use when none is asked for.") @Nullable
        Long seed,

        @Doc("The number of Locations to aim at when none is asked for.") @Nullable @Range(min = 1)
        Integer locations,

        @Doc("The extent. Give this, metresPerPixel or degrees, unless a GeoTIFF states it.") @Nullable
        Size size,

        @Doc("The size of a pixel of the elevation or, without one, of the first id texture or other raster.")
        @Nullable
        @Range(min = 0.001)
        Double metresPerPixel,

        @Doc("The edges of a map in longitude and latitude.") @Nullable
        Degrees degrees,

        @Doc("The edges of a map in any projection.") @Nullable
        Bounds bounds,

        @Doc("What the elevation's gaps are. If left out, sea where they begin at a shore and there is no other sea.")
        @Nullable
        Gap noDataIs,

        @Doc("Of the tables, such as windows-1252. If left out, UTF-8, or what a Paradox game's layout implies.")
        @Nullable
        String encoding,

        @Doc("Where the map lies on the globe, for its temperature.") @Nullable
        Span latitudes,

        @Doc("The grid to cut it into when none is asked for, such as \"hex:128x80\".") @Nullable
        String tiles,

        @Doc("Whether the east and west edges meet. If left out, they do where the map's coordinates span the globe.")
        @Nullable
        Boolean wrap,

        @Doc("How many starts to choose when no number is asked for. If left out, the pack's number.")
        @Nullable
        @Range(min = 1, max = WorldPlan.MOST_STARTS)
        Integer starts,

        Map<Field, LayerFile> layers,

        @Doc("Your own layers. A fact reads one as the measure layer.<name>.")
        Map<String, LayerFile> customLayers,

        @Nullable BiomeFile biomes,
        Map<Level, IdFiles> ids,

        @Doc("A table with two or more of the columns location, province, area and region.") @Nullable
        Named hierarchy,

        @Doc("Tables with the columns id, x, y and to; x and y are metres east and south of the north-west corner.")
        Map<Graph.Kind, Named> graphs,

        @Doc("Sentences to show with every world made from this map.")
        List<String> notes,

        Position position) {

    /** A map's width and height. */
    public record Size(
            @Range(min = 0) double width, @Range(min = 0) double height, Unit unit) {}

    /** Units of length. */
    public enum Unit {
        M(1),
        KM(1000),
        MI(1609.344);

        final double metres;

        Unit(double metres) {
            this.metres = metres;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The outer edges, with east and north positive. */
    public record Degrees(
            @Range(min = -360, max = 360) double west,
            @Range(min = -360, max = 360) double east,
            @Range(min = -90, max = 90) double south,
            @Range(min = -90, max = 90) double north) {}

    /** The outer edges, in the unit of the projection. */
    public record Bounds(
            @Doc("A code such as EPSG:3035, or a PROJ string.")
            String crs,

            double west,
            double east,
            double south,
            double north) {}

    /** What ground with no data may be. */
    public enum Gap {
        SEA,
        VOID;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Degrees north. */
    public record Span(
            @Range(min = -90, max = 90) double north,
            @Range(min = -90, max = 90) double south) {}

    /** A file in the folder of the world.yaml, or below it. */
    public record Named(String file, Position position) {}

    /** A raster of numbers. Give scale and offset, or black and white. */
    public record LayerFile(
            String file,

            @Doc("A pixel's value is multiplied by this.") @Nullable
            Double scale,

            @Doc("Then this is added.") @Nullable Double offset,
            @Doc("What a black pixel stands for.") @Nullable Double black,
            @Doc("What a white pixel stands for.") @Nullable Double white,

            @Doc("The pixel value that means no data.") @Nullable
            Double noData,

            @Doc("Lets it cover the map although its shape differs.") @Default("false")
            boolean stretch,

            Position position) {}

    /** A raster of biomes. */
    public record BiomeFile(
            String file,

            @Doc("The biome of each grey value or \"#rrggbb\" colour.")
            Map<String, String> legend,

            @Doc("The same as a table, with the biome as the id.") @Nullable
            String table,

            @Doc("Lets it cover the map although its shape differs.") @Default("false")
            boolean stretch,

            Position position) {}

    /** One level of the hierarchy. */
    public record IdFiles(
            @Doc("An id texture, of grey values or colours.") @Nullable
            String file,

            @Doc("A definition table, with a row for each id.") @Nullable
            String table,

            @Doc("Your table's names for the columns, where they are unusual.")
            Map<Column, String> columns,

            @Doc("A table of each id and the list of its members on the level below.") @Nullable
            String members,

            @Doc("The grey value or \"#rrggbb\" colour of pixels with no id, unless the table defines it.")
            @Default("0")
            String outside,

            @Doc("Lets it cover the map although its shape differs.") @Default("false")
            boolean stretch,

            Position position) {}

    /** The columns of a definition table. */
    public enum Column {
        ID,
        NAME,
        KIND,
        PARENT,
        BIOME,
        VALUE,
        COLOUR,
        RED,
        GREEN,
        BLUE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    boolean namesRasters() {
        return !layers.isEmpty() || !ids.isEmpty() || biomes != null;
    }

    /** Throws a {@link ProblemException} if it is no grid, or stands beside a number of Locations. */
    Optional<Tiles> grid() {
        try {
            return Optional.ofNullable(
                    new WorldPlan(locations, tiles == null ? null : Tiles.of(tiles), null, null).tiles());
        } catch (ProblemException fault) {
            throw new ProblemException(position.problem("tiles: " + fault.getMessage()));
        }
    }

    /** Throws a {@link ProblemException} if the encoding is unknown. */
    @Nullable
    Charset charset() {
        try {
            return encoding == null ? null : Charset.forName(encoding.strip());
        } catch (IllegalArgumentException unknown) {
            throw new ProblemException(position.problem(
                    "There is no encoding \"" + encoding + "\". Write one such as UTF-8, windows-1252 or UTF-16."));
        }
    }
}
