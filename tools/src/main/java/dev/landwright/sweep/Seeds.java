package dev.landwright.sweep;

import com.google.common.base.Splitter;
import dev.landwright.problem.ProblemException;
import dev.landwright.work.Meanwhile;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Some seeds, in rising order and each once. */
public record Seeds(List<Long> values) {
    public static final int MOST = 10_000;

    private static final Pattern PART = Pattern.compile("(-?\\d{1,18})(?:\\s*(?:\\.\\.|-)\\s*(-?\\d{1,18}))?");

    /** Reads seeds and inclusive ranges, as in {@code 1..100} or {@code 3,7,20..29}, or throws a {@link ProblemException}. */
    public static Seeds parse(String text) {
        Set<Long> seeds = new TreeSet<>();
        for (String part : Splitter.on(',').trimResults().split(text)) {
            Matcher range = PART.matcher(part);
            if (!range.matches()) {
                throw new ProblemException(
                        "\"" + part + "\" is not a seed or a range. Write for example 7, 1..100 or 3,7,20..29.");
            }
            long first = Long.parseLong(range.group(1));
            long last = range.group(2) == null ? first : Long.parseLong(range.group(2));
            if (last < first) {
                throw new ProblemException(part + " runs backwards. Write " + last + ".." + first + ".");
            }
            if (seeds.size() + last - first >= MOST) {
                throw new ProblemException(text + " is more than the limit of " + MOST + " seeds.");
            }
            LongStream.rangeClosed(first, last).forEach(seeds::add);
        }
        return new Seeds(List.copyOf(seeds));
    }

    /** Runs a task for each seed on that many threads. The results are in the order of the seeds. */
    public <T> List<T> map(int threads, LongFunction<T> task) {
        return Meanwhile.each(values, threads, task::apply);
    }
}
