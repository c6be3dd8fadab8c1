package dev.landwright.player;

import dev.landwright.problem.Problem;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Feeds a session from a terminal, with history and completion, or from a script. */
public final class Prompt {
    private Prompt() {}

    /** {@code out} takes the answers to a script; a terminal is written to directly. */
    public static void run(Session session, PrintWriter out) throws IOException {
        try (Terminal terminal =
                TerminalBuilder.builder().system(true).dumb(true).build()) {
            if (terminal.getType().startsWith(Terminal.TYPE_DUMB)) {
                follow(session, System.in, out);
            } else {
                converse(session, terminal);
            }
        }
    }

    private static void converse(Session session, Terminal terminal) {
        LineReader reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .parser(new DefaultParser().escapeChars(new char[0]).quoteChars(new char[] {'"'}))
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .completer((unused, line, candidates) -> session.lookup()
                        .completions(line.wordIndex() == 0 ? "" : line.words().get(0))
                        .forEach(word -> candidates.add(new Candidate(Problem.printable(word)))))
                .build();
        say(terminal.writer(), session.greeting());
        while (!session.isOver()) {
            say(terminal.writer(), session.answer(read(reader, session)));
        }
    }

    /** Ctrl-C and Ctrl-D ask to quit, so that neither loses a game without a word. */
    private static String read(LineReader reader, Session session) {
        try {
            return reader.readLine(Problem.printable(session.prompt()).replace("%", "%%"));
        } catch (UserInterruptException interrupt) {
            return interrupt.getPartialLine().isEmpty() ? Order.QUIT.toString() : "";
        } catch (EndOfFileException end) {
            return Order.QUIT.toString();
        }
    }

    /** Each line is shown after its prompt, so that the output reads like a session. */
    static void follow(Session session, InputStream script, PrintWriter out) throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(script, StandardCharsets.UTF_8));
        say(out, session.greeting());
        while (!session.isOver()) {
            String line = lines.readLine();
            say(
                    out,
                    line == null
                            ? session.leave()
                            : session.prompt() + line + "\n" + session.answer(line.replace("\uFEFF", "")));
        }
    }

    private static void say(PrintWriter out, String text) {
        if (!text.isEmpty()) {
            out.println(Problem.printable(text));
            out.flush();
        }
    }
}
