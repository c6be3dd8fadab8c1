package dev.landwright.placement.select;

import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import dev.landwright.facts.FactTable;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.location.derive.Labeller;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.Noise;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.pack.catalog.Reservation;
import dev.landwright.pack.catalog.StoryProfile;
import dev.landwright.placement.HandEdit;
import dev.landwright.placement.Scorer;
import dev.landwright.placement.Zone;
import dev.landwright.placement.story.Gauge;
import dev.landwright.placement.story.LandChanges;
import dev.landwright.placement.story.Reservations;
import dev.landwright.placement.story.StartScores;
import dev.landwright.placement.story.StartSearch;
import dev.landwright.placement.story.StoryMeasures;
import dev.landwright.placement.story.ZonePlanner;
import dev.landwright.problem.ProblemException;
import dev.landwright.rules.Phase;
import dev.landwright.rules.RuleBook;
import dev.landwright.rules.RuleSet;
import dev.landwright.source.Problems;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Placement from first to last: zones, sources, the pressure that they cause, their clues, the starts and their shares, the world's
 * queue, and then what the Features do to the land. Thread-safe.
 */
public record Placer(
        Catalog catalog,
        RuleBook rules,
        Noise noise,
        Scorer scorer,
        Labeller labeller,
        Preferences preferences,
        Conflicts conflicts,
        StageMemory memory) {
    @Inject
    public Placer {}

    /**
     * The facts may be those of a finished world before its land changed, since no step reads a fact that a later one changes. Throws a
     * {@link ProblemException} if the story cannot be placed.
     */
    public Placement place(long seed, int starts, Topology topology, FactDerivation terrainFacts, Pins pins) {
        if (starts > 1 && catalog.story().start() == null) {
            throw new ProblemException("This pack cannot choose " + starts
                    + " starts, because its story has none. Add story.start, with a score.");
        }
        Placement usual = place(seed, starts, topology, terrainFacts, pins, -1);
        if (Misfits.ofStartIn(usual) == 0
                || usual.zones().isEmpty()
                || pins.keptZones().isPresent()) {
            return usual;
        }
        // Only the pack's rules know whether a start belongs in a zone, so both are tried.
        Placement around = place(seed, starts, topology, terrainFacts, pins, pins.startsIn(topology, starts)[0]);
        return Misfits.ofStartIn(around) < Misfits.ofStartIn(usual) ? around : usual;
    }

    /** The same under other chance. */
    public Placer with(Noise other) {
        return new Placer(catalog, rules, other, scorer, labeller, preferences, conflicts, memory);
    }

    private Placement place(
            long seed, int startCount, Topology topology, FactDerivation given, Pins pins, int firstZoneAt) {
        boolean factsFollowShares = catalog.facts().values().stream().anyMatch(FactDefinition::readsShares);
        FactDerivation terrainFacts = factsFollowShares ? given.withSharesOf(topology) : given;
        Board board = new Board(topology, pins);
        pins.layOn(board, catalog);

        List<Zone> zones = pins.keptZones().orElseGet(() -> zones(seed, startCount, board, terrainFacts, firstZoneAt));
        FactDerivation zoned = terrainFacts.with(StoryMeasures.ofZones(zones, topology));
        Candidates candidates = new Candidates(topology.size());
        board.using(new FeatureData(catalog, zoned::evaluate)::of);
        placeSources(seed, board, candidates, zoned);
        FactDerivation facts =
                zoned.with(StoryMeasures.ofSources(board, catalog)).labelledBy(all -> labeller.label(topology, all));

        Scene scene = scene(seed, topology, facts.places(), rules.of(Phase.GATES));
        board.using(new FeatureData(catalog, facts::evaluate)::of);
        Reservations reservations = new Reservations(scene, board, conflicts);
        pins.grow(board, PlacedBy.HAND, new Spans(scene, board, conflicts, reservations::hasRoom));
        placeClues(board, reservations);
        StoryProfile.Start wanted = catalog.story().start();
        StartScores starts = new StartScores(List.of(), topology, new int[0], List.of());
        StartSearch.Trace trace = StartSearch.Trace.NONE;
        if (wanted != null) {
            StartSearch search = new StartSearch(wanted, rules.of(Phase.START), reservations, facts, startCount);
            starts = search.find();
            trace = search.trace();
        }
        pins.settle(board, scene, starts.locations());
        List<HandEdit> byHand = new Misfits(board).marked(reservations, rules.of(Phase.START), starts);
        board.closeWhatIsKept();
        if (startCount > 1) {
            board.divide(starts.topology());
            facts = facts.withSharesOf(starts.topology());
            if (factsFollowShares) {
                facts = facts.labelledBy(all -> labeller.label(topology, all));
                scene = scene.at(facts.places());
            }
            board.using(new FeatureData(catalog, facts::evaluate)::of);
        }
        return fill(scene, board, candidates, facts, new Story(zones, starts, trace, byHand));
    }

    /** What stands before the world's queue. */
    private record Story(List<Zone> zones, StartScores starts, StartSearch.Trace trace, List<HandEdit> byHand) {}

    private Placement fill(Scene scene, Board board, Candidates candidates, FactDerivation facts, Story story) {
        Topology topology = board.topology();
        Reservations reservations = new Reservations(scene, board, conflicts);
        int[] starts = story.starts().locations();

        Room room =
                new Room(catalog.placement(), facts.evaluate(catalog.placement().capacityScore()), board);
        Spans spans = new Spans(scene, board, conflicts, room::takesAPart);
        double[] startHops = topology.measuredHopsFrom(index -> Ints.contains(starts, index));
        Budgets budgets = new Selection(
                        scene,
                        board,
                        candidates,
                        preferences,
                        conflicts,
                        room::capacity,
                        index -> (int) startHops[index],
                        first -> spans.grow(first).or(() -> reservations.fillClues(first)),
                        story.starts()::admit)
                .run(templatesPlacedBy(PlacedBy.SCORE, PlacedBy.SYNERGY));
        int[] capacities =
                IntStream.range(0, topology.size()).map(room::capacity).toArray();

        Ledger ledger = new Ledger(scene, board, capacities, candidates, preferences, budgets);
        return new Placement(
                new LandChanges(catalog, board, facts, scene.places()).apply(noise, scene.seed(), labeller),
                IntStream.of(capacities).boxed().toList(),
                story.zones(),
                board.all().stream()
                        .map(new FeatureMaker(scene, board, ledger, facts::evaluate)::make)
                        .toList(),
                story.starts().starts(),
                story.trace(),
                budgets.shortfalls(ledger),
                story.byHand(),
                ledger);
    }

    private List<Zone> zones(long seed, int starts, Board board, FactDerivation facts, int firstAt) {
        Topology topology = board.topology();
        StoryProfile.Zones profile = catalog.story().zones();
        if (profile == null) {
            return List.of();
        }
        double[] scores = facts.evaluate(profile.score());
        if (firstAt >= 0) {
            scores[firstAt] = Double.POSITIVE_INFINITY;
        }
        ZonePlanner planner = new ZonePlanner(profile, topology, scores);
        int[] sites = {};
        if (starts > 1 && profile.forEachStart()) {
            // Fairness may read any fact, so it is judged here on the land as it would be with no zone.
            FactDerivation bare = facts.with(StoryMeasures.ofZones(List.of(), topology))
                    .with(StoryMeasures.ofSources(board, catalog))
                    .labelledBy(all -> labeller.label(topology, all));
            sites = planner.sitesFor(
                    starts,
                    board.pins().startsIn(topology, starts),
                    Gauge.of(catalog, bare, topology.size()),
                    roll -> noise.unit(seed, "zone sites", Integer.toString(roll), ""));
        }
        return planner.plan(sites, province -> noise.unit(seed, "zone size", province, ""));
    }

    private void placeSources(long seed, Board board, Candidates candidates, FactDerivation facts) {
        Topology topology = board.topology();
        List<Place> places = Labeller.unlabelled(
                topology,
                facts.with(StoryMeasures.ofSources(board, catalog)).unlabelled().facts());
        Scene scene = scene(seed, topology, places, rules.sourceGates());
        Spans spans =
                new Spans(scene, board, conflicts, index -> board.at(index).isEmpty());
        board.pins().grow(board, PlacedBy.SOURCE, spans);
        new Selection(
                        scene,
                        board,
                        candidates,
                        preferences,
                        conflicts,
                        index -> 1,
                        index -> Measure.MOST_HOPS,
                        spans::grow,
                        added -> Optional.empty())
                .run(templatesPlacedBy(PlacedBy.SOURCE));
    }

    private void placeClues(Board board, Reservations reservations) {
        Problems problems = new Problems();
        for (Placed source : board.all().stream()
                .filter(each -> !each.origin().laterPart()
                        && board.pins().kept(each.id()).isEmpty())
                .toList()) {
            for (Reservation clue : reservations.fill(source.template().clues().values(), source.location(), source)) {
                if (board.pins().isPinned(source.id())) {

                    continue;
                }
                problems.add(
                        clue.position(),
                        clue.unfilledAt(source.id())
                                + " Open their gates near a source, or relax their spacing or conflicts.");
            }
        }
        problems.throwIfAny();
    }

    private Scene scene(long seed, Topology topology, List<Place> places, RuleSet gateRules) {
        Gates gates = memory.gates(catalog, rules, gateRules, topology, places);
        FactTable table = places.get(0).facts().table();
        Map<String, Suitability> suitabilities =
                Maps.toMap(catalog.features().keySet(), id -> new Suitability(catalog.template(id), catalog, table));
        return new Scene(catalog, noise, scorer, seed, places, gates, suitabilities);
    }

    private List<FeatureTemplate> templatesPlacedBy(PlacedBy... steps) {
        return catalog.templates().stream()
                .filter(template -> List.of(steps).contains(template.placedBy()))
                .toList();
    }
}
