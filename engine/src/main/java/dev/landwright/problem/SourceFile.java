package dev.landwright.problem;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Text that a user wrote, without its byte-order mark and with every line ending made a line feed. */
public final class SourceFile {
    /** The largest text file that is read. */
    public static final int MAX_BYTES = 8 << 20;

    private final String path;
    private final String text;
    private final int[] lineStarts;

    public SourceFile(String path, String text) {
        this.path = path;
        this.text = (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        IntStream.Builder starts = IntStream.builder().add(0);
        for (int end = this.text.indexOf('\n'); end >= 0; end = this.text.indexOf('\n', end + 1)) {
            starts.add(end + 1);
        }
        lineStarts = starts.build().toArray();
    }

    /** Reads UTF-8; {@code path} is the name that problems show. */
    public static SourceFile read(Path file, String path) {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new ProblemException(
                        Problem.in(path, "The file is over the limit of " + (MAX_BYTES >> 20) + " MB for text."));
            }
            return new SourceFile(path, Files.readString(file));
        } catch (IOException failure) {
            throw FileFaults.reading(path, failure);
        }
    }

    public String path() {
        return path;
    }

    public String text() {
        return text;
    }

    public Position at(int offset) {
        return new Position(this, Math.min(offset, text.length()));
    }

    /** Both count from 1, the column in code points. */
    public Position at(int line, int column) {
        if (line > lineStarts.length) {
            return at(text.length());
        }
        String content = line(line);
        int before = Math.min(column - 1, content.codePointCount(0, content.length()));
        return at(startOf(line) + content.offsetByCodePoints(0, before));
    }

    /** The text of a line, counted from 1. */
    public String line(int line) {
        return text.substring(startOf(line), line < lineStarts.length ? lineStarts[line] - 1 : text.length());
    }

    int startOf(int line) {
        return lineStarts[line - 1];
    }

    int lineOf(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    @Override
    public String toString() {
        return path;
    }
}
