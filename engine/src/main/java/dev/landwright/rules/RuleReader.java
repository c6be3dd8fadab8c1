package dev.landwright.rules;

import com.google.common.collect.Sets;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Token;
import dev.landwright.expression.Tokens;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.Overriding;
import dev.landwright.pack.load.RuleChanges;
import dev.landwright.pack.table.Tables;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers a pack's rules: parses its files, applies each mod's removals and overrides, makes each whole, and checks it. */
final class RuleReader {
    private static final int MOST_RULES = 10_000;
    private static final int MOST_TOKENS = 400_000;

    private final LoadedPack pack;
    private final Problems problems;
    private final Problems syntax = new Problems();
    private final Map<String, WrittenRule> byName = new TreeMap<>();
    /** With the rules that a mod removed: those conclude nothing, but others may still extend them. */
    private final Map<String, WrittenRule> extensible = new TreeMap<>();

    private final Inheritance inheritance;
    private final RuleOverrides overrides;
    private int tokensLeft = MOST_TOKENS;

    RuleReader(LoadedPack pack, Problems problems) {
        this.pack = pack;
        this.problems = problems;
        inheritance = new Inheritance(extensible, problems::isCrowded);
        overrides = new RuleOverrides(pack.stack(), byName, extensible, problems);
    }

    /** Once it has read. */
    List<Overriding> overridings() {
        return overrides.made();
    }

    /** The sound rules, in the order of their names. */
    List<Rule> read() {
        boolean catalogIsSound = problems.isEmpty();
        List<Node.Scalar> unreplaced = new ArrayList<>();
        TableRows rows = new TableRows(pack.stack());
        for (RuleChanges changes : pack.ruleChanges()) {
            TableRows.Settled settled = rows.settle(changes, parse(changes.added()));
            overrides.apply(settled.changes(), settled.agreeing());
            settled.added().forEach(this::add);
            rows.packIsApplied(byName);
            settled.changes().overridden().stream()
                    .filter(name -> !byName.containsKey(name.text()))
                    .forEach(unreplaced::add);
        }
        problems.addAll(syntax.list());
        if (byName.size() > MOST_RULES) {
            problems.add(Problem.of("The pack has " + byName.size() + " rules; the limit is " + MOST_RULES + "."));
            return List.of();
        }
        Set<String> parents = extensible.values().stream()
                .flatMap(written -> Stream.ofNullable(written.parent()))
                .map(Token::text)
                .collect(Collectors.toSet());
        List<Rule> sound = new ArrayList<>();
        for (WrittenRule written : byName.values()) {
            Rule own = written.own();
            // Its conditions are checked in the rules that extend it, which say what kind of rule it is.
            boolean onlyLends = own.actions().isEmpty() && (parents.contains(own.name()) || isBeneath(own.position()));
            if (!onlyLends && !problems.isFull() && tokensLeft >= 0) {
                whole(written)
                        .filter(rule -> RuleChecker.check(rule, pack.ids(), problems) && written.enabled())
                        .ifPresent(sound::add);
            }
        }
        if (syntax.isEmpty()) {
            unreplaced.forEach(
                    name -> problems.add(
                            name.position(),
                            "No rule of this pack has this name, so nothing overrides it. To drop a rule, list it under \"remove:\"."));
        }
        if (catalogIsSound) {
            sound.stream().filter(rule -> gatesASource(rule, pack.catalog())).forEach(this::checkSourceGate);
            checkDataNames();
            TemplateReach.check(sound, pack.catalog().features().values(), problems);
        }
        return List.copyOf(sound);
    }

    /** Empty if it is at fault, or if what a mod removed leaves it nothing to do. */
    private Optional<Rule> whole(WrittenRule written) {
        try {
            List<WrittenRule> line = inheritance.lineOf(written);
            Rule rule = written.whole() ? written.own() : writtenOut(line);
            return new RulePruning(pack.ids()).of(rule);
        } catch (ProblemException fault) {
            // The parent may be a rule that could not be parsed.
            if (syntax.isEmpty() || written.parent() == null || tokensLeft < 0) {
                problems.addAll(fault.problems());
            }
            return Optional.empty();
        }
    }

    private Rule writtenOut(List<WrittenRule> line) {
        WrittenRule written = line.get(0);
        int size = line.stream().mapToInt(WrittenRule::size).sum();
        spend(size - written.size(), written);
        Rule rule = Inheritance.whole(line);
        spend(Math.max(0, (int) rule.terms().count() - size), written);
        return rule;
    }

    private void spend(int tokens, WrittenRule written) {
        tokensLeft -= tokens;
        if (tokensLeft < 0) {
            throw new ProblemException(written.own()
                    .position()
                    .problem("With what they inherit and bind written out, the pack's rules are past the limit of "
                            + MOST_TOKENS + " words, numbers and signs."));
        }
    }

    /** If so, a mod may have taken away the rules that extended this. */
    private boolean isBeneath(Position at) {
        List<RuleChanges> all = pack.ruleChanges();
        return all.subList(pack.stack().indexOf(at) + 1, all.size()).stream()
                .anyMatch(later ->
                        !later.removed().isEmpty() || !later.overridden().isEmpty());
    }

    private List<WrittenRule> parse(List<SourceFile> files) {
        List<WrittenRule> rules = new ArrayList<>();
        for (SourceFile file : files) {
            Tokens tokens = new Tokens(file, 0, file.text().length(), tokensLeft);
            tokensLeft -= tokens.size();
            if (tokensLeft < 0) {
                syntax.add(Problem.in(
                        file.path(),
                        "With this file the pack's rules are past the limit of " + MOST_TOKENS
                                + " words, numbers and signs."));
                break;
            }
            rules.addAll(RuleParser.parse(tokens, syntax));
        }
        return rules;
    }

    /** The name of a rule of the base is free once removals have left that rule nothing to do. */
    private void add(WrittenRule written) {
        Rule rule = written.own();
        WrittenRule earlier = byName.get(rule.name());
        boolean ofBase = earlier != null
                && pack.stack().indexOf(earlier.own().position()) < pack.stack().indexOf(rule.position());
        if (earlier == null
                || (ofBase
                        && tokensLeft >= 0
                        && !earlier.own().actions().isEmpty()
                        && whole(earlier).isEmpty())) {
            byName.put(rule.name(), written);
            extensible.put(rule.name(), written);
        } else if (!pack.ids().mayBeUnread(rule.name())) {
            problems.add(
                    rule.position(),
                    "A rule of this name already stands at " + earlier.own().position() + ". Rename this one"
                            + (ofBase && rule.position().source().isTable()
                                    ? ", or " + Tables.HOW_TO_OVERRIDE
                                    : ofBase ? ", or list the name under \"override: rules:\" to replace it." : "."));
        }
    }

    static boolean gatesASource(Rule rule, Catalog catalog) {
        return Stream.of(Verb.ALLOW, Verb.FORBID)
                .flatMap(verb -> rule.idsConcluded(verb).stream())
                .map(catalog.features()::get)
                .anyMatch(template -> template != null && template.placedBy() == PlacedBy.SOURCE);
    }

    static void refuseShares(List<Rule> rules, Catalog catalog, Problems problems) {
        Set<String> late = catalog.namesThatFollowShares();
        for (Rule rule : late.isEmpty() ? List.<Rule>of() : rules) {
            if (rule.phase() != Phase.PREFERENCES && rule.phase() != Phase.ACTIVITIES) {
                rule.all(Expression.Name.class)
                        .filter(read -> late.contains(read.name()))
                        .forEach(
                                read -> problems.add(
                                        read.position(),
                                        read.name() + " needs the starts' shares, and "
                                                + rule.phase().noun()
                                                + " rules help to choose the starts. Read it in a bias rule or a weight, or use another scope."));
            }
        }
    }

    private void checkDataNames() {
        for (FactType type : FactType.values()) {
            Sets.intersection(pack.ids().in(type.data()), type.fields().keySet())
                    .forEach(name -> problems.add(
                            pack.ids().positionOf(type.data(), name),
                            "\"" + name + "\" already means something in rules or exports. Give this another name."));
        }
    }

    private void checkSourceGate(Rule rule) {
        rule.all(Expression.Name.class)
                .filter(read -> Phase.CLASSES.unknownYet().contains(read.name())
                        || pack.catalog().data().classes().containsKey(read.name())
                        || pack.catalog().followsFrom(read.name(), Measure.SOURCE))
                .forEach(read -> problems.add(
                        read.position(),
                        read.name()
                                + " is settled only after the sources are placed, so a source's gate cannot read it."));
    }
}
