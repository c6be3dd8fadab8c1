package dev.landwright.terrain.derive;

import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.pack.catalog.TerrainCatalog.Biome;
import dev.landwright.problem.Problem;
import dev.landwright.source.Problems;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.raster.Raster;
import dev.landwright.terrain.raster.Resampler;
import dev.landwright.wording.Suggestions;
import dev.landwright.wording.Words;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The catalog's biomes, sorted by id, and which of them a map or a climate calls for. */
public final class BiomeTable {
    private static final int COLDEST = -40;
    private static final int STEPS_A_DEGREE = 2;
    private static final int TEMPERATURE_STEPS = 90 * STEPS_A_DEGREE;

    private final List<Biome> biomes;
    private final boolean own;
    private final double moisturePerDegree;
    private final int[] byClimate = new int[TEMPERATURE_STEPS * 101];

    BiomeTable(TerrainCatalog catalog) {
        own = !catalog.biomes().isEmpty();
        biomes = own ? List.copyOf(new TreeMap<>(catalog.biomes()).values()) : List.of(Biome.plain(catalog.position()));
        moisturePerDegree = catalog.climate().moisturePerDegree();
        Arrays.fill(byClimate, IdTexture.NONE);
    }

    public List<Biome> all() {
        return biomes;
    }

    int forClimate(float temperature, float moisture) {
        int step = (int) Raster.clamp((temperature - COLDEST) * STEPS_A_DEGREE + 0.5f, 0, TEMPERATURE_STEPS - 1);
        int points = (int) Raster.clamp(moisture + 0.5f, 0, 100);
        int cell = step * 101 + points;
        if (byClimate[cell] == IdTexture.NONE) {
            byClimate[cell] = nearest(COLDEST + (double) step / STEPS_A_DEGREE, points);
        }
        return byClimate[cell];
    }

    private int nearest(double temperature, double moisture) {
        int best = IdTexture.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < biomes.size(); index++) {
            Biome biome = biomes.get(index);
            if (biome.temperature() != null && biome.moisture() != null && biome.water() == TerrainCatalog.Body.NONE) {
                double warmer = (temperature - biome.temperature()) * moisturePerDegree;
                double wetter = moisture - biome.moisture();
                if (warmer * warmer + wetter * wetter < least) {
                    least = warmer * warmer + wetter * wetter;
                    best = index;
                }
            }
        }
        return best;
    }

    /** For each texel, the supplied biome's position in {@link #all}, or {@link IdTexture#NONE}. */
    int[] align(IdTexture texture, Raster raster, Problems problems) {
        Map<String, Integer> byName = new HashMap<>();
        for (int index = 0; index < biomes.size(); index++) {
            for (String name : biomes.get(index).names()) {
                byName.put(Words.key(name), index);
            }
        }
        int[] firstPixels = texture.firstPixels();
        int[] matches = new int[firstPixels.length];
        for (int index = 0; index < matches.length; index++) {
            String name = texture.definitions().get(index).id();
            matches[index] = byName.getOrDefault(Words.key(name), IdTexture.NONE);
            if (matches[index] == IdTexture.NONE && firstPixels[index] >= 0) {
                List<String> known =
                        biomes.stream().flatMap(biome -> biome.names().stream()).toList();
                problems.add(Problem.of(
                        "The biome \"" + name + "\" at " + MapWording.place(firstPixels[index], texture.width())
                                + " is not in the pack." + (own ? Suggestions.hint(name, known) : "")
                                + " Add it under terrain.biomes, or to the aliases of a biome there."));
            }
        }
        int[] aligned = new Resampler(Raster.of(texture), raster).labels(texture.indices());
        Arrays.setAll(aligned, texel -> aligned[texel] < 0 ? IdTexture.NONE : matches[aligned[texel]]);
        return aligned;
    }

    /** Spreads a value of each texel's biome over the map; NaN stands for a biome without one, and for no biome. */
    float[] spread(int[] aligned, Function<Biome, @Nullable Double> value) {
        float[] byBiome = new float[biomes.size()];
        for (int index = 0; index < byBiome.length; index++) {
            Double stated = value.apply(biomes.get(index));
            byBiome[index] = stated == null ? Float.NaN : stated.floatValue();
        }
        float[] values = new float[aligned.length];
        for (int texel = 0; texel < values.length; texel++) {
            values[texel] = aligned[texel] < 0 ? Float.NaN : byBiome[aligned[texel]];
        }
        return values;
    }
}
