package dev.landwright.terrain.ids;

import dev.landwright.terrain.IdTexture;
import java.util.Arrays;
import java.util.stream.IntStream;

/** How the texels of each child are shared among the parents of another texture on the same grid. */
final class Overlap {
    private final IdTexture parents;
    private final int[] starts;
    private final int[] texels;
    private final int[] tally;

    Overlap(IdTexture children, IdTexture parents) {
        this.parents = parents;
        starts = new int[children.definitions().size() + 1];
        for (int child : children.indices()) {
            starts[child + 1] += child >= 0 ? 1 : 0;
        }
        for (int child = 1; child < starts.length; child++) {
            starts[child] += starts[child - 1];
        }
        texels = new int[starts[starts.length - 1]];
        int[] filled = starts.clone();
        for (int texel = 0; texel < children.width() * children.height(); texel++) {
            if (children.at(texel) >= 0) {
                texels[filled[children.at(texel)]++] = texel;
            }
        }
        tally = new int[parents.definitions().size() + 1];
    }

    /** The parent with most of the child's texels, which may be {@link IdTexture#NONE}. */
    int commonest(int child) {
        int best = IdTexture.NONE;
        for (int i = starts[child]; i < starts[child + 1]; i++) {
            int parent = parents.at(texels[i]);
            best = ++tally[parent + 1] > tally[best + 1] ? parent : best;
        }
        for (int i = starts[child]; i < starts[child + 1]; i++) {
            tally[parents.at(texels[i]) + 1] = 0;
        }
        return best;
    }

    /** The share of the child's texels that lie in some other parent. */
    double shareOutside(int child, int parent) {
        return (double) outside(child, parent).count() / Math.max(1, starts[child + 1] - starts[child]);
    }

    int texelOutside(int child, int parent) {
        return outside(child, parent).findFirst().orElseThrow();
    }

    boolean isWiderThan(int child, double texelsAcross) {
        return starts[child + 1] - starts[child] > 4 * texelsAcross * texelsAcross;
    }

    private IntStream outside(int child, int parent) {
        return Arrays.stream(texels, starts[child], starts[child + 1])
                .filter(texel -> parents.at(texel) != parent && parents.at(texel) != IdTexture.NONE);
    }
}
