package dev.landwright.studio.hand;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import dev.landwright.location.Location;
import dev.landwright.location.Point;
import dev.landwright.location.assembly.Shapes;
import dev.landwright.pack.catalog.HandLine;
import dev.landwright.pack.catalog.HandSheet;
import dev.landwright.placement.HandEdit;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.studio.hand.HandFile.Draft;
import dev.landwright.studio.live.WorldVersion;
import dev.landwright.terrain.Level;
import dev.landwright.world.World;
import dev.landwright.yaml.YamlWriter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;

/** Works out the text that pins, unpins or names at one Location of one world. It writes nothing. */
final class HandDrafts {
    private static final String EDITS = "edits";

    /** A pin or a name, and the line that made it. */
    private record Written(HandSheet sheet, int index, HandEdit edit) {
        HandLine line() {
            return sheet.edits().get(index);
        }

        List<Object> path(Object... further) {
            return ImmutableList.builder()
                    .add(HandFile.SECTION, sheet.id(), EDITS, index)
                    .add(further)
                    .build();
        }
    }

    private final WorldVersion version;
    private final Location location;
    private final HandFile usual;
    private final List<HandSheet> sheets;

    HandDrafts(WorldVersion version, Location location) {
        this.version = version;
        this.location = location;
        usual = HandFile.usual(version.landwright().pack());
        sheets = HandSheet.inOrder(version.catalog()).stream()
                .filter(sheet ->
                        sheet.isFor(version.survey().map(), version.world().seed()))
                .toList();
    }

    /** The pins or the names that the world has at one Location, in the order in which they are written. */
    static List<String> subjects(World world, String locationId, HandEdit.Kind kind) {
        return world.byHand().stream()
                .filter(edit -> edit.kind() == kind && isAt(edit, locationId))
                .map(HandEdit::subject)
                .toList();
    }

    private static boolean isAt(HandEdit edit, String locationId) {
        return edit.place().equals(locationId) && edit.locationIds().equals(List.of(locationId));
    }

    Draft pin(String template) {
        return append("pin: " + quoted(template));
    }

    Draft unpin(String template) {
        return without(written(HandEdit.Kind.PIN).stream()
                .filter(each -> each.edit.subject().equals(template))
                .toList());
    }

    /** The last name is written over, unless a line calls a place by it. */
    Draft name(String name) {
        return Streams.findLast(written(HandEdit.Kind.NAME).stream())
                .filter(last -> isForThisWorldAlone(last.sheet)
                        && lines().noneMatch(line -> last.edit.subject().equalsIgnoreCase(line.place())))
                .flatMap(last -> usual.at(last.line().position())
                        .map(HandFile::open)
                        .map(draft -> draft.with(draft.yaml().set(last.path("name"), quoted(name)))))
                .orElseGet(() -> append("name: " + quoted(name)));
    }

    Draft unname() {
        return without(written(HandEdit.Kind.NAME));
    }

    /** Where a new line would go. */
    HandFile target() {
        return sheet().flatMap(sheet -> usual.at(sheet.position())).orElse(usual);
    }

    private Stream<HandLine> lines() {
        return sheets.stream().flatMap(sheet -> sheet.edits().stream());
    }

    /** A world records one edit for each pin and each name, in the order of the lines. */
    private List<Written> written(HandEdit.Kind kind) {
        Iterator<HandEdit> edits = version.world().byHand().stream()
                .filter(edit -> edit.kind() == kind)
                .iterator();
        List<Written> found = new ArrayList<>();
        for (HandSheet sheet : sheets) {
            for (int index = 0; index < sheet.edits().size(); index++) {
                HandLine line = sheet.edits().get(index);
                int count = kind == HandEdit.Kind.PIN ? line.pin().size() : line.name() == null ? 0 : 1;
                for (int each = 0; each < count; each++) {
                    found.add(new Written(sheet, index, edits.next()));
                }
            }
        }
        return found.stream().filter(each -> isAt(each.edit, location.id())).toList();
    }

    private boolean isForThisWorldAlone(HandSheet sheet) {
        return sheet.seed().size() == 1;
    }

    private Optional<HandSheet> sheet() {
        return Streams.findLast(sheets.stream()
                .filter(sheet ->
                        isForThisWorldAlone(sheet) && usual.at(sheet.position()).isPresent()));
    }

    private Draft append(String setting) {
        String line = "{" + place() + ", " + setting + "}";
        Draft draft = target().open();
        YamlText yaml = draft.yaml();
        String id = sheet().map(HandSheet::id).orElseGet(this::newSheetId);
        List<String> path = List.of(HandFile.SECTION, id, EDITS);
        for (int depth = 0; depth < path.size(); depth++) {
            String key = path.get(depth);
            if (!yaml.has(path.subList(0, depth + 1))) {
                String empty = key.equals(EDITS) ? ": []" : ": {}";
                yaml = yaml.append(path.subList(0, depth), List.of(key + ":"), key + empty);
                for (String head : depth == 1 ? sheetHead() : List.<String>of()) {
                    yaml = yaml.append(path.subList(0, 2), List.of(head), head);
                }
            }
        }
        return draft.with(yaml.append(path, List.of("- " + line), line));
    }

    private List<String> sheetHead() {
        String map = version.survey().map();
        String seed = "seed: " + version.world().seed();
        return map.equals(HandSheet.CONTINENT) ? List.of(seed) : List.of("map: " + quoted(map), seed);
    }

    private String newSheetId() {
        String id = "seed" + String.valueOf(version.world().seed()).replace("-", "Minus");
        int number = 1;
        String free = id;
        while (version.catalog().byHand().containsKey(free)) {
            free = id + "_" + ++number;
        }
        return free;
    }

    /** An id that came with the map outlasts a redrawn border. One that the cut made means other ground in the next. */
    private String place() {
        World world = version.world();
        if (version.generation().terrain().isEmpty()
                || world.terrain().supplied().contains(Level.LOCATION + " ids")) {
            return "place: " + quoted(location.id());
        }
        Coordinate inside =
                Shapes.geometryOf(location.cell()).getInteriorPoint().getCoordinate();
        Point point = version.locator()
                .get()
                .at(location.cell().centroid())
                .filter(there -> there.id().equals(location.id()))
                .map(there -> location.cell().centroid())
                .orElseGet(() -> new Point(inside.x, inside.y));
        return "at: " + HandLine.at(point.x(), point.y(), world.widthMetres(), world.heightMetres());
    }

    /** From the last to the first, so that the indexes of the rest hold. */
    private Draft without(List<Written> all) {
        Position first = all.get(0).line().position();
        HandFile file = usual.at(first).orElseThrow(() -> notOurs(first));
        Draft draft = file.open();
        YamlText yaml = draft.yaml();
        for (Written each : Lists.reverse(all)) {
            if (!each.line().position().source().path().equals(file.name())) {
                throw notOurs(each.line().position());
            }
            yaml = without(yaml, each);
        }
        return draft.with(yaml);
    }

    private static ProblemException notOurs(Position line) {
        return new ProblemException(
                line.problem("This line sets it, and the studio does not write this file. Change it in your editor."));
    }

    private static YamlText without(YamlText yaml, Written gone) {
        boolean isPin = gone.edit.kind() == HandEdit.Kind.PIN;
        if (isPin && gone.line().pin().size() > 1) {
            return yaml.remove(gone.path("pin", gone.line().pin().indexOf(gone.edit.subject())));
        }
        List<String> keys = isPin ? List.of("pin", "discovery") : List.of("name");
        long idle = Stream.concat(keys.stream(), Stream.of("place", "at", "longitude", "latitude", "per", "within"))
                .filter(key -> yaml.has(gone.path(key)))
                .count();
        if (idle == yaml.size(gone.path())) {
            return yaml.remove(gone.path());
        }
        YamlText rest = yaml;
        for (String key : keys) {
            rest = rest.has(gone.path(key)) ? rest.remove(gone.path(key)) : rest;
        }
        return rest;
    }

    private static String quoted(String text) {
        return YamlWriter.text(text).strip();
    }
}
