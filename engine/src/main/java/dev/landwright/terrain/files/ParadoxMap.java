package dev.landwright.terrain.files;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.landwright.source.Problems;
import dev.landwright.table.Table;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.files.DefinitionTable.Entry;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Words;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The map folder of a Paradox game: a definition.csv, and the default.map and adjacencies.csv beside it. */
record ParadoxMap(Folder folder, WorldFile.IdFiles files, String table, Problems problems, List<String> notes) {
    private static final Pattern TABLE_NAME = Pattern.compile("(?i)(.*[/\\\\])?definition\\.csv");

    /** The games' own table has a header that names only the number and the colour, or else begins with a province. */
    private static final Pattern HEADER = Pattern.compile(
            "(?im)^[^a-z\\n]*province\\W+red\\W+green\\W+blue(?:(?:\\W+name)?[^\\w\\n]+x\\b.*|[^\\w\\n]*)$");

    private static final Pattern NO_HEADER =
            Pattern.compile("(?i)[^a-z0-9]*(?:sep=.[^a-z0-9]*)?[\\d.]+(?:[^\\w\\n]+[\\d.]+){3}");

    private static final Pattern LIST = Pattern.compile("(\\w+)\\s*=\\s*(\\w+)?\\s*\\{((?:[^{}]|\\{[^{}]*+})*+)}");
    private static final List<String> SEA_LISTS =
            List.of("sea_starts", "sea_zones", "impassable_seas", "river_provinces");
    private static final int MOST_NAMED = 5;
    private static final int PINK_SEA = 0xff0080;

    /** Present if the Locations' table has the name that those games give it. */
    static Optional<ParadoxMap> of(Folder folder, WorldFile.IdFiles files, Problems problems, List<String> notes) {
        return Optional.ofNullable(files.table())
                .filter(TABLE_NAME.asMatchPredicate())
                .map(name -> new ParadoxMap(folder, files, name, problems, notes));
    }

    /** Rivers are drawn in colours, on white land and a grey or pink sea. */
    static Picture riversIn(Picture picture) {
        Layer mask = Layer.of(picture.width(), picture.height(), (x, y) -> {
            int colour = (int) picture.pixels().at(x, y);
            return Shade.isGrey(colour) || colour == PINK_SEA ? 0 : 1;
        });
        return new Picture(picture.path(), mask, false, 1, picture.metadata(), null);
    }

    List<Entry> entries() {
        String text = withoutComments(table, folder.encodingOr(StandardCharsets.ISO_8859_1));
        boolean gamesOwn = files.columns().isEmpty()
                && (HEADER.matcher(text).find() || NO_HEADER.matcher(text).lookingAt());
        List<Entry> rows = gamesOwn
                ? byPosition()
                : DefinitionTable.read(folder, table, files.position(), files.columns(), "location", problems);
        Map<Integer, Ground> water = beside("default.map").map(this::water).orElse(Map.of());
        return water.isEmpty()
                ? rows
                : rows.stream().map(row -> withKind(row, water)).toList();
    }

    private static Entry withKind(Entry row, Map<Integer, Ground> water) {
        Definition stated = row.definition();
        Ground kind = Shade.whole(stated.id()).map(water::get).orElse(Ground.LAND);
        return stated.kind() != null ? row : new Entry(stated.withKind(kind), row.shade(), row.biome(), row.row());
    }

    private Optional<String> beside(String name) {
        return folder.sibling(table.replaceFirst("[^/\\\\]*$", name));
    }

    /** Where only the ASCII counts, Latin-1 serves for any encoding that was not stated. */
    private String withoutComments(String name, Charset charset) {
        return folder.text(name, files.position(), charset).text().replaceAll("#.*", "");
    }

    /** After the number and the colour comes a name or else, as in Hearts of Iron, a kind, a coast and a terrain. */
    private List<Entry> byPosition() {
        // The games that keep their provinces in a BMP are those whose text is older than UTF-8.
        boolean older = String.valueOf(files.file()).matches("(?i).*\\.bmp");
        Charset encoding = folder.encodingOr(older ? Charset.forName("windows-1252") : StandardCharsets.UTF_8);
        List<Entry> entries = new ArrayList<>();
        List<Table.Row> rows = rows(table, encoding);
        int header = Iterables.indexOf(rows, row -> row.text(0).equalsIgnoreCase("province"));
        for (Table.Row row : rows.subList(header + 1, rows.size())) {
            String id = number(row.text(0));
            if (id.isEmpty() || id.startsWith("sep=")) {
                continue;
            }
            if (Shade.whole(id).isEmpty()) {
                problems.add(row.problem("\"" + id + "\" is not the number of a province. If the table is not in "
                        + encoding + ", set its encoding in a world.yaml, as in \"encoding: UTF-8\"."));
                continue;
            }
            boolean typed = row.text(5).matches("(?i)true|false");
            String name = typed || row.text(4).equalsIgnoreCase("x") ? "" : row.text(4);
            String terrain = typed && !row.text(6).equalsIgnoreCase("unknown") ? row.text(6) : "";
            Ground kind = typed ? DefinitionTable.kind(row.text(4), row, problems) : null;
            List<String> parts = IntStream.rangeClosed(1, 3)
                    .mapToObj(column -> number(row.text(column)))
                    .toList();
            entries.add(new Entry(
                    new Definition(id, name, kind, null), DefinitionTable.colour(parts, row, problems), terrain, row));
        }
        if (!encoding.equals(folder.encodingOr(StandardCharsets.UTF_8))
                && entries.stream()
                        .anyMatch(entry -> !CharMatcher.ascii()
                                .matchesAllOf(entry.definition().name()))) {
            notes.add("The names in definition.csv are read as Windows-1252, as a Paradox game with a provinces.bmp"
                    + " stores them. Set encoding in a world.yaml to change that.");
        }
        return entries;
    }

    private static String number(String cell) {
        return cell.replaceFirst("^(\\d+)[.,]0*$", "$1");
    }

    private List<Table.Row> rows(String name, Charset charset) {
        return Table.rowsOf(folder.text(name, files.position(), charset)).stream()
                .filter(row -> !row.text(0).startsWith("#"))
                .toList();
    }

    /** The older games write a zone of sea as its first and last number, and the newer say RANGE or LIST. */
    private Map<Integer, Ground> water(String name) {
        Map<Integer, Ground> kinds = new HashMap<>();
        Matcher list = LIST.matcher(withoutComments(name, StandardCharsets.ISO_8859_1));
        while (list.find()) {
            String key = list.group(1);
            int[] ids = Splitter.on(CharMatcher.whitespace())
                    .splitToStream(list.group(3))
                    .filter(word -> word.matches("\\d{1,6}"))
                    .mapToInt(Integer::parseInt)
                    .toArray();
            boolean range = ids.length == 2
                    && (list.group(2) == null
                            ? key.equals("sea_zones")
                            : list.group(2).equalsIgnoreCase("range"));
            IntStream listed = range ? IntStream.rangeClosed(ids[0], ids[1]) : IntStream.of(ids);
            if (key.equals("lakes")) {
                listed.forEach(id -> kinds.put(id, Ground.LAKE));
            } else if (SEA_LISTS.contains(key)) {
                listed.forEach(id -> kinds.putIfAbsent(id, Ground.SEA));
            }
        }
        return kinds;
    }

    /** The straits and canals of adjacencies.csv, between points in shares of the map's width and height. */
    @Nullable
    Graph links(IdTexture provinces) {
        Optional<String> name = beside("adjacencies.csv");
        if (name.isEmpty()) {
            return null;
        }
        int[] firstPixels = provinces.firstPixels();
        Map<String, Integer> pixels = Maps.transformValues(provinces.positions(), index -> firstPixels[index]);
        List<List<Integer>> pairs = new ArrayList<>();
        List<String> passedOver = new ArrayList<>();
        for (Table.Row row : rows(name.get(), folder.encodingOr(StandardCharsets.ISO_8859_1))) {
            Integer from = pixels.get(number(row.text(0)));
            Integer to = pixels.get(number(row.text(1)));
            if (from != null && to != null && !row.text(2).equalsIgnoreCase("impassable")) {
                pairs.add(List.of(Math.min(from, to), Math.max(from, to)));
            } else if (!number(row.text(1)).matches("(?i)to|-1(\\.0*)?|")) {
                passedOver.add(Integer.toString(row.line()));
            }
        }
        if (!passedOver.isEmpty()) {
            notes.add("adjacencies.csv has " + Numbers.count(passedOver.size(), "row")
                    + " of an impassable border, or not of two provinces on the map; left out: line "
                    + Words.firstFew(passedOver, MOST_NAMED) + ".");
        }
        // Nodes go in the order of their pixels, so that the order of the rows decides nothing.
        List<Integer> ends = ImmutableSortedSet.copyOf(Iterables.concat(pairs)).asList();
        List<Graph.Node> nodes = new ArrayList<>();
        for (int pixel : ends) {
            int row = pixel / provinces.width();
            nodes.add(new Graph.Node(
                    (pixel % provinces.width() + 0.5) / provinces.width(), (row + 0.5) / provinces.height()));
        }
        List<Graph.Edge> edges =
                Lists.transform(pairs, pair -> new Graph.Edge(ends.indexOf(pair.get(0)), ends.indexOf(pair.get(1))));
        return edges.isEmpty() ? null : new Graph(nodes, edges);
    }
}
