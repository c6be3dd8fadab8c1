package dev.landwright.terrain.files;

import dev.landwright.terrain.Definition;
import dev.landwright.terrain.IdTexture;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/** The ids of a texture that has no table: its grey values, or its colours as rrggbb. */
final class OwnIds {
    private static final int MOST_IDS = 500_000;

    private OwnIds() {}

    static List<Definition> define(Picture picture, Shade outside, ShadeIndex legend) {
        List<Definition> definitions = new ArrayList<>();
        for (int pixel = 0; pixel < picture.size(); pixel++) {
            float value = picture.pixels().at(pixel);
            boolean fresh = !Float.isNaN(value)
                    && (pixel == 0 || value != picture.pixels().at(pixel - 1));
            if (fresh
                    && (int) value != outside.in(picture)
                    && legend.define(new Shade((int) value, picture.coloured()), definitions.size()) == null) {
                definitions.add(
                        Definition.of(String.format(Locale.ROOT, picture.coloured() ? "%06x" : "%d", (int) value)));
                if (definitions.size() > MOST_IDS) {
                    throw picture.fault("The image is over the limit of " + MOST_IDS + " ids.");
                }
            }
        }
        return definitions;
    }

    /** With no table to go by, each blend along a soft edge would become an id. */
    static void checkHardEdges(Picture picture, IdTexture ids) {
        BitSet solid = new BitSet();
        int width = ids.width();
        for (int pixel = width; pixel < picture.size(); pixel++) {
            int id = ids.at(pixel);
            if (id >= 0
                    && pixel % width > 0
                    && id == ids.at(pixel - 1)
                    && id == ids.at(pixel - width)
                    && id == ids.at(pixel - width - 1)) {
                solid.set(id);
            }
        }
        int count = ids.definitions().size();
        if (2 * solid.cardinality() < count) {
            throw picture.fault(
                    "Of its " + count + " colours, " + (count - solid.cardinality()) + " are only specks and lines. If"
                            + " the image was smoothed or saved as JPEG, export it again with hard edges. If they are"
                            + " ids, list them all in a table.");
        }
    }
}
