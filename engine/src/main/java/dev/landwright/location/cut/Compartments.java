package dev.landwright.location.cut;

import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.derive.Terrain;
import java.util.EnumMap;
import java.util.Map;

/**
 * The lines that no Location may cross: the shore, and the borders of whatever the map supplies. Texels with the same
 * ground and the same supplied ids share a key.
 */
final class Compartments {
    private static final Ground[] GROUNDS = {Ground.LAND, Ground.SEA, Ground.LAKE};

    /** Each texel's key, or {@link Pieces#NONE} in the void. */
    final int[] keys;

    private final Terrain terrain;
    private final int[] sampleTexels;
    private final int suppliedLocations;

    Compartments(Terrain terrain) {
        this.terrain = terrain;
        keys = new int[terrain.grid().size()];
        int owners = 1;
        int locations = 0;
        for (Level level : Level.values()) {
            IdTexture texture = terrain.ids().get(level);
            if (texture != null) {
                for (int texel = 0; texel < keys.length; texel++) {
                    if (keys[texel] == 0 && texture.at(texel) != IdTexture.NONE) {
                        keys[texel] = owners + texture.at(texel);
                    }
                }
                owners += texture.definitions().size();
                locations = level == Level.LOCATION ? texture.definitions().size() : locations;
            }
        }
        suppliedLocations = locations;
        sampleTexels = new int[owners];
        for (int texel = 0; texel < keys.length; texel++) {
            Ground ground = terrain.ground().at(texel);
            sampleTexels[keys[texel]] = texel;
            int code = ground == Ground.LAND ? 0 : ground == Ground.SEA ? 1 : 2;
            keys[texel] = ground == Ground.VOID ? Pieces.NONE : keys[texel] * GROUNDS.length + code;
        }
    }

    static Ground ground(int key) {
        return GROUNDS[key % GROUNDS.length];
    }

    static boolean isLand(int key) {
        return key != Pieces.NONE && ground(key) == Ground.LAND;
    }

    /** A number for the lowest supplied thing that holds the texel; 0 if there is none. */
    static int owner(int key) {
        return key / GROUNDS.length;
    }

    int owners() {
        return sampleTexels.length;
    }

    int suppliedLocations() {
        return suppliedLocations;
    }

    boolean isSuppliedLocation(int key) {
        return key != Pieces.NONE && owner(key) > 0 && owner(key) <= suppliedLocations;
    }

    /** What the map calls this compartment, on each level where it calls it anything. */
    Map<Level, Definition> supplied(int key) {
        if (owner(key) == 0) {
            return Map.of();
        }
        Map<Level, Definition> supplied = new EnumMap<>(Level.class);
        terrain.ids().forEach((level, texture) -> {
            int index = texture.at(sampleTexels[owner(key)]);
            if (index != IdTexture.NONE) {
                supplied.put(level, texture.definitions().get(index));
            }
        });
        return supplied;
    }
}
