package dev.landwright.noise.hash;

import dev.landwright.noise.Noise;

/** The default noise: FNV-1a over the arguments, finished by the SplitMix64 mixer. */
public final class HashNoise implements Noise {
    @Override
    public double unit(long seed, String purpose, String locationId, String subject) {
        return toUnit(hash(hash(hash(seed, purpose), locationId), subject));
    }

    public static long hash(long seed, String text) {
        long hash = mix(seed);
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
        }
        return mix(hash);
    }

    public static long hash(long seed, long value) {
        return mix(mix(seed) ^ value);
    }

    /** Maps a hash to a value from 0, inclusive, to 1, exclusive. */
    public static double toUnit(long hash) {
        return (hash >>> 11) * 0x1.0p-53;
    }

    private static long mix(long value) {
        long z = value + 0x9e3779b97f4a7c15L;
        z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }
}
