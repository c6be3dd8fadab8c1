package dev.landwright.pack.catalog;

import dev.landwright.expression.Formula;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Problems;
import dev.landwright.wording.Known;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Ids;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every definition and setting of a pack: each component is a top-level key of its YAML files. Maps keep the order of
 * the files, which must decide no result.
 */
public record Catalog(
        @Doc("Who the pack is, and whether it is a mod.") Manifest pack,

        @Doc("What whoever makes a world may choose, by the name that rules, formulas and numbers use.")
        Map<String, ParameterDefinition> parameters,

        @Doc("The kind of world that is made where no option asks for another.")
        WorldDefaults world,

        @Doc("The built-in continent, and how the layers that a map lacks are derived.")
        TerrainCatalog terrain,

        @Doc("How a map is cut into Locations, grouped and measured.")
        Scale scale,

        @Doc("How travellers choose their way.") Routes routes,
        @Doc("What the names of places are made of.") Names names,
        @Doc("What maps show besides classes and Features.") MapStyle map,

        @Doc("The numbers that every Location has, by the name that rules and formulas use.")
        Map<String, FactDefinition> facts,

        @Doc("The labels of which a Location shows one.") Map<String, ClassDefinition> classes,

        @Doc("The labels of which a Location may have any number.")
        Map<String, Described> tags,

        @Doc("Groups of templates that share a budget and a map symbol.")
        Map<String, Family> families,

        @Doc("The counts and spacing of templates that do not state their own.")
        Map<String, Rarity> rarities,

        @Doc("Roles by which conflict rules speak of several templates.")
        Map<String, Described> conflictTags,

        @Doc("Roles by which synergy and start rules speak of several templates.")
        Map<String, Described> synergyTags,

        @Doc("The values of the game's own that templates and classes may state, such as a prefab or an amount.")
        DataFields data,

        @Doc("The Feature templates.") Map<String, FeatureTemplate> features,

        @Doc("Weighted lists of templates, of which each world or each part of one gets only some.")
        Map<String, Draw> draws,

        @Doc("The budgets and numbers that shape placement as a whole.")
        PlacementProfile placement,

        @Doc("The zones and the start, which are placed before all else.")
        StoryProfile story,

        @Doc("What is set by hand in particular worlds: pins, names, facts, the start, and Regions to keep.")
        Map<String, HandSheet> byHand,

        @Doc("The grids that colonies build on. A pack may have none.") @Nullable
        CitadelCatalog citadel,

        @Doc("What a character can do in a world. A pack may have none.") @Nullable
        PlayCatalog play) {

    /** Throws a {@link ProblemException} for an id that is no template's. */
    public FeatureTemplate template(String id) {
        return Known.get(features, id, "template");
    }

    /** In the order of their ids. */
    public List<FeatureTemplate> templates() {
        return List.copyOf(new TreeMap<>(features).values());
    }

    public TemplateLimits limitsOf(FeatureTemplate template) {
        return TemplateLimits.of(template, Objects.requireNonNull(rarities.get(template.rarity())));
    }

    /** The ids of its templates, sorted. */
    public List<String> membersOf(Family family) {
        return features.values().stream()
                .filter(template -> template.family().equals(family.id()))
                .map(FeatureTemplate::id)
                .sorted()
                .toList();
    }

    boolean mixesSources(Collection<String> templates) {
        return templates.stream()
                        .map(id -> template(id).placedBy() == PlacedBy.SOURCE)
                        .distinct()
                        .count()
                > 1;
    }

    /** The kinds of source that facts measure apart from the rest. */
    public Set<String> sourceKinds() {
        return facts.values().stream()
                .flatMap(fact -> Measure.sourceKindOf(fact.measure()).stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The lines of all sheets of hand edits, whatever world they are for. */
    public Stream<HandLine> handLines() {
        return byHand.values().stream().flatMap(sheet -> sheet.edits().stream());
    }

    /** Whether a slot of the start or of a clue lists the template. */
    public boolean isReserved(String template) {
        StoryProfile.Start start = story.start();
        return Stream.concat(
                                start == null ? Stream.empty() : start.reserves().values().stream(),
                                features.values().stream().flatMap(source -> source.clues().values().stream()))
                        .anyMatch(reservation -> reservation.anyOf().contains(template))
                || story.fairness().stream().anyMatch(measure -> measure.topUp().contains(template));
    }

    /** False if every Feature of the template owes its place to a synergy, so that none can give one. */
    public boolean canGiveSynergy(FeatureTemplate template) {
        return template.placedBy() != PlacedBy.SYNERGY || isReserved(template.id());
    }

    /**
     * Whether the fact is, or reads at any remove, a measure whose name starts with the prefix. Classes and tags are settled
     * last, so they count as following from every measure.
     */
    public boolean followsFrom(String fact, String measurePrefix) {
        return FactOrder.readFrom(List.of(fact), facts).values().stream()
                .anyMatch(each -> each.readsLabels()
                        || Objects.requireNonNullElse(each.measure(), "").startsWith(measurePrefix));
    }

    /** Whether it is a fact that says {@code per share}, or reads one that does at any remove. */
    public boolean followsShares(String fact) {
        return FactOrder.readFrom(List.of(fact), facts).values().stream().anyMatch(FactDefinition::readsShares);
    }

    /** The names of the facts, and of the Features' data, that have a value only once the starts have their shares. */
    public Set<String> namesThatFollowShares() {
        Set<String> names = new TreeSet<>();
        if (facts.values().stream().anyMatch(FactDefinition::readsShares)) {
            facts.keySet().stream().filter(this::followsShares).forEach(names::add);
        }
        features.values()
                .forEach(template -> template.data().forEach((name, datum) -> {
                    if (DataFields.formulasIn(Map.of(name, datum))
                            .anyMatch(formula -> !formula.callsPerShare().isEmpty()
                                    || formula.names().stream().anyMatch(read -> names.contains(read.name())))) {
                        names.add(name);
                    }
                }));
        return names;
    }

    /** By id, the formulas of the parameters and of the facts that read classes, tags or a scope. */
    public Map<String, Formula> worldlyFormulas() {
        Map<String, Formula> found = new TreeMap<>();
        facts.forEach((id, fact) -> Optional.ofNullable(fact.formula())
                .filter(formula -> parameters.containsKey(id) || formula.readsLabelsOrScopes())
                .ifPresent(formula -> found.put(id, formula)));
        return found;
    }

    /** What cannot be told from one value alone. Runs only once every value has been read without a problem. */
    public void check(Ids ids, Problems problems) {
        FactChecks.check(facts, terrain.covers().keySet(), problems);
        new DefinitionChecks(this, ids, problems).run();
        byHand.values().forEach(sheet -> sheet.check(this, problems));
        data.check(this, problems);
        new ShareChecks(this, problems).run();
        terrain.check(problems);
        scale.check(problems);
        world.check(problems);
        names.check(problems);
        routes.check(facts, problems);
        if (citadel != null) {
            citadel.check(problems);
        }
        if (play != null) {
            play.check(this, ids, problems);
        }
    }
}
