package dev.landwright.terrain.derive;

import static java.util.Objects.requireNonNull;

import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.pack.catalog.TerrainCatalog.Input;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.raster.Raster;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** Shares each texel among the covers: landforms take their part by priority, and the biome has the rest. */
final class CoverMixer {
    private final List<String> names;
    private final float[][] ofBiomes;
    private final Claim[] claims;

    CoverMixer(TerrainCatalog catalog, BiomeTable table, Map<Input, float[]> inputs, boolean biomesSupplied) {
        names = List.copyOf(new TreeSet<>(catalog.covers().keySet()));
        ofBiomes = table.all().stream().map(biome -> shares(biome.cover())).toArray(float[][]::new);
        claims = catalog.landforms().values().stream()
                .filter(landform -> landform.overSuppliedBiomes() || !biomesSupplied)
                .sorted(Comparator.comparingInt(TerrainCatalog.Landform::priority)
                        .reversed()
                        .thenComparing(TerrainCatalog.Landform::id))
                .map(landform -> new Claim(landform, shares(landform.cover()), inputs))
                .toArray(Claim[]::new);
    }

    private float[] shares(Map<String, Double> weights) {
        double total = names.stream()
                .mapToDouble(name -> weights.getOrDefault(name, 0.0))
                .sum();
        float[] shares = new float[names.size()];
        for (int cover = 0; cover < shares.length && total > 0; cover++) {
            shares[cover] = (float) (weights.getOrDefault(names.get(cover), 0.0) / total);
        }
        return shares;
    }

    Cover mix(int[] biomes) {
        int count = names.size();
        byte[] parts = new byte[Math.multiplyExact(biomes.length, count)];
        float[] taken = new float[count];
        for (int texel = 0; texel < biomes.length; texel++) {
            if (biomes[texel] == IdTexture.NONE) {
                continue;
            }
            float left = 1;
            for (Claim claim : claims) {
                float share = left * claim.at(texel);
                for (int cover = 0; share > 0 && cover < count; cover++) {
                    taken[cover] += share * claim.shares[cover];
                }
                left -= share;
            }
            // Rounding the running total, and not each share, keeps the sum exact.
            float[] ofBiome = ofBiomes[biomes[texel]];
            float total = 0;
            int given = 0;
            for (int cover = 0; cover < count; cover++) {
                total += taken[cover] + left * ofBiome[cover];
                taken[cover] = 0;
                int due = (int) (total * Cover.PARTS + 0.5f);
                parts[texel * count + cover] = (byte) (due - given);
                given = due;
            }
        }
        return new Cover(names, parts);
    }

    private static final class Claim {
        private final float most;
        private final float[] shares;
        private final float[][] inputs;
        private final float[] starts;
        private final float[] rates;

        Claim(TerrainCatalog.Landform landform, float[] shares, Map<Input, float[]> layers) {
            this.shares = shares;
            most = (float) landform.share();
            inputs = new float[landform.where().size()][];
            starts = new float[inputs.length];
            rates = new float[inputs.length];
            int ramp = 0;
            for (Map.Entry<Input, TerrainCatalog.Ramp> entry : new TreeMap<>(landform.where()).entrySet()) {
                inputs[ramp] = requireNonNull(layers.get(entry.getKey()));
                starts[ramp] = (float) entry.getValue().from();
                rates[ramp++] =
                        (float) (1 / (entry.getValue().to() - entry.getValue().from()));
            }
        }

        float at(int texel) {
            float share = most;
            for (int ramp = 0; ramp < inputs.length && share > 0; ramp++) {
                share *= Raster.clamp((inputs[ramp][texel] - starts[ramp]) * rates[ramp], 0, 1);
            }
            return share;
        }
    }
}
