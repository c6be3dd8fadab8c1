package dev.landwright.location.cut;

import dev.landwright.location.graph.DisjointSets;
import dev.landwright.pack.catalog.Scale;
import dev.landwright.terrain.raster.Raster;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Gives ponds, islets and other scraps that are too small to be a Location to the ground around them. */
final class ScrapFolding {
    /** A stray piece of a supplied parent this small, as a share of a Location, is an artefact of the raster. */
    private static final double SPECK_SHARE = 0.03;

    private final Compartments compartments;
    private final Pieces pieces;
    private final DisjointSets sets;
    private final int[] sizes;
    private final Map<Integer, SortedMap<Integer, Integer>> contacts = new HashMap<>();
    private final Raster raster;
    private final Scale scale;
    private final double cellTexels;

    ScrapFolding(Compartments compartments, Raster raster, Scale scale, double cellTexels) {
        this.compartments = compartments;
        this.raster = raster;
        this.scale = scale;
        this.cellTexels = cellTexels;
        pieces = new Pieces(compartments.keys, raster);
        sets = new DisjointSets(pieces.count());
        sizes = pieces.sizes.clone();
    }

    /** The pieces that are left to be cut, whose values are keys of the compartments. */
    Pieces fold() {
        boolean[] scrap = scraps();
        int[] of = pieces.of;
        int width = raster.width();
        for (int row = 0; row < of.length; row += width) {
            for (int texel = row; texel < row + width; texel++) {
                int west = texel + raster.west(texel - row);
                if (of[texel] != of[west]) {
                    touch(of[texel], of[west], scrap);
                }
                if (row > 0 && of[texel] != of[texel - width]) {
                    touch(of[texel], of[texel - width], scrap);
                }
            }
        }
        if (contacts.isEmpty()) {
            return pieces;
        }
        IntStream.range(0, pieces.count())
                .filter(piece -> scrap[piece])
                .boxed()
                .sorted(Comparator.comparingInt(piece -> pieces.sizes[piece]))
                .forEachOrdered(this::giveAway);
        int[] keyOf = new int[pieces.count()];
        Arrays.setAll(keyOf, piece -> pieces.values[sets.root(piece)]);
        for (int texel = 0; texel < of.length; texel++) {
            of[texel] = of[texel] == Pieces.NONE ? Pieces.NONE : keyOf[of[texel]];
        }
        return new Pieces(of, raster);
    }

    /** Nothing that the map names may vanish, so the largest piece of each supplied parent stays. */
    private boolean[] scraps() {
        boolean[] scrap = new boolean[pieces.count()];
        int[] largest = new int[compartments.owners()];
        Arrays.fill(largest, Pieces.NONE);
        for (int piece = 0; piece < scrap.length; piece++) {
            int owner = owner(piece);
            scrap[piece] = isSmall(piece) && !compartments.isSuppliedLocation(pieces.values[piece]);
            if (owner > 0 && (largest[owner] == Pieces.NONE || sizes[piece] > sizes[largest[owner]])) {
                largest[owner] = piece;
            }
        }
        Arrays.stream(largest).filter(piece -> piece != Pieces.NONE).forEach(piece -> scrap[piece] = false);
        return scrap;
    }

    private boolean isSmall(int piece) {
        return sizes[piece] < cellTexels * (isLand(piece) ? scale.isletShare() : scale.pondShare());
    }

    private boolean isLand(int piece) {
        return Compartments.isLand(pieces.values[piece]);
    }

    private int owner(int piece) {
        return Compartments.owner(pieces.values[piece]);
    }

    private void touch(int one, int other, boolean[] scrap) {
        if (one != Pieces.NONE && other != Pieces.NONE) {
            if (scrap[one]) {
                contactsOf(one).merge(other, 1, Integer::sum);
            }
            if (scrap[other]) {
                contactsOf(other).merge(one, 1, Integer::sum);
            }
        }
    }

    private SortedMap<Integer, Integer> contactsOf(int piece) {
        return contacts.computeIfAbsent(piece, unused -> new TreeMap<>());
    }

    private void giveAway(int piece) {
        SortedMap<Integer, Integer> around = new TreeMap<>();
        contactsOf(piece).forEach((other, length) -> around.merge(sets.root(other), length, Integer::sum));
        around.remove(piece);
        if (!isSmall(piece)) {
            return;
        }
        around.entrySet().stream()
                .filter(contact -> mayTake(contact.getKey(), piece))
                .max(Comparator.<Map.Entry<Integer, Integer>, Boolean>comparing(
                                contact -> owner(contact.getKey()) == owner(piece))
                        .thenComparing(contact -> isLand(contact.getKey()) == isLand(piece))
                        .thenComparing(Map.Entry::getValue))
                .map(Map.Entry::getKey)
                .ifPresent(host -> {
                    sets.join(piece, host);
                    sizes[host] += sizes[piece];
                    around.forEach((other, length) -> contactsOf(host).merge(other, length, Integer::sum));
                });
    }

    private boolean mayTake(int host, int piece) {
        boolean exclave = owner(piece) > 0 && owner(host) != owner(piece) && isLand(host) == isLand(piece);
        return !exclave || sizes[piece] < cellTexels * SPECK_SHARE;
    }
}
