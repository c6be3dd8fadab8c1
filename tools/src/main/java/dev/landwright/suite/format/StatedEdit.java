package dev.landwright.suite.format;

import dev.landwright.pack.catalog.play.Effects;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.play.Edit;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Key;
import dev.landwright.yaml.Ref;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A host's edit, as a step of a scenario writes it. */
public record StatedEdit(
        Position position,

        @Doc("One of the given Features, or a name for the Hidden one that it spawns.") @Nullable
        String on,

        @Doc("The Location that the Feature is moved to or, without one, the character.") @Nullable
        String move,

        @Doc("An activity that gives its effects and rewards at no cost.") @Nullable @Ref("play.activities")
        String finish,

        Effects effects) {

    /** {@code location} is null for that of the Feature, or else that of the character. */
    public Edit toEdit(@Nullable String location) {
        return new Edit(null, null, location, on, move, finish, keysOf(effects));
    }

    private static Map<String, Object> keysOf(Record written) {
        Map<String, Object> keys = new TreeMap<>();
        Key.writtenIn(written.getClass())
                .forEach((name, key) ->
                        Stream.ofNullable(key.valueIn(written)).forEach(value -> keys.put(name, plain(value))));
        return keys;
    }

    private static Object plain(Object value) {
        if (value instanceof Effects.Keyed modifier) {
            return keysOf(modifier);
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, Object> entries = new TreeMap<>();
            map.forEach((key, each) -> entries.put(key.toString(), plain(each)));
            return entries;
        }
        return value instanceof List<?> || value instanceof Number ? value : value.toString();
    }

    void check(Given given, LoadedPack pack, Problems problems) {
        if (on != null && effects.spawns() == null) {
            given.checkFeature(on, position, problems);
        }
        Stream.ofNullable(move).forEach(name -> given.checkLocation(name, position, problems));
        Stream.ofNullable(pack.catalog().play())
                .forEach(play -> play.check(effects, on != null, pack.catalog(), problems));
    }
}
