package dev.landwright.cli;

import dev.landwright.problem.FileKind;
import dev.landwright.world.Documents;
import dev.landwright.world.WorldDocument;

/** How each text file that a command writes is known again. */
final class OutputKinds {

    static final FileKind WORLD = Documents.kindOf("a generated world", WorldDocument.FORMAT);
    static final FileKind GEOJSON = FileKind.beginning(
            "a GeoJSON file",
            "\\{\"type\":\"FeatureCollection\",\n.*\n\\{\"type\":\"Feature\",\"id\":[^\n]*?,\"properties\":\\{\"locationId\":");
    static final FileKind JUNIT = FileKind.beginning(
            "a JUnit report",
            "<\\?xml[^>]*>\\s<testsuites tests=\"\\d+\" failures=\"\\d+\" errors=\"\\d+\" skipped=\"\\d+\">");
    static final FileKind LCOV = FileKind.beginning("an LCOV report", "(?i)(TN:[^\n]*\n)?SF:[^\n]*\\.drl\n");
    static final FileKind SCHEMA = FileKind.beginning("a schema", "\\{[^{]*\"title\" ?: ?\"Landwright ");
    static final FileKind SWEEP_PAGE =
            FileKind.beginning("a sweep", "<!doctype html>.* over [\\d,]+ seeds?</title><style>");
    static final FileKind SWEEP_TABLE = FileKind.beginning("a sweep", "seed,made,locations,landLocations,");
    static final FileKind SWEEP_JSON =
            FileKind.beginning("a sweep", "\\{\"formatVersion\":\\d+,\\s*\"pack\":.*\"worlds\":");

    private OutputKinds() {}
}
