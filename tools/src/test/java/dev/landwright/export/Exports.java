package dev.landwright.export;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Maps;
import dev.landwright.TestFiles;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.files.AtomicFiles;
import dev.landwright.location.Crossing;
import dev.landwright.location.Layout;
import dev.landwright.location.Outline;
import dev.landwright.location.Point;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.table.Table;
import dev.landwright.world.World;
import dev.landwright.world.WorldDocument;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The worlds that these tests export, and ways to read the results. */
final class Exports {

    static final Engine ENGINE = Engine.builtIn();
    static final Catalog CATALOG = ENGINE.pack().catalog();
    static final World IRREGULAR =
            ENGINE.generate(WorldRequest.defaults().withLocations(150)).world();

    private Exports() {}

    static Chart chartOf(World world) {
        return Chart.of(world, CATALOG, ENGINE.language(""));
    }

    static Path stored(World world, Path file) {
        TestFiles.write(file, out -> WorldDocument.write(world, out));
        return file;
    }

    /** As if someone had edited its world.json. */
    static World edited(World world, Consumer<ObjectNode> edit) throws IOException {
        ObjectMapper json = new ObjectMapper();
        ObjectNode tree =
                (ObjectNode) json.readTree(AtomicFiles.Content.bytesOf(out -> WorldDocument.write(world, out)));
        edit.accept(tree);
        return WorldDocument.read(new ByteArrayInputStream(json.writeValueAsBytes(tree)), "world.json");
    }

    static Element xml(Path file) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(file.toFile())
                .getDocumentElement();
    }

    static List<Element> all(Element parent, String name) {
        NodeList found = parent.getElementsByTagName(name);
        return IntStream.range(0, found.getLength())
                .mapToObj(index -> (Element) found.item(index))
                .toList();
    }

    static List<Element> objects(Element map, String layer) {
        return all(map, "objectgroup").stream()
                .filter(group -> group.getAttribute("name").equals(layer))
                .flatMap(group -> all(group, "object").stream())
                .toList();
    }

    /** With its type first, if it has one, as in "int 3". */
    static String property(Element owner, String name) {
        return all(owner, "property").stream()
                .filter(each -> each.getAttribute("name").equals(name))
                .map(each ->
                        (each.getAttribute("type") + " " + each.getAttribute("value") + each.getTextContent()).strip())
                .findFirst()
                .orElseThrow();
    }

    /** A chart of 100 by 100 km with nothing on it but these. */
    static Chart chartOf(boolean wraps, List<Chart.Line> rivers, Chart.Place... places) {
        return new Chart(
                100_000,
                100_000,
                new Layout(null, wraps),
                Map.of(),
                List.of(),
                List.of(),
                List.of(places),
                Map.of(),
                rivers,
                List.of(),
                Map.of());
    }

    static Chart.Place place(String id, String neighbours, Outline... pieces) {
        return new Chart.Place(
                id,
                id,
                LocationKind.LAND_INLAND,
                "",
                null,
                pieces[0].rings().get(0).get(0),
                List.of(pieces),
                Maps.toMap(Table.items(neighbours), each -> Crossing.OPEN),
                Map.of(),
                Map.of(),
                Map.of());
    }

    /** The west, north, east and south of a rectangle in km, and then those of any holes. */
    static Outline box(double... km) {
        List<List<Point>> rings = new ArrayList<>();
        for (int at = 0; at < km.length; at += 4) {
            int first = at;
            rings.add(Stream.of(new int[][] {{0, 1}, {2, 1}, {2, 3}, {0, 3}, {0, 1}})
                    .map(corner -> new Point(1000 * km[first + corner[0]], 1000 * km[first + corner[1]]))
                    .toList());
        }
        return new Outline(rings);
    }
}
