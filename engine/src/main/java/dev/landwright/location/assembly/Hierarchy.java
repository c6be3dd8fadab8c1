package dev.landwright.location.assembly;

import dev.landwright.location.Crossing;
import dev.landwright.location.Division;
import dev.landwright.pack.catalog.Scale;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.Level;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Gives every plot a Province, Area and Region, each of them connected, keeping those that the map supplies. */
final class Hierarchy {
    private static final List<Level> PARENTS = List.of(Level.PROVINCE, Level.AREA, Level.REGION);
    private static final int MOST_LISTED = 5;

    /** Rivers and ridges bind less than open ground, so that divisions end at them. */
    private static final double BARRIER_BOND = 0.4;

    private final List<CellDraft> plots;
    private final Namer namer;
    private final List<String> notes;
    private final Map<Level, int[]> groupOfPlot = new EnumMap<>(Level.class);
    private final Map<Level, List<Division>> divisions = new EnumMap<>(Level.class);

    Hierarchy(List<CellDraft> plots, Scale scale, Namer namer, List<String> notes) {
        this.plots = plots;
        this.namer = namer;
        this.notes = notes;
        List<Scale.Members> aims = List.of(scale.province(), scale.area(), scale.region());
        List<List<List<Integer>>> levels = new ArrayList<>();
        List<List<Integer>> lower =
                IntStream.range(0, plots.size()).mapToObj(List::of).toList();
        int[] lowerOf = IntStream.range(0, plots.size()).toArray();
        for (Level level : PARENTS) {
            List<List<Integer>> upper = new ArrayList<>();
            int[] upperOf = new int[plots.size()];
            for (List<Integer> group : Grouping.of(members(lower, lowerOf, level), aims.get(levels.size()))) {
                List<Integer> held =
                        group.stream().map(lower::get).flatMap(List::stream).toList();
                held.forEach(plot -> upperOf[plot] = upper.size());
                upper.add(held);
            }
            groupOfPlot.put(level, upperOf);
            levels.add(upper);
            lower = upper;
            lowerOf = upperOf;
        }
        for (int tier = PARENTS.size() - 1; tier >= 0; tier--) {
            divisions.put(PARENTS.get(tier), describe(levels.get(tier), tier));
        }
    }

    List<Division> divisions(Level level) {
        return Objects.requireNonNull(divisions.get(level));
    }

    String parentId(int plot, Level level) {
        return divisions(level)
                .get(Objects.requireNonNull(groupOfPlot.get(level))[plot])
                .id();
    }

    private List<Grouping.Member> members(List<List<Integer>> lower, int[] lowerOf, Level level) {
        List<Grouping.Member> members = new ArrayList<>();
        for (List<Integer> held : lower) {
            SortedMap<Integer, Double> bonds = new TreeMap<>();
            for (int plot : held) {
                for (CellDraft.Edge edge : plots.get(plot).edges()) {
                    boolean barrier = edge.crossing() == Crossing.RIVER || edge.crossing() == Crossing.RIDGE;
                    bonds.merge(
                            lowerOf[edge.neighbour()], edge.lengthMetres() * (barrier ? BARRIER_BOND : 1), Double::sum);
                }
            }
            bonds.remove(members.size());
            CellDraft first = plots.get(held.get(0));
            boolean mixes = level != Level.PROVINCE || first.ground() == Ground.LAKE;
            boolean whole = first.supplied().containsKey(level);
            members.add(new Grouping.Member(fence(first, level), whole, isMostlyLand(held), mixes, bonds));
        }
        return members;
    }

    private static String fence(CellDraft plot, Level level) {
        StringBuilder fence = new StringBuilder();
        for (Level above : PARENTS) {
            Definition supplied = plot.supplied().get(above);
            if (supplied != null && above.compareTo(level) >= 0) {
                fence.append(above).append('\0').append(supplied.id()).append('\0');
            }
        }
        return fence.toString();
    }

    private boolean isMostlyLand(List<Integer> held) {
        return 2 * held.stream().map(plots::get).filter(CellDraft::isLand).count() >= held.size();
    }

    private List<Division> describe(List<List<Integer>> groups, int tier) {
        Level level = PARENTS.get(tier);
        SortedMap<String, List<Integer>> piecesOfSource = new TreeMap<>();
        for (int group = 0; group < groups.size(); group++) {
            Definition supplied = plots.get(groups.get(group).get(0)).supplied().get(level);
            if (supplied != null) {
                piecesOfSource
                        .computeIfAbsent(supplied.id(), id -> new ArrayList<>())
                        .add(group);
            }
        }
        IdMint mint = new IdMint(level, piecesOfSource.keySet(), groups.size());
        Map<Integer, String> suppliedIds = new HashMap<>();
        piecesOfSource.forEach((source, pieces) -> {
            pieces.sort(Comparator.comparingDouble(piece -> -area(groups.get(piece))));
            pieces.forEach(
                    piece -> suppliedIds.put(piece, piece.equals(pieces.get(0)) ? source : mint.pieceOf(source)));
        });
        reportPieces(level, piecesOfSource);
        List<Division> described = new ArrayList<>();
        for (List<Integer> held : groups) {
            Definition supplied = plots.get(held.get(0)).supplied().get(level);
            String id = Objects.requireNonNullElseGet(suppliedIds.get(described.size()), mint::next);
            String name = supplied == null || supplied.name().isEmpty()
                    ? namer.division(level, id, plots.get(held.get(0)), isMostlyLand(held))
                    : supplied.name();
            String parent = level == Level.REGION ? "" : parentId(held.get(0), PARENTS.get(tier + 1));
            described.add(new Division(id, name, parent, supplied == null ? "" : supplied.id()));
        }
        return List.copyOf(described);
    }

    private double area(List<Integer> held) {
        return held.stream()
                .mapToDouble(plot -> plots.get(plot).areaSquareMetres())
                .sum();
    }

    private void reportPieces(Level level, SortedMap<String, List<Integer>> piecesOfSource) {
        List<String> split = piecesOfSource.entrySet().stream()
                .filter(source -> source.getValue().size() > 1)
                .map(source -> source.getKey() + " (" + source.getValue().size() + ")")
                .toList();
        if (!split.isEmpty()) {
            notes.add(Numbers.count(split.size(), "supplied " + level.title()) + " lay in several pieces, and each "
                    + "piece is now a" + (level == Level.AREA ? "n " : " ") + level.title()
                    + " with the same sourceId: "
                    + Words.firstFew(split, MOST_LISTED) + ".");
        }
    }
}
