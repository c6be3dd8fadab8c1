package dev.landwright.cli.options;

import dev.landwright.pack.WorldPlan;
import dev.landwright.problem.ProblemException;
import dev.landwright.sweep.Seeds;
import dev.landwright.text.PlanOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options of the commands that make the worlds of several seeds. */
public final class SeedsOptions {
    private static final int BAR_WIDTH = 78;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--seeds", paramLabel = "SEEDS", description = "Such as 7, 1..100 or 3,7,20..29.")
    private @Nullable String seeds;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "How many worlds to make at once. Default: one for each core.")
    private int jobs = Runtime.getRuntime().availableProcessors();

    public Seeds orElse(String usual) {
        try {
            return Seeds.parse(Objects.requireNonNullElse(seeds, usual));
        } catch (ProblemException fault) {
            throw new Misuse("--seeds: " + fault.getMessage());
        }
    }

    public int jobs() {
        return Misuse.checkRange("--jobs", jobs, 1, 256);
    }

    /** Runs work that calls back once for each seed. A terminal gets a bar that redraws; a log gets a line now and then. */
    public <T> T showingProgress(Seeds all, Function<Runnable, T> work) {
        PrintWriter err = command.commandLine().getErr();
        boolean terminal = errorsGoToATerminal();
        AtomicReference<String> shown = new AtomicReference<>("");
        Consumer<String> draw = bar -> {
            if (!bar.equals(shown.getAndSet(bar))) {
                err.append(terminal ? "\r" + bar : bar + "\n").flush();
            }
        };
        try (ProgressBar bar = new ProgressBarBuilder()
                .setTaskName("Seeds")
                .setInitialMax(all.values().size())
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(terminal ? 200 : 10_000)
                .setConsumer(new DelegatingProgressBarConsumer(draw, BAR_WIDTH))
                .build()) {
            return work.apply(bar::step);
        } finally {
            err.append(terminal ? "\n" : "").flush();
        }
    }

    private static boolean errorsGoToATerminal() {
        try {
            return TerminalProvider.load("jni").isSystemStream(SystemStream.Error);
        } catch (IOException unsupportedPlatform) {
            return false;
        }
    }

    /** The options that make a world again on the same ground, with these values of the pack's parameters. */
    public List<String> ground(WorldPlan plan, Map<String, String> settings) {
        List<String> options = new ArrayList<>(typed("--world"));
        options.addAll(PlanOptions.of(plan));
        settings.forEach((id, value) -> options.addAll(List.of("--set", id + "=" + value)));
        return options;
    }

    /** Those of the named options that were given, each followed by its value as it was typed. */
    public List<String> typed(String... names) {
        return command.commandLine().getParseResult().matchedOptions().stream()
                .filter(option -> List.of(names).contains(option.longestName()))
                .distinct()
                .flatMap(option ->
                        option.originalStringValues().stream().flatMap(value -> Stream.of(option.longestName(), value)))
                .toList();
    }
}
