package dev.landwright.terrain.files;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.table.Table;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.WorldData;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Suggestions;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Gathers who belongs to whom, from parent columns, lists of members and a hierarchy table. */
final class Parentage {
    private record Claim(String parent, Table.Row row) {}

    private final Map<Level, IdLevel> levels;
    private final Problems problems;
    private final Map<Level, Set<String>> known = new EnumMap<>(Level.class);
    private final Map<Level, Map<String, Claim>> claims = new EnumMap<>(Level.class);
    private int repeats;

    Parentage(Map<Level, IdLevel> levels, Problems problems) {
        this.levels = levels;
        this.problems = problems;
        levels.forEach((level, files) -> {
            Set<String> ids = new TreeSet<>(files.entries().keySet());
            files.definitions().forEach(definition -> ids.add(definition.id()));
            if (!ids.isEmpty()) {
                known.put(level, ids);
            }
        });
        for (Level upper : Level.values()) {
            IdLevel lower = upper.below() == null ? null : levels.get(upper.below());
            for (DefinitionTable.Entry entry : lower == null
                    ? List.<DefinitionTable.Entry>of()
                    : lower.entries().values()) {
                if (entry.definition().parent() != null) {
                    claim(upper, entry.definition().id(), entry.definition().parent(), entry.row());
                }
            }
        }
    }

    private void claim(Level upper, String child, String parent, Table.Row row) {
        Level lower = requireNonNull(upper.below());
        boolean childKnown = isKnown(lower, child, row);
        if (!isKnown(upper, parent, row) || !childKnown) {
            return;
        }
        Claim first =
                claims.computeIfAbsent(lower, level -> new TreeMap<>()).putIfAbsent(child, new Claim(parent, row));
        if (first != null && !first.parent().equals(parent)) {
            Problem earlier = first.row().problem("");
            problems.add(row.problem(lower.title() + " " + child + " has two parents: " + parent + " here, and "
                    + first.parent() + " at " + earlier.file() + ":" + earlier.line() + ". Keep one."));
        }
    }

    private boolean isKnown(Level level, String id, Table.Row row) {
        Set<String> ids = known.get(level);
        if (ids != null && !ids.contains(id)) {
            problems.add(row.problem("There is no " + level.title() + " \"" + id + "\"."
                    + (ids.size() <= 100 ? Suggestions.hint(id, ids) : "")));
            return false;
        }
        return true;
    }

    void addMembers(Level upper, Folder folder, String file, Position at) {
        Level lower = upper.below();
        if (lower == null) {
            throw new ProblemException(
                    at.problem("A Location has no members. Name this table under province, area or region."));
        }
        Table table = folder.table(file, at, List.of("id", upper.toString()));
        int id = table.requiredColumn("id", upper.toString());
        int members = table.columns().size() == 2
                ? 1 - id
                : table.requiredColumn("members", "children", lower + "s", "provinces");
        Set<String> children = known.getOrDefault(lower, Set.of());
        for (Table.Row row : table.rows()) {
            List<String> listed = row.items(members).stream()
                    .flatMap(item -> children.isEmpty() || children.contains(item)
                            ? Stream.of(item)
                            : Splitter.on(' ').omitEmptyStrings().splitToStream(item))
                    .toList();
            Set<String> distinct = new LinkedHashSet<>(listed);
            repeats += listed.size() - distinct.size();
            distinct.forEach(child -> claim(upper, child, row.text(id), row));
        }
    }

    void addHierarchy(Folder folder, WorldFile.Named named) {
        List<String> names = Stream.of(Level.values())
                .flatMap(level -> Stream.of(level.toString(), level + " id"))
                .toList();
        Table table = folder.table(named.file(), named.position(), names);
        Map<Level, Integer> columns = new EnumMap<>(Level.class);
        Stream.of(Level.values())
                .forEach(level -> columns.put(
                        level, table.optionalColumn(level.toString(), level + " id", "parent " + level + " id")));
        columns.values().removeIf(column -> column == Table.ABSENT);
        List<Level> uppers = columns.keySet().stream()
                .filter(level -> columns.containsKey(level.below()))
                .toList();
        if (uppers.isEmpty() || uppers.size() != columns.size() - 1) {
            throw new ProblemException(
                    table.problem(
                            "A hierarchy table needs two or more of the columns location, province, area and region, with none skipped between."));
        }
        for (Table.Row row : table.rows()) {
            for (Level upper : uppers) {
                String child = row.text(requireNonNull(columns.get(upper.below())));
                String parent = row.text(requireNonNull(columns.get(upper)));
                if (!child.isEmpty() && !parent.isEmpty()) {
                    claim(upper, child, parent, row);
                }
            }
        }
    }

    /** Hands every level to the builder, with its parents filled in. */
    void addTo(WorldData.Builder builder) {
        if (repeats > 0) {
            builder.note("Lists of members repeat an id " + Numbers.count(repeats, "time") + "; each is counted once.");
        }
        for (Level level : Level.values()) {
            Map<String, Claim> parents = claims.getOrDefault(level, Map.of());
            IdLevel files = levels.get(level);
            List<Definition> listed = files != null
                            && (files.texture() != null || !files.definitions().isEmpty())
                    ? files.definitions()
                    : implied(level, parents);
            List<Definition> definitions = listed.stream()
                    .map(each -> each.withParent(
                            parents.containsKey(each.id())
                                    ? parents.get(each.id()).parent()
                                    : null))
                    .toList();
            IdTexture texture = files == null ? null : files.texture();
            if (texture != null) {
                builder.ids(level, texture.withDefinitions(definitions));
            } else if (!definitions.isEmpty()) {
                builder.definitions(level, definitions);
            }
        }
    }

    /** A level with no files needs definitions only to carry parents of its own. */
    private List<Definition> implied(Level level, Map<String, Claim> parents) {
        SortedSet<String> ids = new TreeSet<>(parents.keySet());
        if (!ids.isEmpty()) {
            claims.getOrDefault(level.below(), Map.of()).values().forEach(claim -> ids.add(claim.parent()));
        }
        return ids.stream().map(Definition::of).toList();
    }
}
