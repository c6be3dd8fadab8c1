package dev.landwright.rules;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.LocationFact;
import dev.landwright.facts.matched.Place;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.Overriding;
import dev.landwright.source.Problems;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * All the rules of a pack, checked and sorted into phases. Immutable and thread-safe.
 *
 * @param rules in the order of their names
 * @param sourceGates the gates of the templates that are placed as sources
 * @param overridings what mods did to rules
 */
public record RuleBook(
        List<Rule> rules,
        Vocabulary vocabulary,
        Map<Phase, List<RuleSet>> rounds,
        RuleSet sourceGates,
        List<Overriding> overridings) {
    /** If {@code problems} holds any, before or after, the result has only the rules that are sound. */
    public static RuleBook read(LoadedPack pack, Problems problems) {
        return read(pack, problems, new KnowledgeBases());
    }

    /** As {@link #read}, but sharing whatever has been compiled for this book and is unchanged in that pack. */
    public RuleBook reread(LoadedPack pack, Problems problems) {
        return read(pack, problems, vocabulary.knowledgeBases());
    }

    private static RuleBook read(LoadedPack pack, Problems problems, KnowledgeBases knowledgeBases) {
        RuleReader reader = new RuleReader(pack, problems);
        List<Rule> rules = reader.read();
        Vocabulary vocabulary = new Vocabulary(pack.ids(), knowledgeBases);
        Map<Phase, List<RuleSet>> rounds = Maps.toMap(List.of(Phase.values()), phase -> {
            List<Rule> own =
                    rules.stream().filter(rule -> rule.phase() == phase).toList();
            List<List<Rule>> groups = phase == Phase.TAGS ? TagOrder.rounds(own, problems) : List.of(own);
            return groups.stream().map(group -> new RuleSet(group, vocabulary)).toList();
        });
        if (problems.isEmpty()) {
            LabelStages.check(rules, pack.catalog(), problems);
            RuleReader.refuseShares(rules, pack.catalog(), problems);
        }
        List<Rule> ofSources = rules.stream()
                .filter(rule -> RuleReader.gatesASource(rule, pack.catalog()))
                .toList();
        return new RuleBook(rules, vocabulary, rounds, new RuleSet(ofSources, vocabulary), reader.overridings());
    }

    /** Does what Drools does on its first use in a JVM. */
    public static void prepare() {
        KnowledgeBases.rehearse();
    }

    /** The rules of a phase other than that of tags. */
    public RuleSet of(Phase phase) {
        return rounds(phase).get(0);
    }

    /** Each round sees the conclusions of those before it. Only tags have more than one. */
    public List<RuleSet> rounds(Phase phase) {
        return requireNonNull(rounds.get(phase));
    }

    /** Compiles all that making a world runs, in the order of first use. */
    public void compile() {
        Facts zeros = Facts.of(vocabulary.numbersOf(FactType.LOCATION), name -> 0);
        List<LocationFact> blank = List.of(new LocationFact(
                new Place("", LocationKind.LAND_INLAND, "", "", "", zeros, List.of(), List.of(), Map.of())));
        Stream.of(
                        rounds(Phase.CLASSES),
                        rounds(Phase.TAGS),
                        List.of(
                                sourceGates,
                                of(Phase.PREFERENCES),
                                of(Phase.CONFLICTS),
                                of(Phase.GATES),
                                of(Phase.START)))
                .flatMap(List::stream)
                .forEach(set -> set.compile(blank));
    }

    /** Runs variants of this book's rules, such as a rule cut down to one condition. They must be of one phase. */
    public RuleSet probe(List<Rule> variants) {
        return new RuleSet(List.copyOf(variants), vocabulary);
    }

    /** Rules with the same meaning reach the same conclusions from the same facts, under any pack. */
    public List<Object> meaningOf(Rule rule) {
        return List.of(DrlPrinter.print(rule, vocabulary), rule.actions().toString());
    }

    /** For each variant of a rule, this book with it in the rule's place. The variants are compiled together. */
    public List<RuleBook> replacing(Rule original, List<Rule> variants) {
        RuleSet compiled = probe(variants);
        return variants.stream()
                .map(variant -> with(
                        rules.stream()
                                .map(rule -> rule.name().equals(original.name()) ? variant : rule)
                                .toList(),
                        set -> set.replacing(original, compiled, variant)))
                .toList();
    }

    /** The same compiled rules, which also tell the observer of each conclusion, on the thread that reached it. */
    public RuleBook observedBy(Consumer<Conclusion> observer) {
        return with(rules, set -> set.observedBy(observer));
    }

    private RuleBook with(List<Rule> all, UnaryOperator<RuleSet> change) {
        Map<Phase, List<RuleSet>> changed = Maps.toMap(
                rounds.keySet(), phase -> rounds(phase).stream().map(change).toList());
        return new RuleBook(all, vocabulary, changed, change.apply(sourceGates), overridings);
    }
}
