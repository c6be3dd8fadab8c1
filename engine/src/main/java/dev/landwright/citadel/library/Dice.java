package dev.landwright.citadel.library;

import dev.landwright.noise.hash.HashNoise;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/** Draws by lot. It asks its source for doubles alone, so that a seeded source rolls alike on every Java release. */
public record Dice(RandomGenerator source) {
    public static Dice seeded(long seed, String purpose) {
        return new Dice(new Random(HashNoise.hash(seed, purpose)));
    }

    boolean chance(double probability) {
        return source.nextDouble() < probability;
    }

    /** Both ends are included. */
    int between(int least, int most) {
        return least + (int) (source.nextDouble() * (most - least + 1));
    }

    <T> T among(List<T> items) {
        return items.get(between(0, items.size() - 1));
    }

    /** Empty if no item has any weight. */
    <T> Optional<T> weighted(List<T> items, ToDoubleFunction<T> weight) {
        double[] weights = items.stream().mapToDouble(weight).toArray();
        double left = source.nextDouble() * Arrays.stream(weights).reduce(0, Double::sum);
        T drawn = null;
        for (int i = 0; i < weights.length && left >= 0; i++) {
            if (weights[i] > 0) {
                drawn = items.get(i);
                left -= weights[i];
            }
        }
        return Optional.ofNullable(drawn);
    }
}
