package dev.landwright.explain;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import dev.landwright.engine.Engine;
import dev.landwright.facts.matched.CandidateFact;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.Location;
import dev.landwright.location.derive.LocationRules;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.StoryProfile;
import dev.landwright.placement.Feature;
import dev.landwright.placement.Start;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Placement;
import dev.landwright.placement.select.Preferences;
import dev.landwright.placement.story.Shares;
import dev.landwright.placement.story.StartConditions;
import dev.landwright.rules.Conclusion;
import dev.landwright.rules.Phase;
import dev.landwright.rules.Rule;
import dev.landwright.rules.RuleSet;
import dev.landwright.rules.Verb;
import dev.landwright.wording.Numbers;
import dev.landwright.world.PackStamp;
import dev.landwright.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A stored world, placed again under the pack in hand, and its rules traced on it. Thread-safe. */
final class Replay {
    private final Engine landwright;
    private final World world;
    private final Placement placement;
    private final Board board;
    private final Tracer tracer;
    private final Relevance relevance;
    private final List<String> warnings;
    private final Map<String, Standings> standings = new ConcurrentHashMap<>();

    Replay(Engine landwright, World world, Placement placement) {
        this.landwright = landwright;
        this.world = world;
        this.placement = placement;
        board = Board.of(placement.features(), catalog(), Shares.topologyOf(world.locations(), placement.starts()))
                .using(placement.ledger()::dataOf);
        tracer = new Tracer(landwright.rules());
        relevance = new Relevance(catalog(), landwright.rules());
        warnings = disagreements();
    }

    private List<String> disagreements() {
        Set<String> stored = world.features().stream().map(Feature::id).collect(Collectors.toSet());
        long kept = placement.features().stream()
                .filter(feature -> stored.contains(feature.id()))
                .count();
        long relabelled = IntStream.range(0, world.locations().size())
                .filter(index -> !location(index).classes().equals(place(index).classes())
                        || !location(index).tags().equals(place(index).tags()))
                .count();
        boolean sameStarts =
                Lists.transform(placement.starts(), Start::locationId).equals(world.startLocationIds());
        boolean same = kept == stored.size() && kept == placement.features().size() && relabelled == 0;
        boolean packChanged =
                !world.pack().contentHash().equals(landwright.pack().contentHash());
        if (same && sameStarts && !packChanged) {
            return List.of();
        }
        PackStamp now = PackStamp.of(landwright.pack());
        String change = world.pack()
                .noteIfMissingFrom(landwright.pack())
                .map(note -> note + " Give that with --pack.")
                .orElse("The pack has changed since this world was made.");
        String cause = packChanged
                ? change
                        + world.pack().modChangesTo(now).stream()
                                .map(each -> " " + each)
                                .collect(Collectors.joining())
                : "This world is not what its pack makes of its facts; it may have been edited.";
        String effect = same
                ? "They give the same classes, tags and Features."
                : "They add " + Numbers.count(placement.features().size() - kept, "Feature") + ", remove "
                        + (stored.size() - kept) + " and change the classes or tags of "
                        + Numbers.count(relabelled, "Location") + ".";
        return List.of(cause + " This explains what today's rules do with its stored facts. " + effect
                + (sameStarts ? "" : " They choose other starts."));
    }

    World world() {
        return world;
    }

    Catalog catalog() {
        return landwright.pack().catalog();
    }

    Board board() {
        return board;
    }

    Placement placement() {
        return placement;
    }

    List<String> warnings() {
        return warnings;
    }

    int indexOf(String idOrName) {
        return board.topology()
                .indexOf(
                        board.topology().has(idOrName)
                                ? idOrName
                                : world.location(idOrName).id());
    }

    Location location(int index) {
        return world.locations().get(index);
    }

    Place place(int index) {
        return placement.places().get(index);
    }

    /** As placement saw it, before any Feature changed the land. */
    Place judged(int index) {
        return placement.land().before().get(index);
    }

    List<Conclusion> leanings(String templateId, int location) {
        return placement.ledger().leanings(templateId, location);
    }

    int countOf(String templateId) {
        return (int) board.of(templateId).stream()
                .filter(each -> !each.origin().laterPart())
                .count();
    }

    Standings standings(String templateId) {
        return standings.computeIfAbsent(templateId, id -> new Standings(placement.ledger(), id));
    }

    List<RuleTrace> gate(String templateId, int location) {
        List<Rule> rules = relevance.concluding(templateId, Verb.ALLOW, Verb.FORBID);
        return Streams.zip(
                        rules.stream(),
                        trace(rules, location, this::judged).stream(),
                        (rule, trace) ->
                                rule.idsConcluded(Verb.FORBID).contains(templateId) ? trace.forbidding() : trace)
                .toList();
    }

    boolean canBeForbidden(String templateId) {
        return !relevance.concluding(templateId, Verb.FORBID).isEmpty();
    }

    /** Those that it fails whatever Features are placed, each with its rules. */
    List<LocationExplanation.Label> failedStartConditions(StoryProfile.Start start, int location) {
        RuleSet rules = landwright.rules().of(Phase.START);
        return StartConditions.unmet(start, rules, location, board, this::judged).stream()
                .filter(StartConditions.thatReadNoFeature(start, rules)::contains)
                .map(id -> new LocationExplanation.Label(
                        id, false, false, trace(relevance.concluding(id, Verb.MEETS), location, this::judged)))
                .toList();
    }

    /** The rules must be of one phase whose subject is a Location. */
    private List<RuleTrace> trace(List<Rule> rules, int location, IntFunction<Place> places) {
        List<Object> facts = new ArrayList<>();
        new LocationRules(board.topology(), places).addFacts(landwright.rules().probe(rules), location, facts);
        return tracer.trace(rules, facts);
    }

    /** The traces of each id's rules, in the order of the ids. */
    Map<String, List<RuleTrace>> traceLabels(List<String> ids, Verb verb, int location) {
        tracer.prepare(ids.stream()
                .flatMap(id -> relevance.concluding(id, verb).stream())
                .distinct()
                .toList());
        return Maps.toMap(ids, id -> trace(relevance.concluding(id, verb), location, this::place));
    }

    /** The synergy and bias rules on the finished map, which is what a candidate that waited to the end saw last. */
    List<RuleTrace> preferences(FeatureTemplate template, int location) {
        List<Rule> rules = landwright.rules().of(Phase.PREFERENCES).rules().stream()
                .filter(rule -> relevance.admits(rule, template.id()))
                .toList();
        double[] startHops = board.topology()
                .measuredHopsFrom(index -> placement.starts().stream()
                        .anyMatch(
                                start -> start.locationId().equals(place(index).id())));
        CandidateFact candidate = board.candidate(template, location, judged(location), (int) startHops[location]);
        Preferences preferences = new Preferences(catalog(), landwright.rules());
        Preferences.Question asked = preferences.ask(candidate, location, board);
        List<Board.Near> all = new ArrayList<>(asked.nearby());
        all.addAll(preferences.mute(template.id(), location, board));
        return Streams.zip(
                        tracer.trace(rules, Preferences.factsOf(asked)).stream(),
                        tracer.trace(rules, Preferences.factsOf(new Preferences.Question(candidate, all))).stream(),
                        Replay::namingTheMute)
                .toList();
    }

    /** A condition that only a chain of synergies would meet must not read as if no such Feature were near. */
    private static RuleTrace namingTheMute(RuleTrace actual, RuleTrace chained) {
        List<ConditionTrace> verdicts = Streams.zip(
                        actual.conditions().stream(),
                        chained.conditions().stream(),
                        (was, would) -> was.holds() || !would.holds()
                                ? was
                                : was.finding(
                                        would.found() + ", but a Feature that a synergy placed gives none itself"))
                .toList();
        return actual.judged(actual.fired(), verdicts);
    }
}
