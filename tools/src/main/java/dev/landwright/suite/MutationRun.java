package dev.landwright.suite;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import com.google.common.collect.Streams;
import dev.landwright.rules.Rule;
import dev.landwright.rules.RuleBook;
import dev.landwright.work.Meanwhile;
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

    /** A change to an inherited condition counts once, and is noticed if it is in any rule that has it. */
    Mutations of(List<Rule> rules, Set<String> ownFiles) {
        List<List<Mutant>> mutants = rules.stream()
                .map(rule -> Mutant.of(rule).stream()
                        .filter(mutant -> ownFiles.contains(mutant.change().at().file()))
                        .toList())
                .toList();
        Multiset<List<?>> tried = HashMultiset.create();
        mutants.forEach(ofRule -> ofRule.forEach(mutant -> tried.add(inTheSource(mutant.change()))));
        int made = tried.elementSet().size();
        List<Mutations.Change> unnoticed = new ArrayList<>();
        List<List<Mutations.Change>> byRule = Meanwhile.each(
                IntStream.range(0, rules.size()).boxed().toList(),
                index -> unnoticed(rules.get(index), mutants.get(index)).toList());
        for (Mutations.Change change : Iterables.concat(byRule)) {
            if (tried.remove(inTheSource(change), 1) == 1) {
                unnoticed.add(change);
            }
        }
        unnoticed.sort(
                Comparator.comparing((Mutations.Change change) -> change.at().file())
                        .thenComparingInt(change -> change.at().line()));
        int noticed = made - unnoticed.size();
        return new Mutations(made, noticed, Coverage.percent(noticed, made), unnoticed);
    }

    private static List<?> inTheSource(Mutations.Change change) {
        return List.of(change.at(), change.was(), change.becomes());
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
