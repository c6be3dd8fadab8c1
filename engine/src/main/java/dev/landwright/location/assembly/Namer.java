package dev.landwright.location.assembly;

import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.Names;
import dev.landwright.terrain.Level;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes up names from the catalog's syllables. No word is used twice in one world. */
final class Namer {
    /** Three vowels, four consonants, or one letter three times. */
    private static final Pattern PILE = Pattern.compile("[aeiouy]{3}|[a-z&&[^aeiouy]]{4}|([\\x00-\\uFFFF])\\1\\1");

    private static final int TRIES_PER_LENGTH = 4;
    private static final int MOST_TRIES = 24;

    private final Names names;
    private final List<String> avoid;
    private final long seed;
    private final Set<String> taken;

    Namer(Names names, long seed, Collection<String> suppliedNames) {
        this.names = names;
        avoid = names.avoid().stream()
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
        this.seed = HashNoise.hash(seed, "names");
        taken = new HashSet<>(suppliedNames);
    }

    String location(String id, CellDraft plot, LocationKind kind) {
        return name(Level.LOCATION, id, plot, names.locations().getOrDefault(kind, List.of()));
    }

    String division(Level level, String id, CellDraft first, boolean land) {
        Names.Forms forms =
                level == Level.PROVINCE ? names.provinces() : level == Level.AREA ? names.areas() : names.regions();
        return name(level, id, first, land ? forms.land() : forms.water());
    }

    private String name(Level level, String id, CellDraft plot, List<String> forms) {
        if (names.starts().isEmpty() || names.ends().isEmpty()) {
            return id;
        }
        long hash = HashNoise.hash(HashNoise.hash(seed, level.toString()), id);
        if (!plot.supplied().containsKey(level)) {
            // Made ids are alike on every map. A supplied id keeps its name when its border is redrawn.
            hash = HashNoise.hash(
                    HashNoise.hash(hash, Math.round(plot.centroid().x())),
                    Math.round(plot.centroid().y()));
        }
        String form = forms.isEmpty() ? "*" : pick(forms, hash);
        for (int attempt = 0; attempt < MOST_TRIES; attempt++) {
            String word = word(HashNoise.hash(hash, attempt), attempt / TRIES_PER_LENGTH);
            String name = form.replace("*", word);
            if (!taken.contains(word) && isFit(word) && taken.add(name)) {
                taken.add(word);
                return name;
            }
        }
        return form.replace("*", word(hash, 0)) + " " + id;
    }

    private String word(long hash, int extraMiddles) {
        StringBuilder word = new StringBuilder(pick(names.starts(), HashNoise.hash(hash, "start")));
        int middles = names.middles().isEmpty() ? 0 : Math.max(extraMiddles, hash % 3 == 0 ? 1 : 0);
        for (int middle = 0; middle < middles; middle++) {
            word.append(pick(names.middles(), HashNoise.hash(hash, middle)));
        }
        return word.append(pick(names.ends(), HashNoise.hash(hash, "end"))).toString();
    }

    /** Syllables may meet badly: in a pile of consonants or vowels, or in a word to avoid. */
    private boolean isFit(String word) {
        String letters = word.toLowerCase(Locale.ROOT);
        for (String avoided : avoid) {
            if (letters.contains(avoided)) {
                return false;
            }
        }
        return !PILE.matcher(letters).find();
    }

    private static String pick(List<String> choices, long hash) {
        return choices.get(Math.floorMod(hash, choices.size()));
    }
}
