package dev.landwright.suite;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Streams;
import dev.landwright.rules.Rule;
import dev.landwright.rules.RuleBook;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs the tests under each mutant, likeliest first, until one fails. */
final class MutationRun {
    private record Baseline(Trial trial, List<Inquiry> inquiries) {
        int breadth() {
            return inquiries.stream()
                    .mapToInt(inquiry -> inquiry.rules().size())
                    .sum();
        }
    }

    private final TestBench bench;
    private final List<Trial> passing = new ArrayList<>();
    private final ListMultimap<String, Trial> suspecting = ArrayListMultimap.create();
    private final ListMultimap<String, Trial> asking = ArrayListMultimap.create();

    MutationRun(TestBench bench, List<Trial> trials) {
        this.bench = bench;
        List<Baseline> narrowestFirst = new ArrayList<>();
        for (Trial trial : trials) {
            List<Check> checks = Suites.checksOf(trial, bench);
            if (checks.stream().allMatch(Check::passed)) {
                narrowestFirst.add(new Baseline(
                        trial,
                        checks.stream().map(check -> check.inquiry().get()).toList()));
            }
        }
        narrowestFirst.sort(Comparator.comparingInt(Baseline::breadth));
        for (Baseline baseline : narrowestFirst) {
            passing.add(baseline.trial());
            baseline.inquiries().forEach(inquiry -> enter(baseline.trial(), inquiry));
        }
    }

    private void enter(Trial trial, Inquiry inquiry) {
        for (Rule rule : inquiry.rules()) {
            (inquiry.isSuspect(rule) ? suspecting : asking).put(rule.name(), trial);
        }
    }

    Mutations of(List<Rule> rules) {
        List<List<Mutant>> mutants = rules.stream().map(Mutant::of).toList();
        int made = mutants.stream().mapToInt(List::size).sum();
        List<Mutations.Change> unnoticed = IntStream.range(0, rules.size())
                .parallel()
                .boxed()
                .flatMap(index -> unnoticed(rules.get(index), mutants.get(index)))
                .toList();
        int noticed = made - unnoticed.size();
        return new Mutations(made, noticed, Coverage.percent(noticed, made), unnoticed);
    }

    /** The tests that make no claim about the rule come last: it may still reach them, as a tag reaches a gate. */
    private Stream<Mutations.Change> unnoticed(Rule rule, List<Mutant> mutants) {
        Set<Trial> listed = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Trial> trials = Streams.concat(
                        suspecting.get(rule.name()).stream(),
                        asking.get(rule.name()).stream(),
                        passing.stream().filter(trial -> trial.reaches(rule.phase())))
                .filter(listed::add)
                .toList();
        List<RuleBook> books =
                bench.rules().replacing(rule, mutants.stream().map(Mutant::rule).toList());
        return IntStream.range(0, mutants.size())
                .filter(index -> allPass(trials, bench.under(books.get(index))))
                .mapToObj(index -> mutants.get(index).change());
    }

    private static boolean allPass(List<Trial> trials, TestBench mutated) {
        return trials.stream()
                .allMatch(trial -> Suites.checksOf(trial, mutated).stream().allMatch(Check::passed));
    }
}
