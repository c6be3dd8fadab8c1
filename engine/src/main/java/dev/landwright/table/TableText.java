package dev.landwright.table;

import dev.landwright.files.FileFaults;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.SourceFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** The text of a table's file. */
public final class TableText {
    private static final int MOST_BYTES = 32 << 20;

    private TableText() {}

    /**
     * Throws a {@link ProblemException} if it is not text in this encoding.
     *
     * @param path the name that problems show
     */
    public static SourceFile read(Path file, String path, Charset encoding) {
        if (path.toLowerCase(Locale.ROOT).matches(".*\\.(xlsx?|ods|numbers)")) {
            throw new ProblemException(Problem.in(path, "This is a spreadsheet's own format. Save it as CSV (UTF-8)."));
        }
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw new ProblemException(
                        Problem.in(path, "The table is over the limit of " + (MOST_BYTES >> 20) + " MB."));
            }
            return SourceFile.decode(path, Files.readAllBytes(file), encoding);
        } catch (IOException failure) {
            throw FileFaults.reading(path, failure);
        }
    }
}
