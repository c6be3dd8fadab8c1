package dev.landwright.terrain.files;

import dev.landwright.source.Problems;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.raster.Raster;
import dev.landwright.wording.Numbers;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Reads a picture of biomes, which is often painted by hand with a soft brush. */
final class BiomePicture {
    /** The most of a picture that can be the soft edges of its colours. */
    private static final double MOST_BLENDED = 0.1;

    private BiomePicture() {}

    static IdTexture read(
            WorldFile.BiomeFile file, Folder folder, Extent extent, Problems problems, List<String> notes) {
        List<DefinitionTable.Entry> rows = file.table() == null
                ? List.of()
                : DefinitionTable.read(folder, file.table(), file.position(), Map.of(), "biome", problems);
        boolean byColour = file.legend().keySet().stream().anyMatch(key -> key.startsWith("#"))
                || rows.stream().anyMatch(DefinitionTable.Entry::hasColour);
        Picture stored = folder.picture(file.file(), file.position());
        Picture picture = extent.fit(byColour ? stored : stored.withoutPalette(), file.stretch())
                .picture();
        ShadeIndex legend = new ShadeIndex(picture);
        Map<String, Integer> biomes = new LinkedHashMap<>();
        BiConsumer<Shade, String> define = (shade, biome) -> {
            int index = biomes.computeIfAbsent(biome, name -> biomes.size());
            if (Objects.requireNonNullElse(legend.define(shade, index), index) != index) {
                problems.add(file.position(), "The " + shade + " is given two biomes. Keep one.");
            }
        };
        file.legend()
                .forEach((key, biome) -> Shade.parse(key)
                        .ifPresentOrElse(
                                shade -> define.accept(shade, biome),
                                () -> problems.add(
                                        file.position(),
                                        "The legend's key \"" + key
                                                + "\" is neither a grey value nor a colour like \"#33aa55\".")));
        for (DefinitionTable.Entry entry : rows) {
            if (entry.shade() == null) {
                problems.add(entry.row()
                        .problem("This biome has no shade. Give it a value, a colour, or red, green and blue."));
            } else if (!entry.shade().equals(Shade.FAULTY)) {
                define.accept(
                        entry.shade(),
                        entry.biome().isEmpty() ? entry.definition().id() : entry.biome());
            }
        }
        legend.define(new Shade(0, false), IdTexture.NONE);
        int[] indices = legend.indices();
        mendEdges(picture, indices, legend, problems, notes);
        return new IdTexture(
                picture.width(),
                picture.height(),
                indices,
                biomes.keySet().stream().map(Definition::of).toList());
    }

    /** An undefined shade is a soft edge if it never fills a square of three pixels a side. */
    private static void mendEdges(
            Picture picture, int[] indices, ShadeIndex legend, Problems problems, List<String> notes) {
        int[] undefined = IntStream.range(0, indices.length)
                .filter(pixel -> indices[pixel] == ShadeIndex.UNDEFINED)
                .toArray();
        if (undefined.length == 0) {
            return;
        }
        Raster raster = new Raster(picture.width(), picture.height());
        Set<Float> solid = new HashSet<>();
        IntStream.of(undefined)
                .filter(pixel -> isSolid(picture, raster, pixel))
                .forEach(pixel -> solid.add(picture.pixels().at(pixel)));
        boolean tooMany = solid.isEmpty() && undefined.length > MOST_BLENDED * indices.length;
        legend.report(
                pixel -> indices[pixel] == ShadeIndex.UNDEFINED
                        && (tooMany || solid.contains(picture.pixels().at(pixel))),
                "Add it to the legend of the biomes.",
                problems);
        int[] nearest = raster.nearest(pixel -> indices[pixel] >= 0);
        IntStream.of(undefined)
                .forEach(pixel -> indices[pixel] = nearest[pixel] < 0 ? IdTexture.NONE : indices[nearest[pixel]]);
        notes.add("In " + picture.name() + ", blended shades in " + Numbers.count(undefined.length, "pixel")
                + " take the biome beside them.");
    }

    private static boolean isSolid(Picture picture, Raster raster, int pixel) {
        return !raster.isEdge(pixel)
                && IntStream.range(0, 9)
                        .allMatch(i -> picture.pixels().at(pixel + (i / 3 - 1) * raster.width() + i % 3 - 1)
                                == picture.pixels().at(pixel));
    }
}
