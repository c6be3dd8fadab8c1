package dev.landwright.player;

import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import java.io.BufferedReader;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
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

    /**
     * Returns false if a script asked for a save that failed.
     *
     * @param out takes the answers to a script; a terminal is written to directly
     * @param notes is told what became of a game that was not left with "quit"
     */
    public static boolean run(Session session, PrintWriter out, Consumer<String> notes) throws IOException {
        Thread onSignal = new Thread(() -> end(session, false, notes));
        Runtime.getRuntime().addShutdownHook(onSignal);
        boolean scripted = false;
        boolean ended;
        try {
            try (Terminal terminal =
                    TerminalBuilder.builder().system(true).dumb(true).build()) {
                scripted = terminal.getType().startsWith(Terminal.TYPE_DUMB);
                if (!scripted) {
                    converse(session, terminal);
                }
            }
            // Only now, since an open terminal takes the signals for itself.
            if (scripted) {
                follow(session, System.in, out);
            }
        } finally {
            ended = end(session, scripted, notes);
        }
        return ended && !(scripted && session.saveFailed());
    }

    private static boolean end(Session session, boolean replayable, Consumer<String> notes) {
        // A signal waits here for a save that is under way, and for the word of it.
        synchronized (session) {
            try {
                session.end(replayable).lines().forEach(notes);
                return true;
            } catch (ProblemException failure) {
                notes.accept(failure.getMessage());
                return false;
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
        // Between prompts Ctrl-C would otherwise kill the process before the game is kept.
        terminal.handle(Terminal.Signal.INT, signal -> System.exit(130));
        say(terminal.writer(), session.greeting());
        while (!session.isOver()) {
            try {
                say(
                        terminal.writer(),
                        session.answer(reader.readLine(
                                Problem.printable(session.prompt()).replace("%", "%%"))));
            } catch (UserInterruptException interrupt) {
                say(
                        terminal.writer(),
                        interrupt.getPartialLine().isEmpty() ? session.answer(Order.QUIT.toString()) : "");
            } catch (EndOfFileException | IOError closed) {
                return;
            }
        }
    }

    /** Each line is shown after its prompt, so that the output reads like a session. */
    static void follow(Session session, InputStream script, PrintWriter out) throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(script, StandardCharsets.UTF_8));
        say(out, session.greeting());
        for (String line; !session.isOver() && (line = lines.readLine()) != null; ) {
            say(out, session.prompt() + line + "\n" + session.answer(line.replace("\uFEFF", "")));
        }
    }

    private static void say(PrintWriter out, String text) {
        if (!text.isEmpty()) {
            out.println(Problem.printable(text));
            out.flush();
        }
    }
}
