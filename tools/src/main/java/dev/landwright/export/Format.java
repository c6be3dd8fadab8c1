package dev.landwright.export;

import dev.landwright.files.ExportFolder;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What a chart can be written as. */
public enum Format {
    TILED,
    IDS;

    /** Writes all the files or none, and returns their paths. */
    public List<Path> write(Chart chart, Path folder, Collection<Path> inputs) {
        new Damage(chart).refuse();
        Map<String, byte[]> files = this == TILED ? new TiledExport(chart).files() : new IdsExport(chart).files();
        new ExportFolder(folder, ".exported-" + this)
                .write(files, this == TILED ? TiledExport.OPTIONAL : IdsExport.OPTIONAL, inputs);
        return files.keySet().stream().map(folder::resolve).toList();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
