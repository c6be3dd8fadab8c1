package dev.landwright.check;

import com.google.common.collect.ListMultimap;
import dev.landwright.expression.Expression;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.ClassDefinition;
import dev.landwright.pack.catalog.HandLine;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.Problem;
import dev.landwright.rules.Rule;
import dev.landwright.rules.Verb;
import dev.landwright.source.SourceFile;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** As much of a pack as could be read. It knows what is missing from it, so that one mistake is not reported twice. */
final class PartialPack {
    private static final Pattern NOT_IN_AN_ID = Pattern.compile("[^\\p{L}\\p{M}\\p{N}_.-]+");

    private static final int MOST_PROOF_STEPS = 3_000_000;

    private record Concluded(Verb verb, String id, boolean holds) {}

    private final LoadedPack pack;
    private final List<Rule> rules;
    private final boolean catalogIsSound;
    private final boolean whole;
    private final Set<String> classesByHand;
    private final Map<Concluded, Claim> claims = new HashMap<>();
    private int proofStepsLeft = MOST_PROOF_STEPS;
    private final Set<String> doubtful = new HashSet<>();
    private final Map<Verb, ListMultimap<String, Rule>> concluders = new EnumMap<>(Verb.class);

    PartialPack(LoadedPack pack, List<Rule> rules, boolean catalogIsSound, List<Problem> loadProblems) {
        this.pack = pack;
        this.rules = rules;
        this.catalogIsSound = catalogIsSound;
        whole = loadProblems.isEmpty();
        classesByHand = pack.catalog()
                .handLines()
                .map(HandLine::derivedClass)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        Set<String> faultyFiles = loadProblems.stream().map(Problem::file).collect(Collectors.toSet());
        // Past a limit of the whole pack, files that have no fault of their own go unread too.
        Set<SourceFile> heard =
                rules.stream().map(rule -> rule.position().source()).collect(Collectors.toSet());
        Stream.concat(
                        loadProblems.stream().map(Problem::message),
                        pack.stack().all(PackSources::rules).stream()
                                .filter(file -> faultyFiles.contains(file.path()) || (!whole && !heard.contains(file)))
                                .map(SourceFile::text))
                .flatMap(NOT_IN_AN_ID::splitAsStream)
                .forEach(doubtful::add);
    }

    LoadedPack pack() {
        return pack;
    }

    Catalog catalog() {
        return pack.catalog();
    }

    Set<String> classesByHand() {
        return classesByHand;
    }

    /** The sound ones. */
    List<Rule> rules() {
        return rules;
    }

    /** If not, definitions may be missing, and values in them blank. */
    boolean catalogIsSound() {
        return catalogIsSound;
    }

    /** Whether every catalog and rule was read without a problem. */
    boolean isWhole() {
        return whole;
    }

    /** Whether a rule that could not be read may name the id, or a misspelling of it. */
    boolean isDoubtful(String id) {
        return doubtful.contains(id);
    }

    /** False once proofs have taken so long that the check should settle for the easy ones. */
    boolean spendProofStep() {
        if (proofStepsLeft == 0) {
            return false;
        }
        proofStepsLeft--;
        return true;
    }

    List<Rule> concluding(Verb verb, String id) {
        return concluders
                .computeIfAbsent(verb, first -> Rule.byIdConcluded(rules, verb))
                .get(id);
    }

    /** The ids that any rule compares a field with. */
    Set<String> askedOf(String field) {
        return rules.stream()
                .flatMap(rule -> rule.idsComparedWith(field))
                .map(Expression.Text::value)
                .collect(Collectors.toSet());
    }

    /** What must be true of a Location that the rules conclude this of. */
    Claim concluded(Verb verb, String id) {
        return isDoubtful(id)
                ? Claim.TRUE
                : claims.computeIfAbsent(
                        new Concluded(verb, id, true),
                        first -> new Claim.Any(concluding(verb, id).stream()
                                .map(rule -> Claim.of(rule.subject().constraints(), true))
                                .toList()));
    }

    /** What must be true of a Location that they do not. A rule with further patterns may have failed on those. */
    Claim notConcluded(Verb verb, String id) {
        return claims.computeIfAbsent(
                new Concluded(verb, id, false),
                first -> new Claim.All(concluding(verb, id).stream()
                        .filter(rule -> rule.conditions().size() == 1)
                        .map(rule -> Claim.of(rule.subject().constraints(), false))
                        .toList()));
    }

    /** The classes that are shown in preference to this one, highest first. */
    List<String> classesAbove(String id) {
        ClassDefinition own = catalog().classes().get(id);
        return catalog().classes().values().stream()
                .filter(other -> catalogIsSound && own != null && ClassDefinition.SHOWN_FIRST.compare(other, own) < 0)
                .sorted(ClassDefinition.SHOWN_FIRST)
                .map(ClassDefinition::id)
                .toList();
    }
}
