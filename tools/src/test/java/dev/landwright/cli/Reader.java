package dev.landwright.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.landwright.TestFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Does what a page of the manual shows: writes each file, runs each command, and looks for the output that it promises. */
final class Reader {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+)\n(.*?)^```");
    private static final Pattern FILE_NAME = Pattern.compile("(?:#|//) (\\S+)\n");
    private static final String FAILS = "# fails";

    private Path here;
    private int commandsRun;

    Reader(Path here) {
        this.here = here;
    }

    int commandsRun() {
        return commandsRun;
    }

    void follow(String page) {
        for (Matcher block = BLOCK.matcher(page); block.find(); ) {
            if (block.group(1).equals("console")) {
                Splitter.onPattern("(?m)^\\$ ")
                        .omitEmptyStrings()
                        .split(block.group(2))
                        .forEach(step -> follow(step.lines().toList()));
            } else {
                Matcher name = FILE_NAME.matcher(block.group(2));
                assertThat(name.lookingAt())
                        .as("a file's name begins %s", block.group(2))
                        .isTrue();
                Path file = here.resolve(name.group(1));
                String text = block.group(2);
                TestFiles.write(file, block.group(1).equals("diff") ? patched(file, text.substring(name.end())) : text);
            }
        }
    }

    private static String patched(Path file, String diff) {
        String before = diff.replaceAll("(?m)^\\+.*\n|^.", "");
        String after = diff.replaceAll("(?m)^-.*\n|^.", "");
        assertThat(file).content(UTF_8).containsOnlyOnce(before);
        return contentOf(file.toFile(), UTF_8).replace(before, after);
    }

    private void follow(List<String> step) {
        List<String> words =
                Splitter.on(' ').omitEmptyStrings().splitToList(step.get(0).replace(FAILS, ""));
        if (words.get(0).equals("cd")) {
            here = here.resolve(words.get(1));
            return;
        }
        Run run = Run.of(asIfRunHere(words.subList(1, words.size())).toArray());
        String shown = run.err() + run.out();
        commandsRun++;

        assertThat(run.exitCode())
                .as("%s%n%s", step.get(0), shown)
                .isEqualTo(step.get(0).endsWith(FAILS) ? 1 : 0);
        for (String promised : step.subList(1, step.size())) {
            assertThat(shown)
                    .as(step.get(0))
                    .containsPattern(Splitter.on("...")
                            .splitToStream(promised)
                            .map(Pattern::quote)
                            .collect(joining(".*", "(?m)^", "$")));
        }
    }

    /** A JVM cannot change its working folder, so the defaults that follow from it are spelled out. */
    private List<Object> asIfRunHere(List<String> words) {
        if (words.get(0).equals("init")) {
            List<Object> init = new ArrayList<>(words);
            init.set(1, here.resolve(words.get(1)));
            return init;
        }
        List<Object> arguments =
                new ArrayList<>(Lists.transform(words, word -> word.startsWith("out/") ? here.resolve(word) : word));
        arguments.addAll(List.of("--pack", here));
        if (List.of("generate", "sweep", "diff").contains(words.get(0))) {
            arguments.addAll(List.of("--out", here.resolve("out")));
        }
        return arguments;
    }
}
