package dev.landwright.terrain.files;

import static java.util.Objects.requireNonNull;

import dev.landwright.problem.ProblemException;
import dev.landwright.source.Problems;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.files.DefinitionTable.Entry;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One level of the hierarchy as its files give it: a texture, a table, or both. */
final class IdLevel {
    private static final int MOST_NAMED = 5;

    private final Level level;
    private final WorldFile.IdFiles files;
    private final Problems problems;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final List<String> notes;
    private @Nullable IdTexture texture;
    private @Nullable Graph links;

    IdLevel(Level level, WorldFile.IdFiles files, Folder folder, Extent extent, Problems problems, List<String> notes) {
        this.level = level;
        this.files = files;
        this.problems = problems;
        this.notes = notes;
        if (files.file() == null && level == Level.LOCATION) {
            throw new ProblemException(
                    files.position().problem("Locations need an id texture. Name it under \"file\"."));
        }
        Picture stored = files.file() == null ? null : folder.picture(files.file(), files.position());
        Optional<ParadoxMap> paradox =
                level == Level.LOCATION ? ParadoxMap.of(folder, files, problems, notes) : Optional.empty();
        if (paradox.isPresent()) {
            paradox.get().entries().forEach(this::add);
        } else if (files.table() != null) {
            DefinitionTable.read(folder, files.table(), files.position(), files.columns(), level.toString(), problems)
                    .forEach(this::add);
        }
        if (stored != null) {
            boolean byColour = entries.values().stream().anyMatch(Entry::hasColour);
            Extent.Fitted fitted = extent.fit(byColour ? stored : stored.withoutPalette(), files.stretch());
            IdTexture drawn = draw(fitted.picture(), paradox.isPresent() || fitted.moved());
            texture = drawn;
            links = paradox.map(map -> map.links(drawn)).orElse(null);
        }
    }

    private void add(Entry entry) {
        Definition definition = entry.definition();
        Entry first = entries.putIfAbsent(definition.id(), entry);
        if (first == null) {
            return;
        }
        if (first.definition().equals(definition)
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

    /** {@code spareRows} if rows with no pixels are to be expected, as when the picture was cropped. */
    private IdTexture draw(Picture picture, boolean spareRows) {
        Shade outside = Shade.parse(files.outside())
                .orElseThrow(() -> new ProblemException(files.position()
                        .problem("outside must be a grey value or \"#rrggbb\", but is \"" + files.outside() + "\".")));
        ShadeIndex legend = new ShadeIndex(picture);
        List<Entry> rows = List.copyOf(entries.values());
        List<Definition> definitions = files.table() == null ? OwnIds.define(picture, outside, legend) : definitions();
        BitSet faulty = new BitSet();
        Map<Integer, Integer> rivals = new TreeMap<>();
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
            faulty.set(index, unread);
            if (rival != null) {
                rivals.put(index, rival);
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
        List<String> spare = new ArrayList<>();
        for (int index = 0; index < rows.size(); index++) {
            Entry row = rows.get(index);
            String subject = level.title() + " " + row.definition().id();
            Shade shade = requireNonNull(row.shade());
            Integer rival = rivals.get(index);
            // Many tables begin with a row for the background, which need not occur.
            boolean missing = firstPixels[index] < 0 && !faulty.get(index) && shade.in(picture) != outside.in(picture);
            if (rival != null && (!spareRows || firstPixels[rival] >= 0)) {
                problems.add(row.row()
                        .problem(subject + " has the same " + shade + " as "
                                + rows.get(rival).definition().id() + " on line "
                                + rows.get(rival).row().line() + ". Give each its own."));
            } else if (missing && spareRows) {
                spare.add(row.definition().id());
            } else if (missing) {
                problems.add(row.row()
                        .problem(subject + " has no pixels: " + picture.name() + " has none with the " + shade
                                + ". Paint it, or remove the row."));
            }
        }
        if (!spare.isEmpty()) {
            notes.add("Left out, with no pixels in " + picture.name() + ": "
                    + Numbers.count(spare.size(), level.title()) + " (" + Words.firstFew(spare, MOST_NAMED) + ").");
        }
        if (files.table() == null && picture.coloured()) {
            OwnIds.checkHardEdges(picture, whole);
        }
        return whole.withoutEmpty();
    }

    /** How much of the map is sea, by the kinds of its ids. */
    double seaShare() {
        IdTexture ids = texture;
        return ids == null
                ? 0
                : IntStream.range(0, ids.width() * ids.height())
                        .mapToDouble(pixel -> ids.at(pixel) >= 0
                                        && ids.definitions().get(ids.at(pixel)).kind() == Ground.SEA
                                ? 1
                                : 0)
                        .average()
                        .orElse(0);
    }

    /** The links that came with the ids, between points in shares of the map's width and height. */
    @Nullable
    Graph links() {
        return links;
    }

    /** Those that have pixels or, without a texture, those of the table. */
    List<Definition> definitions() {
        return texture != null
                ? texture.definitions()
                : entries.values().stream().map(Entry::definition).toList();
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
