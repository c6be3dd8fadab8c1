package dev.landwright.terrain.files;

import static java.util.Objects.requireNonNull;

import dev.landwright.problem.ProblemException;
import dev.landwright.problem.Problems;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.files.DefinitionTable.Entry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One level of the hierarchy as its files give it: a texture, a table, or both. */
final class IdLevel {
    private static final int MOST_IDS = 500_000;

    private final Level level;
    private final WorldFile.IdFiles files;
    private final Problems problems;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final List<Definition> definitions = new ArrayList<>();
    private @Nullable IdTexture texture;

    IdLevel(Level level, WorldFile.IdFiles files, Folder folder, Extent extent, Problems problems, List<String> notes) {
        this.level = level;
        this.files = files;
        this.problems = problems;
        Picture picture = files.file() == null ? null : folder.picture(files.file(), files.position());
        if (picture != null) {
            extent.add(picture, files.stretch());
        } else if (level == Level.LOCATION) {
            throw new ProblemException(
                    files.position().problem("Locations need an id texture. Name it under \"file\"."));
        }
        if (files.table() != null) {
            DefinitionTable.read(folder, files.table(), files.position(), files.columns(), level.toString(), problems)
                    .forEach(entry -> add(entry, notes));
        }
        if (picture != null) {
            texture = draw(picture);
        }
    }

    private void add(Entry entry, List<String> notes) {
        Definition definition = entry.definition();
        Entry first = entries.putIfAbsent(definition.id(), entry);
        if (first == null) {
            definitions.add(definition);
        } else if (first.definition().equals(definition)
                && Objects.equals(first.shade(), entry.shade())
                && first.biome().equals(entry.biome())) {
            String note = "Rows that repeat a " + level.title() + " exactly are read once.";
            notes.remove(note);
            notes.add(note);
        } else {
            String parents = first.definition().parent() != null
                            && definition.parent() != null
                            && !first.definition().parent().equals(definition.parent())
                    ? " has two parents: " + definition.parent() + " here, and "
                            + first.definition().parent()
                    : " is already defined";
            problems.add(entry.row()
                    .problem(level.title() + " " + definition.id() + parents + " on line "
                            + first.row().line() + ". Keep one of the rows."));
        }
    }

    private IdTexture draw(Picture picture) {
        Shade outside = Shade.parse(files.outside())
                .orElseThrow(() -> new ProblemException(files.position()
                        .problem("outside must be a grey value or \"#rrggbb\", but is \"" + files.outside() + "\".")));
        ShadeIndex legend = new ShadeIndex(picture);
        List<Entry> rows = List.copyOf(entries.values());
        if (files.table() == null) {
            defineByValue(picture, outside, legend);
        }
        BitSet faulty = new BitSet();
        for (int index = 0; index < rows.size(); index++) {
            Entry entry = rows.get(index);
            String subject = level.title() + " " + entry.definition().id();
            if (entry.shade() == null) {
                throw new ProblemException(
                        entry.row()
                                .problem(
                                        subject
                                                + " has no shade. Give the table a column value or colour, or the columns red, green and blue."));
            }
            boolean unread = entry.shade().equals(Shade.FAULTY);
            Integer rival = unread ? null : legend.define(entry.shade(), index);
            faulty.set(index, unread || rival != null);
            if (rival != null) {
                problems.add(entry.row()
                        .problem(subject + " has the same " + entry.shade() + " as "
                                + rows.get(rival).definition().id() + " on line "
                                + rows.get(rival).row().line() + ". Give each its own."));
            }
        }
        legend.define(outside, IdTexture.NONE);
        int[] indices = legend.indices();
        legend.report(
                pixel -> indices[pixel] == ShadeIndex.UNDEFINED,
                "Add a row for it to " + files.table() + ", or paint over it.",
                problems);
        Arrays.setAll(indices, pixel -> Math.max(IdTexture.NONE, indices[pixel]));
        IdTexture whole = new IdTexture(picture.width(), picture.height(), indices, definitions);
        int[] firstPixels = whole.firstPixels();
        for (int index = 0; index < rows.size(); index++) {
            Shade shade = rows.get(index).shade();
            // Many tables begin with a row for the background, which need not occur.
            if (firstPixels[index] < 0
                    && !faulty.get(index)
                    && shade != null
                    && shade.in(picture) != outside.in(picture)) {
                problems.add(rows.get(index)
                        .row()
                        .problem(level.title() + " " + definitions.get(index).id() + " has no pixels: " + picture.name()
                                + " has none with the " + shade + ". Paint it, or remove the row."));
            }
        }
        IdTexture drawn = whole.withoutEmpty();
        definitions.clear();
        definitions.addAll(drawn.definitions());
        return drawn;
    }

    private void defineByValue(Picture picture, Shade outside, ShadeIndex legend) {
        if (picture.coloured()) {
            throw new ProblemException(
                    files.position()
                            .problem(
                                    picture.name()
                                            + " is in colour, so it needs a table with the columns id, red, green and blue. Name that under \"table\"."));
        }
        for (int pixel = 0; pixel < picture.size(); pixel++) {
            float value = picture.pixels().at(pixel);
            boolean fresh = !Float.isNaN(value)
                    && (pixel == 0 || value != picture.pixels().at(pixel - 1));
            if (fresh
                    && (int) value != outside.in(picture)
                    && legend.define(new Shade((int) value, false), definitions.size()) == null) {
                definitions.add(Definition.of(Integer.toString((int) value)));
                if (definitions.size() > MOST_IDS) {
                    throw Picture.fault(picture.path(), "The image is over the limit of " + MOST_IDS + " ids.");
                }
            }
        }
    }

    List<Definition> definitions() {
        return definitions;
    }

    /** The rows of its table, by id, with those whose ids have no pixels. */
    Map<String, Entry> entries() {
        return entries;
    }

    @Nullable
    IdTexture texture() {
        return texture;
    }

    /** The biome that the table gives each id, painted over its pixels. */
    Optional<IdTexture> biomes() {
        IdTexture ids = texture;
        List<String> names = entries.values().stream()
                .map(Entry::biome)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        if (ids == null || names.isEmpty()) {
            return Optional.empty();
        }
        Map<String, Integer> positions = new HashMap<>();
        names.forEach(name -> positions.put(name, positions.size()));
        int[] ofId = ids.definitions().stream()
                .mapToInt(id -> positions.getOrDefault(
                        requireNonNull(entries.get(id.id())).biome(), IdTexture.NONE))
                .toArray();
        int[] indices = new int[ids.width() * ids.height()];
        Arrays.setAll(indices, pixel -> ids.at(pixel) == IdTexture.NONE ? IdTexture.NONE : ofId[ids.at(pixel)]);
        return Optional.of(new IdTexture(
                        ids.width(),
                        ids.height(),
                        indices,
                        names.stream().map(Definition::of).toList())
                .withoutEmpty());
    }
}
