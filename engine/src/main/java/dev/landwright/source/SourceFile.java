package dev.landwright.source;

import dev.landwright.files.FileFaults;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Text that a user wrote, without its byte-order mark and with every line ending made a line feed. */
public final class SourceFile {
    /** The largest text file that is read. */
    public static final int MAX_BYTES = 8 << 20;

    private static final int LONGEST_QUOTED_LINE = 2_000;

    private final String path;
    private final String text;
    private final int[] lineStarts;

    /** Which code points take two chars. */
    private final int[] widePoints;

    /** For text that was made from a table, the cell that each line came from. */
    private final List<Cell> cells;

    private final List<Problem> faults;

    public SourceFile(String path, String text) {
        this(path, text, List.of(), List.of());
    }

    private SourceFile(String path, String text, List<Cell> cells, List<Problem> faults) {
        this.path = path;
        this.cells = List.copyOf(cells);
        this.faults = List.copyOf(faults);
        this.text = (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        IntStream.Builder starts = IntStream.builder().add(0);
        for (int end = this.text.indexOf('\n'); end >= 0; end = this.text.indexOf('\n', end + 1)) {
            starts.add(end + 1);
        }
        lineStarts = starts.build().toArray();
        IntStream.Builder wide = IntStream.builder();
        boolean anyWide = this.text.codePointCount(0, this.text.length()) < this.text.length();
        for (int offset = 0, point = 0; anyWide && offset < this.text.length(); point++) {
            int width = Character.charCount(this.text.codePointAt(offset));
            if (width > 1) {
                wide.add(point);
            }
            offset += width;
        }
        widePoints = wide.build().toArray();
    }

    /** Text that stands for the table at that path. A position in it is shown as the cell that its line came from. */
    public static SourceFile ofTable(String path, String text, List<Cell> cellOfEachLine) {
        return new SourceFile(path, text, cellOfEachLine, List.of());
    }

    /** This file, marked as one that nothing can be read from, for these reasons. */
    public SourceFile unreadable(List<Problem> reasons) {
        return new SourceFile(path, text, cells, reasons);
    }

    /** Why it is {@link #unreadable}, or else empty. */
    public List<Problem> faults() {
        return faults;
    }

    /** Whether all that is read from the other, with its positions, holds of this one. */
    public boolean readsAs(SourceFile other) {
        return path.equals(other.path)
                && text.equals(other.text)
                && cells.equals(other.cells)
                && faults.equals(other.faults);
    }

    public boolean isTable() {
        return !cells.isEmpty();
    }

    Optional<Cell> cellAt(int offset) {
        return isTable() ? Optional.of(cells.get(Math.min(lineOf(offset), cells.size()) - 1)) : Optional.empty();
    }

    /** Reads UTF-8; {@code path} is the name that problems show. */
    public static SourceFile read(Path file, String path) {
        try {
            return of(path, bytesOf(file));
        } catch (IOException failure) {
            throw FileFaults.reading(path, failure);
        }
    }

    /** No more than it takes to know that the file is too large. */
    public static byte[] bytesOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(MAX_BYTES + 1);
        }
    }

    /** Throws a {@link ProblemException} if the bytes are too many, or not UTF-8. */
    public static SourceFile of(String path, byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            throw new ProblemException(
                    Problem.in(path, "The file is over the limit of " + (MAX_BYTES >> 20) + " MB for text."));
        }
        return decode(path, bytes, StandardCharsets.UTF_8);
    }

    private SourceFile(String path, SourceFile same) {
        this.path = path;
        text = same.text;
        lineStarts = same.lineStarts;
        widePoints = same.widePoints;
        cells = same.cells;
        faults = same.faults.stream()
                .map(each -> new Problem(path, each.line(), each.column(), each.message(), each.sourceLine()))
                .toList();
    }

    /** The same text under another path. */
    public SourceFile renamed(String other) {
        return new SourceFile(other, this);
    }

    /** Throws a {@link ProblemException} at the first byte that is not of the encoding. */
    public static SourceFile decode(String path, byte[] bytes, Charset encoding) {
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        try {
            return new SourceFile(path, encoding.newDecoder().decode(rest).toString());
        } catch (CharacterCodingException fault) {
            int offset = new SourceFile(path, new String(bytes, 0, rest.position(), encoding)).text.length();
            throw new ProblemException(new SourceFile(path, new String(bytes, encoding))
                    .at(offset)
                    .problem("This is not " + encoding + " text. Save the file again with the encoding set to "
                            + encoding + "."));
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

    /** The index counts code points from 0. */
    public Position atCodePoint(int index) {
        int found = Arrays.binarySearch(widePoints, index);
        return at(index + (found >= 0 ? found : -found - 1));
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
        return text.substring(startOf(line), endOf(line));
    }

    /** Empty for a line so long that a copy in each of many problems would fill the memory. */
    String quotableLine(int line) {
        return endOf(line) - startOf(line) > LONGEST_QUOTED_LINE ? "" : line(line);
    }

    private int endOf(int line) {
        return line < lineStarts.length ? lineStarts[line] - 1 : text.length();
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
