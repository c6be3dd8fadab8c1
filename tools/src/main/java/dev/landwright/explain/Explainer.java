package dev.landwright.explain;

import static java.util.Objects.requireNonNull;

import dev.landwright.Landwright;
import dev.landwright.engine.Engine;
import dev.landwright.expression.Formula;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.Point;
import dev.landwright.pack.catalog.ClassDefinition;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.HandLine;
import dev.landwright.pack.catalog.ParameterDefinition;
import dev.landwright.pack.catalog.Surface;
import dev.landwright.pack.load.Overriding;
import dev.landwright.placement.Fairness;
import dev.landwright.placement.HandEdit;
import dev.landwright.placement.select.Decision;
import dev.landwright.placement.select.Outcome;
import dev.landwright.placement.select.Placement;
import dev.landwright.placement.select.Suitability;
import dev.landwright.problem.ProblemException;
import dev.landwright.rules.Verb;
import dev.landwright.wording.Numbers;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.util.List;
import java.util.Map;

/**
 * Answers questions about one world. It places the world's Features again when it is made, so keep it for as long as
 * the world and the pack last. Thread-safe.
 *
 * <p>A Location is given by its id or its name. An unknown Location or template gets a {@link ProblemException}.
 */
public final class Explainer {
    private final Replay replay;
    private final ModOverrides overrides;

    public Explainer(Landwright loaded, World world) {
        this(loaded, world, Engine.of(loaded).replay(world));
    }

    /** For a world that this pack has just made, which need not be placed again. */
    public Explainer(Landwright loaded, GeneratedWorld made) {
        this(loaded, made.world(), made.placement());
    }

    private Explainer(Landwright loaded, World world, Placement placement) {
        replay = new Replay(Engine.of(loaded).under(world.pack()), world, placement);
        overrides = new ModOverrides(Engine.of(loaded));
    }

    public PlacementOverview overview() {
        return new PlacementOverview(
                replay.catalog().templates().stream()
                        .map(template -> new Funnels(replay, template.id()).row())
                        .toList(),
                new Starts(replay).rows(),
                Fairness.of(replay.placement().starts()),
                replay.warnings());
    }

    /** All that mods set in place of another pack's values and rules, in the order of the stack within each. */
    public List<Overriding> overrides() {
        return overrides.all();
    }

    /** Those that bear on where a template stands. */
    public List<Overriding> overridesOf(String templateId) {
        return overrides.ofTemplate(replay.catalog().template(templateId));
    }

    /** Those that bear on the facts, classes and tags of a Location. */
    public List<Overriding> overridesOfLand() {
        return overrides.ofLand();
    }

    public Funnel funnel(String templateId) {
        return new Funnels(replay, templateId).funnel();
    }

    public LocationExplanation location(String idOrName) {
        int index = replay.indexOf(idOrName);
        Place place = replay.place(index);
        Point centre = replay.location(index).cell().centroid();
        List<String> classes = replay.catalog().classes().values().stream()
                .sorted(ClassDefinition.SHOWN_FIRST)
                .map(ClassDefinition::id)
                .toList();
        List<String> tags = replay.catalog().tags().keySet().stream().sorted().toList();
        boolean classByHand = classes.contains(replay.location(index).cell().handClass());
        return new LocationExplanation(
                place.id(),
                replay.location(index).name(),
                place.kind(),
                place.classes().isEmpty() ? "" : place.classes().get(0),
                replay.placement().capacities().get(index),
                HandLine.at(
                        centre.x(),
                        centre.y(),
                        replay.world().widthMetres(),
                        replay.world().heightMetres()),
                replay.location(index).cell().tile(),
                replay.placement().byHand().stream()
                        .filter(edit -> edit.locationIds().contains(place.id()))
                        .map(HandEdit::toString)
                        .toList(),
                place.data(),
                List.of(place.provinceId(), place.areaId(), place.regionId()),
                figures(place),
                labels(replay.traceLabels(classes, Verb.MATCH_CLASS, index), place.classes(), classByHand),
                labels(replay.traceLabels(tags, Verb.ADD_TAG, index), place.tags(), false),
                replay.catalog().templates().stream()
                        .map(template -> replay.placement().ledger().decision(template.id(), place.id()))
                        .map(each -> new LocationExplanation.Standing(
                                each.templateId(), each.outcome(), reasonOf(each, index)))
                        .toList(),
                replay.placement().land().causes().get(index).asList(),
                replay.placement().land().factsBefore(index).entrySet().stream()
                        .map(was -> new LocationExplanation.Change(
                                was.getKey(), was.getValue(), place.facts().get(was.getKey())))
                        .toList(),
                new Starts(replay).standingOf(index),
                replay.warnings());
    }

    /** Tracing every gate would be slow, and few have a rule that forbids. */
    private String reasonOf(Decision decision, int location) {
        String templateId = decision.templateId();
        return decision.outcome() == Outcome.GATE_CLOSED && replay.canBeForbidden(templateId)
                ? Funnels.whyClosed(templateId, replay.gate(templateId, location))
                : decision.reason();
    }

    private List<LocationExplanation.Figure> figures(Place place) {
        return replay.catalog().worldlyFormulas().entrySet().stream()
                .map(fact -> new LocationExplanation.Figure(
                        fact.getKey(),
                        place.facts().get(fact.getKey()),
                        originOf(fact.getKey(), fact.getValue(), place)))
                .toList();
    }

    private String originOf(String fact, Formula formula, Place place) {
        ParameterDefinition parameter = replay.catalog().parameters().get(fact);
        if (parameter != null) {
            return "chosen for this world, as " + parameter.at(place.facts().get(fact));
        }
        Surface on = requireNonNull(replay.catalog().facts().get(fact)).on();
        return replay.location(replay.indexOf(place.id())).suppliedFacts().contains(fact)
                ? "supplied"
                : on.includes(place.kind()) ? formula.toString() : "a fact of " + on + " only";
    }

    private static List<LocationExplanation.Label> labels(
            Map<String, List<RuleTrace>> traces, List<String> given, boolean byHand) {
        return traces.entrySet().stream()
                .map(label -> new LocationExplanation.Label(
                        label.getKey(), given.contains(label.getKey()), byHand, label.getValue()))
                .toList();
    }

    public FeatureExplanation feature(String templateId, String idOrName) {
        FeatureTemplate template = replay.catalog().template(templateId);
        int index = replay.indexOf(idOrName);
        Standings standings = replay.standings(templateId);
        Decision decision = standings.at(index);
        List<RuleTrace> gate = replay.gate(templateId, index);
        return new FeatureExplanation(
                templateId,
                decision.locationId(),
                replay.location(index).name(),
                decision.outcome(),
                decision.outcome() == Outcome.GATE_CLOSED ? Funnels.whyClosed(templateId, gate) : decision.reason(),
                decision.rivalIds(),
                decision.score(),
                Numbers.stored(decision.score().total()),
                decision.staticScore(),
                standings.rankOf(index),
                standings.ranked().size(),
                shares(template, replay.judged(index).facts()),
                replay.placement().ledger().dataOf(template, index),
                gate,
                decision.outcome() == Outcome.NO_SYNERGY
                        ? replay.preferences(template, index)
                        : decision.rules().stream()
                                .map(rule -> RuleTrace.ofFired(rule).concluding(replay.leanings(templateId, index)))
                                .toList(),
                replay.warnings());
    }

    private List<FeatureExplanation.Share> shares(FeatureTemplate template, Facts facts) {
        return new Suitability(template, replay.catalog(), facts.table())
                .shares(facts).entrySet().stream()
                        .map(share -> new FeatureExplanation.Share(
                                share.getKey(),
                                facts.get(share.getKey()),
                                requireNonNull(template.weights().get(share.getKey())),
                                Numbers.stored(share.getValue())))
                        .toList();
    }
}
