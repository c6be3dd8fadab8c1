package dev.landwright.cli.options;

import dev.landwright.json.JsonFormat;
import dev.landwright.problem.Problem;
import dev.landwright.wording.Numbers;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine;

/** Where a command speaks: results to standard output, as text or JSON, and all else to standard error. */
public record Output(CommandLine command, boolean json) {
    private static final int MOST_PROBLEMS_SHOWN = 50;

    /** Prints the result as JSON if that was asked for, else the text. */
    public void result(Object result, Supplier<String> text) {
        command.getOut()
                .println(json ? toJson(result) : Problem.printable(text.get().stripTrailing()));
    }

    public void note(String text) {
        command.getErr().println(Problem.printable(text));
    }

    public void problems(List<Problem> problems) {
        problems.stream().limit(MOST_PROBLEMS_SHOWN).forEach(problem -> note(problem.toString()));
        if (problems.size() > 1) {
            note(Numbers.count(problems.size(), "problem")
                    + (problems.size() > MOST_PROBLEMS_SHOWN ? "; --json lists them all." : "."));
        }
        if (json) {
            command.getOut().println(toJson(Map.of("problems", problems)));
        }
    }

    private static String toJson(Object value) {
        return JsonFormat.indented(value).stripTrailing();
    }
}
