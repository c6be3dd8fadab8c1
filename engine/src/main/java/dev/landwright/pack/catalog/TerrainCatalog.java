package dev.landwright.pack.catalog;

import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.wording.Words;
import dev.landwright.yaml.Between;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How the built-in continent is shaped, and how the layers that a map lacks are derived. */
public record TerrainCatalog(
        @Doc("The kinds of ground cover with a description of each. A fact reads one as the measure cover.<id>.")
        Map<String, String> covers,

        @Doc("What grows where. A pack with no covers needs none.")
        Map<String, Biome> biomes,

        @Doc("Shapes of ground that take a share of the cover from the biome.")
        Map<String, Landform> landforms,

        @Doc("How slopes are made alike on fine and coarse maps.")
        Relief relief,

        @Doc("The temperature and moisture of a map that has none.")
        Climate climate,

        @Doc("The rivers, lakes and depths of a map that has none.")
        Water water,

        @Doc("The continent that is made when there is no map.")
        Continent continent,

        @Doc("What is made instead for a world that wraps. It takes landPerLocation and peakMetres from the continent.")
        Planet planet,

        @Doc("What is taken for granted where a map states no scale.")
        Assumptions assumptions,

        Position position) {

    /** A kind of country. */
    public record Biome(
            @Id String id,
            Position position,

            @Doc("Other names that maps use for it. Letter case, spaces and punctuation are ignored.")
            List<String> aliases,

            @Doc("The weight of each cover.")
            Map<@Ref("terrain.covers") String, @Range(min = 0, max = 1e6) Double> cover,

            @Doc("Its usual moisture.") @Nullable @Range(min = 0, max = 100)
            Double moisture,

            @Doc("Its usual mean in °C. A map without biomes gets the one nearest in temperature and moisture.")
            @Nullable
            @Range(min = -100, max = 100)
            Double temperature,

            @Doc("Its height in metres on a map that has no heights.") @Default("120") @Range(min = 0, max = 9000)
            double elevation,

            @Doc("Its slope in percent on a map that has no heights.") @Default("4") @Range(min = 0, max = 100)
            double slope,

            @Doc("Whether it marks water, on a map that has nothing else to tell water by.") @Default("none")
            Body water) {

        /** All the land of a pack that has no use for covers or biomes. */
        public static Biome plain(Position position) {
            return new Biome("land", position, List.of(), Map.of(), 50.0, 15.0, 120, 4, Body.NONE);
        }

        public List<String> names() {
            return Stream.concat(Stream.of(id), aliases.stream()).toList();
        }
    }

    /** The water that a biome stands for. */
    public enum Body {
        NONE,
        SEA,
        LAKE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** What a landform can depend on. */
    public enum Input {
        ELEVATION,
        SLOPE,
        ROUGHNESS,
        MOISTURE,
        TEMPERATURE,
        /** From 0 to 100: how near the ground is to rivers, lakes and hollows that do not drain. */
        WETNESS;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A shape of ground. */
    public record Landform(
            @Id String id,
            Position position,

            @Doc("Those with a higher priority take their share first.") @Default("0")
            int priority,

            @Doc("The most that it takes of what is left.") @Default("1") @Range(min = 0, max = 1)
            double share,

            @Doc("Its share is multiplied by each of these.")
            Map<Input, Ramp> where,

            @Doc("The weight of each cover.")
            Map<@Ref("terrain.covers") String, @Range(min = 0, max = 1e6) Double> cover,

            @Doc("Whether it also applies on a map that has biomes of its own.") @Default("true")
            boolean overSuppliedBiomes) {}

    /** A factor that runs straight from 0 to 1. */
    public record Ramp(
            @Doc("The value at which the factor is 0.") double from,

            @Doc("The value at which it is 1. It may be the lower of the two.")
            double to) {}

    /** Slope is measured between pixels, and coarse pixels flatten it. */
    public record Relief(
            @Doc("Slopes are given as they would be measured over this distance.")
            @Default("90")
            @Range(min = 1, max = 1e5)
            double baselineMetres,

            @Doc("The length of a usual hillside: pixels much smaller than this flatten nothing.")
            @Default("200")
            @Range(min = 0, max = 1e5)
            double hillsideMetres,

            @Doc("A slope is multiplied by (pixel + hillside) / (baseline + hillside), to this power.")
            @Default("0.85")
            @Range(min = 0, max = 1)
            double steepening) {}

    /** The weather of a map that brings none. */
    public record Climate(
            @Doc("°C at sea level.") @Default("27") @Range(min = -100, max = 100)
            double equator,

            @Doc("°C at sea level.") @Default("-22") @Range(min = -100, max = 100)
            double pole,

            @Doc("°C lost for each km of height.") @Default("5.5") @Range(min = 0, max = 50)
            double lapse,

            @Doc("The latitude of the middle of a map that states none.") @Default("50") @Range(min = -90, max = 90)
            Between latitude,

            @Doc("The degrees of latitude in 1,000 km of such a map.") @Default("22") @Range(min = 0, max = 1000)
            double degreesPerThousandKm,

            @Doc(
                    "The mean over the land. A map that states its latitudes is a real place, and takes the middle of a range.")
            @Default("50")
            @Range(min = 0, max = 100)
            Between moisture,

            @Doc("Its standard deviation over the land.") @Default("19") @Range(min = 0, max = 100)
            double moistureSpread,

            @Doc("The least derived moisture of cool land, where little evaporates.")
            @Default("32")
            @Range(min = 0, max = 100)
            double coolMoisture,

            @Doc("Land is cool up to this many °C. The least moisture falls to 0 over the next 8.")
            @Default("9")
            @Range(min = -100, max = 100)
            double coolTemperature,

            @Doc("How much moisture rises beside rivers and lakes.") @Default("14") @Range(min = 0, max = 100)
            double watersideMoisture,

            @Doc("How many points of moisture count as much as 1 °C in the choice of a biome.")
            @Default("3")
            @Range(min = 0, max = 100)
            double moisturePerDegree,

            @Doc(
                    "The moisture of a map that wraps, or spans over 120 degrees of latitude. It takes the place of \"moisture\".")
            Belts belts) {}

    /** The usual moisture of land by latitude, alike in north and south. */
    public record Belts(
            @Doc("At the equator.") @Default("84") @Range(min = 0, max = 100)
            double equator,

            @Doc("At 25 degrees.") @Default("20") @Range(min = 0, max = 100)
            double subtropics,

            @Doc("At 52 degrees.") @Default("64") @Range(min = 0, max = 100)
            double temperate,

            @Doc("At the poles.") @Default("25") @Range(min = 0, max = 100)
            double poles) {}

    /** The rivers and lakes of a map that brings none. */
    public record Water(
            @Doc("A stream is a river once it drains this many km². Small and very coarse maps adjust it.")
            @Default("900")
            @Range(min = 0.001, max = 1e9)
            double riverCatchment,

            @Doc("A hollow holds a lake where it is this many metres deep.") @Default("12") @Range(min = 0.1, max = 1e5)
            double lakeDepth,

            @Doc("The most of the land that derived lakes cover.") @Default("0.018") @Range(min = 0, max = 1)
            double lakeShare,

            @Doc("Enclosed water is a sea if it covers this share of the map.")
            @Default("0.03")
            @Range(min = 0, max = 1)
            double inlandSeaShare,

            @Doc("Metres of depth for each km from the shore, where the map gives no depths.")
            @Default("4")
            @Range(min = 0.001, max = 1000)
            double deepening) {}

    /** The built-in world. Each seed takes its own value from a range. */
    public record Continent(
            @Doc("The km² of land for each Location asked for, counting those on water.")
            @Default("302")
            @Range(min = 0.01, max = 1e5)
            double landPerLocation,

            @Doc("The share of the map that is land.") @Default("0.45") @Range(min = 0.05, max = 0.8)
            Between landShare,

            @Doc(
                    "From 0, one landmass with some islands off it, to 1, an archipelago, which has three tenths less land on its map. Under 1,000 Locations it shrinks with the world.")
            @Default("0")
            @Range(min = 0, max = 1)
            Between scatter,

            @Doc("The share of the land that is ranges and their foothills.") @Default("0.36") @Range(min = 0, max = 1)
            Between highlandShare,

            @Doc("The height of its great peaks in metres.") @Default("3200") @Range(min = 0, max = 9000)
            Between peakMetres) {}

    /** The built-in world that wraps. Each seed takes its own value from a range. */
    public record Planet(
            Position position,

            @Doc("The share of the map that is land.") @Default("0.32..0.38") @Range(min = 0.05, max = 0.8)
            Between landShare,

            @Doc("How many continents it has, with ocean between them.") @Default("3..5") @Range(min = 1, max = 30)
            Between continents,

            @Doc("From 0, hardly any islands, to 1, oceans strewn with them.")
            @Default("0.3..0.6")
            @Range(min = 0, max = 1)
            Between islands,

            @Doc("The share of the land that is ranges and their foothills.")
            @Default("0.2..0.32")
            @Range(min = 0, max = 1)
            Between highlandShare) {}

    /** What is taken for granted about a map that does not say. */
    public record Assumptions(
            @Doc("The area of a map with no scale, in km².") @Default("900000") @Range(min = 1, max = 1e10)
            double area,

            @Doc("The height in metres of white in an image with no scale of heights.")
            @Default("2500")
            @Range(min = 1, max = 20000)
            double whiteMetres,

            @Doc("The share of such an image that is sea, unless it has a level floor.")
            @Default("0.35")
            @Range(min = 0, max = 0.99)
            double seaShare) {}

    void check(Problems problems) {
        if (!planet.continents().isWhole()) {
            problems.add(planet.position(), "terrain.planet.continents must be whole numbers, as in 4 or 3..5.");
        }
        if (!(covers.isEmpty() && biomes.isEmpty())
                && biomes.values().stream()
                        .noneMatch(biome -> biome.water() == Body.NONE
                                && biome.temperature() != null
                                && biome.moisture() != null)) {
            problems.add(
                    position,
                    "A pack with covers or biomes needs a land biome under terrain.biomes with both a temperature and a"
                            + " moisture, for maps that have no biomes of their own.");
        }
        Map<String, String> owners = new HashMap<>();
        for (Biome biome : new TreeMap<>(biomes).values()) {
            for (String name : biome.names()) {
                String owner = owners.putIfAbsent(Words.key(name), biome.id());
                if (owner != null && !owner.equals(biome.id())) {
                    problems.add(biome.position(), "\"" + name + "\" already names the biome " + owner + ".");
                }
            }
            if (biome.water() == Body.NONE) {
                checkCover(biome.id(), biome.cover(), biome.position(), problems);
            }
        }
        for (Landform landform : landforms.values()) {
            checkCover(landform.id(), landform.cover(), landform.position(), problems);
            if (landform.where().values().stream().anyMatch(ramp -> ramp.from() == ramp.to())) {
                problems.add(
                        landform.position(), landform.id() + " has a ramp whose \"from\" and \"to\" are the same.");
            }
        }
    }

    private static void checkCover(String id, Map<String, Double> cover, Position position, Problems problems) {
        if (cover.values().stream().noneMatch(weight -> weight > 0)) {
            problems.add(position, id + " needs a cover with a weight above 0.");
        }
    }
}
