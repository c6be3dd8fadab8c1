package dev.landwright.yaml;

import dev.landwright.problem.Position;
import dev.landwright.problem.ProblemException;
import dev.landwright.problem.SourceFile;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/** SnakeYAML's parser, stopped before a file can cost much memory or time. */
final class BoundedEvents extends ParserImpl {
    static final int MOST_VALUES = 500_000;
    private static final int LONGEST_TEXT = 10_000;

    private final SourceFile source;
    private int values;

    BoundedEvents(SourceFile source, LoaderOptions options) {
        super(readerOf(source), options);
        this.source = source;
    }

    /** SnakeYAML copies its window again and again as it looks ahead, so a very long word would take hours. */
    private static StreamReader readerOf(SourceFile source) {
        return new StreamReader(source.text()) {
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
