package dev.landwright.rules;

import dev.landwright.expression.Expression;
import dev.landwright.expression.Tokens;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.problem.Problem;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.wording.Suggestions;
import dev.landwright.yaml.Node;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Gathers a pack's rules: parses its files, applies a mod's removals and overrides, and checks what is left. */
final class RuleReader {
    private static final int MOST_RULES = 10_000;
    private static final int MOST_TOKENS = 400_000;

    private final LoadedPack pack;
    private final Problems problems;
    private final Problems syntax = new Problems();
    private final Map<String, Rule> byName = new TreeMap<>();
    private int tokensLeft = MOST_TOKENS;

    RuleReader(LoadedPack pack, Problems problems) {
        this.pack = pack;
        this.problems = problems;
    }

    /** The sound rules, in the order of their names. */
    List<Rule> read() {
        boolean catalogIsSound = problems.isEmpty();
        add(pack.baseRules());
        Stream.concat(pack.removedRules().stream(), pack.overriddenRules().stream())
                .forEach(this::drop);
        RulePruning pruning = new RulePruning(pack.ids());
        List.copyOf(byName.keySet())
                .forEach(name -> byName.computeIfPresent(
                        name, (same, rule) -> pruning.of(rule).orElse(null)));
        add(pack.files().rules());
        problems.addAll(syntax.list());
        if (byName.size() > MOST_RULES) {
            problems.add(Problem.of("The pack has " + byName.size() + " rules; the limit is " + MOST_RULES + "."));
            return List.of();
        }
        List<Rule> sound = byName.values().stream()
                .filter(rule -> !problems.isFull() && RuleChecker.check(rule, pack.ids(), problems))
                .toList();
        if (syntax.isEmpty()) {
            pack.overriddenRules().stream()
                    .filter(name -> !byName.containsKey(name.text()))
                    .forEach(
                            name -> problems.add(
                                    name.position(),
                                    "No rule of this pack has this name, so nothing overrides it. To drop a rule, list it under \"remove:\"."));
        }
        if (catalogIsSound) {
            sound.stream().filter(rule -> gatesASource(rule, pack.catalog())).forEach(this::checkSourceGate);
            TemplateReach.check(sound, pack.catalog().features().values(), problems);
        }
        return sound;
    }

    private void add(List<SourceFile> files) {
        for (SourceFile file : files) {
            Tokens tokens = new Tokens(file, 0, file.text().length(), tokensLeft);
            tokensLeft -= tokens.size();
            if (tokensLeft < 0) {
                syntax.add(Problem.in(
                        file.path(),
                        "With this file the pack's rules are past the limit of " + MOST_TOKENS
                                + " words, numbers and signs."));
                return;
            }
            for (Rule rule : RuleParser.parse(tokens, syntax)) {
                Rule earlier = byName.putIfAbsent(rule.name(), rule);
                if (earlier != null && !pack.ids().mayBeUnread(rule.name())) {
                    problems.add(
                            rule.position(),
                            "A rule of this name already stands at " + earlier.position() + ". Rename this one"
                                    + (pack.baseRules()
                                                    .contains(earlier.position().source())
                                            ? ", or list the name under \"override: rules:\" to replace it."
                                            : "."));
                }
            }
        }
    }

    private void drop(Node.Scalar name) {
        if (byName.remove(name.text()) == null) {
            problems.add(
                    name.position(),
                    "The base pack has no rule \"" + name.text() + "\"."
                            + (problems.isCrowded() ? "" : Suggestions.hint(name.text(), byName.keySet())));
        }
    }

    static boolean gatesASource(Rule rule, Catalog catalog) {
        return Stream.of(Verb.ALLOW, Verb.FORBID)
                .flatMap(verb -> rule.idsConcluded(verb).stream())
                .map(catalog.features()::get)
                .anyMatch(template -> template != null && template.placedBy() == PlacedBy.SOURCE);
    }

    private void checkSourceGate(Rule rule) {
        rule.all(Expression.Name.class)
                .filter(read -> Phase.CLASSES.unknownYet().contains(read.name())
                        || pack.catalog().followsFrom(read.name(), Measure.SOURCE))
                .forEach(read -> problems.add(
                        read.position(),
                        read.name()
                                + " is settled only after the sources are placed, so a source's gate cannot read it."));
    }
}
