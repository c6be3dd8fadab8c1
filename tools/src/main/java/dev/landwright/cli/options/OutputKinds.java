package dev.landwright.cli.options;

import dev.landwright.files.FileKind;
import dev.landwright.world.stored.Documents;
import dev.landwright.world.stored.StoredWorld;

/** How each text file that a command writes is known again. */
public final class OutputKinds {

    public static final FileKind WORLD = Documents.kindOf("a generated world", StoredWorld.FORMAT);
    public static final FileKind GEOJSON = FileKind.beginning(
            "a GeoJSON file",
            "\\{\"type\":\"FeatureCollection\",\n.*\n\\{\"type\":\"Feature\",\"id\":[^\n]*?,\"properties\":\\{\"locationId\":");
    public static final FileKind JUNIT = FileKind.beginning(
            "a JUnit report",
            "<\\?xml[^>]*>\\s<testsuites tests=\"\\d+\" failures=\"\\d+\" errors=\"\\d+\" skipped=\"\\d+\">");
    public static final FileKind LCOV =
            FileKind.beginning("an LCOV report", "(?i)(TN:[^\n]*\n)?SF:[^\n]*\\.(drl|table\\.csv)\n");
    public static final FileKind SCHEMA = FileKind.beginning("a schema", "\\{[^{]*\"title\" ?: ?\"Landwright ");
    public static final FileKind SWEEP_PAGE =
            FileKind.beginning("a sweep", "<!doctype html>.* over [\\d,]+ seeds?</title><style>");
    public static final FileKind SWEEP_TABLE = FileKind.beginning("a sweep", "seed,made,locations,landLocations,");
    public static final FileKind SWEEP_JSON =
            FileKind.beginning("a sweep", "\\{\"formatVersion\":\\d+,\\s*\"pack\":.*\"worlds\":");

    public static final FileKind XLIFF = FileKind.beginning("a translation", ".*<xliff\\b");

    private OutputKinds() {}
}
