package dev.landwright.yaml;

import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.SourceFile;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.scanner.Scanner;
import org.yaml.snakeyaml.scanner.ScannerImpl;
import org.yaml.snakeyaml.tokens.ScalarToken;

/** SnakeYAML's parser, stopped before a file can cost much memory or time. */
final class BoundedEvents extends ParserImpl {
    static final int MOST_VALUES = 500_000;
    private static final int LONGEST_TEXT = 10_000;

    private static final Pattern INDENT_OR_TAB = Pattern.compile("(?m)(^[ \t]++(?=[^\\s#]))|\t");

    private final SourceFile source;
    private int values;

    BoundedEvents(SourceFile source, LoaderOptions options) {
        super(readerOf(withTabsSpaced(source, options), source), options);
        this.source = source;
    }

    /** YAML lets a tab stand wherever a space separates, but SnakeYAML does not. Tabs within a value stay. */
    private static String withTabsSpaced(SourceFile source, LoaderOptions options) {
        String text = source.text();
        if (text.indexOf('\t') < 0) {
            return text;
        }
        String spaced = INDENT_OR_TAB.matcher(text).replaceAll(found -> found.group(1) == null ? " " : "$1");
        StringBuilder result = new StringBuilder(spaced);
        Scanner scanner = new ScannerImpl(readerOf(spaced, source), options);
        try {
            while (scanner.checkToken()) {
                if (scanner.getToken() instanceof ScalarToken value) {
                    int end = source.atCodePoint(value.getEndMark().getIndex()).offset();
                    for (int i = source.atCodePoint(value.getStartMark().getIndex())
                                    .offset();
                            i < end;
                            i++) {
                        result.setCharAt(i, text.charAt(i));
                    }
                }
            }
        } catch (MarkedYAMLException fault) {
            // The parser meets the same fault, or an earlier one.
            return result.toString();
        }
        return result.toString();
    }

    /** SnakeYAML copies its window again and again as it looks ahead, so a very long word would take hours. */
    private static StreamReader readerOf(String text, SourceFile source) {
        return new StreamReader(text) {
            @Override
            public int peek(int ahead) {
                if (ahead > LONGEST_TEXT) {
                    throw tooLong(source.atCodePoint(getIndex()));
                }
                return super.peek(ahead);
            }
        };
    }

    @Override
    public Event getEvent() {
        Event event = super.getEvent();
        if (event instanceof ScalarEvent scalar && scalar.getValue().length() > LONGEST_TEXT) {
            throw tooLong(startOf(event));
        }
        if (event instanceof NodeEvent && ++values > MOST_VALUES) {
            throw new ProblemException(
                    startOf(event).problem("This file is past the limit of " + MOST_VALUES + " values."));
        }
        return event;
    }

    private Position startOf(Event event) {
        return source.atCodePoint(event.getStartMark().getIndex());
    }

    private static ProblemException tooLong(Position at) {
        return new ProblemException(at.problem("This text is past the limit of " + LONGEST_TEXT + " characters."));
    }
}
