package dev.landwright.suite.format;

import dev.landwright.source.Position;

/** A test of any kind, as it stands in its file. */
public interface Written {
    /** For a row of a table, with its cells. */
    String name();

    Position position();
}
