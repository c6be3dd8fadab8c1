package dev.landwright.cli.options;

import dev.landwright.json.JsonFormat;
import dev.landwright.problem.Problem;
import dev.landwright.wording.Numbers;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Where a command speaks: results to standard output, as text or JSON, and all else to standard error. */
public final class Output {
    private static final int MOST_PROBLEMS_SHOWN = 50;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--json", order = 2, description = "Print the result as JSON.")
    private boolean json;

    /** For a caller that is not a command with the {@code --json} option. */
    public static Output of(CommandSpec command, boolean json) {
        Output output = new Output();
        output.command = command;
        output.json = json;
        return output;
    }

    public boolean json() {
        return json;
    }

    public PrintWriter out() {
        return command.commandLine().getOut();
    }

    /** Prints the result as JSON if that was asked for, else the text. */
    public void result(Object result, Supplier<String> text) {
        out().println(json ? toJson(result) : Problem.printable(text.get().stripTrailing()));
    }

    public void note(String text) {
        command.commandLine().getErr().println(Problem.printable(text));
    }

    public void noteAll(List<Problem> problems) {
        problems.stream().limit(MOST_PROBLEMS_SHOWN).forEach(problem -> note(problem.toString()));
        if (problems.size() > 1) {
            note(Numbers.count(problems.size(), "problem")
                    + (problems.size() > MOST_PROBLEMS_SHOWN ? "; --json lists them all." : "."));
        }
    }

    /** For problems that are all that the command has to report. */
    public void problems(List<Problem> problems) {
        noteAll(problems);
        if (json) {
            out().println(toJson(Map.of("problems", problems)));
        }
    }

    private static String toJson(Object value) {
        return JsonFormat.indented(value).stripTrailing();
    }
}
