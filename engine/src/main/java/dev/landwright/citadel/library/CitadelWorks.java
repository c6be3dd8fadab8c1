package dev.landwright.citadel.library;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Maps;
import dev.landwright.citadel.Caps;
import dev.landwright.citadel.Citadels;
import dev.landwright.citadel.Expedition;
import dev.landwright.citadel.PlanetProfile;
import dev.landwright.citadel.grid.CitadelDocument;
import dev.landwright.citadel.grid.CitadelRenames;
import dev.landwright.citadel.grid.HostKeys;
import dev.landwright.citadel.grid.SettledCitadel;
import dev.landwright.citadel.grid.StoredGrid;
import dev.landwright.citadel.layout.Ladder;
import dev.landwright.citadel.layout.Tranches;
import dev.landwright.expression.Formula;
import dev.landwright.facts.Facts;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import dev.landwright.pack.catalog.citadel.LocationMapping;
import dev.landwright.pack.catalog.citadel.ShapeDefinition;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Problems;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** A pack's {@link Citadels}, with what the tools need of its library. */
public final class CitadelWorks implements Citadels {
    private final CitadelCatalog catalog;
    private final Ladder ladder;
    private final Library library;

    private CitadelWorks(CitadelCatalog catalog) {
        this.catalog = catalog;
        ladder = new Ladder(catalog);
        Problems problems = new Problems();
        library = new Library(ladder, problems);
        problems.throwIfAny();
    }

    /** Throws if the pack has no citadel, or a drawing that cannot be read. */
    public static CitadelWorks of(LoadedPack pack) {
        return new CitadelWorks(catalogOf(pack));
    }

    /** Throws if the pack has no citadel. */
    public static CitadelCatalog catalogOf(LoadedPack pack) {
        return Optional.ofNullable(pack.catalog().citadel())
                .orElseThrow(() -> new ProblemException(
                        "The pack \"" + pack.catalog().pack().id()
                                + "\" has no citadel. Give its catalogs a \"citadel:\" section, or use another pack."));
    }

    public CitadelCatalog catalog() {
        return catalog;
    }

    /** In the order of their ids. */
    public List<Template> templates() {
        return library.all();
    }

    public Template template(String id) {
        return library.get(id);
    }

    @Override
    public Caps caps(String shapeClass, int size) {
        ShapeDefinition shape = ladder.shape(shapeClass);
        return ladder.caps(ladder.slots(shape, size), shape.footprintCap());
    }

    @Override
    public Expedition roll(PlanetProfile profile, RandomGenerator random) {
        return roll(profile, random, List.of());
    }

    @Override
    public Expedition roll(PlanetProfile profile, RandomGenerator random, List<String> seenLately) {
        ExpeditionRoll roll = new ExpeditionRoll(ladder, library, profile, new Dice(random));
        return roll.on(roll.template(roll.shapeClass(), seenLately)
                .or(() -> roll.template(catalog.fallbackShape(), seenLately))
                .orElseThrow(() -> noTemplate(catalog.fallbackShape(), profile)));
    }

    @Override
    public Expedition rollInClass(
            String shapeClass, PlanetProfile profile, RandomGenerator random, List<String> seenLately) {
        ExpeditionRoll roll = new ExpeditionRoll(ladder, library, profile, new Dice(random));
        return roll.on(roll.template(shapeClass, seenLately).orElseThrow(() -> noTemplate(shapeClass, profile)));
    }

    @Override
    public Expedition rollOnTemplate(String templateId, PlanetProfile profile, RandomGenerator random) {
        return new ExpeditionRoll(ladder, library, profile, new Dice(random)).on(library.sound(templateId));
    }

    private static ProblemException noTemplate(String shapeClass, PlanetProfile profile) {
        return new ProblemException(
                shapeClass + " has no sound template for size " + profile.size() + ". \"citadel verify\" says why.");
    }

    @Override
    public SettledCitadel settle(Expedition expedition, long now) {
        return new Settling(ladder, library.sound(expedition.templateId()), expedition.overlay()).settle(now);
    }

    @Override
    public SettledCitadel settle(Expedition expedition, long now, ObjectNode hostDocument) {
        StoredGrid grid = settle(expedition, now).grid();
        return new SettledCitadel(ladder, grid, CitadelDocument.keysOf(hostDocument, grid));
    }

    @Override
    public SettledCitadel settle(Facts facts, long worldSeed, String locationId, long now) {
        return settle(roll(profile(facts), Citadels.random(HashNoise.hash(worldSeed, locationId))), now);
    }

    @Override
    public PlanetProfile profile(Facts facts) {
        LocationMapping mapping = Optional.ofNullable(catalog.fromLocation())
                .orElseThrow(
                        () -> new ProblemException(
                                "The pack does not say how a Location becomes a planet profile. Add \"fromLocation:\" under \"citadel:\"."));
        long size = Math.round(mapping.size().evaluate(facts::get));
        return new PlanetProfile(
                best(mapping.planetTypes(), facts, Double.NEGATIVE_INFINITY).orElseThrow(),
                (int) Math.max(1, Math.min(catalog.slots().largestSize(), size)),
                best(mapping.hazards(), facts, 0).orElse(null),
                best(mapping.terrains(), facts, Double.NEGATIVE_INFINITY).orElseThrow());
    }

    /** The catalog's default, which has no hazard. */
    public PlanetProfile usualProfile() {
        CitadelCatalog.DefaultProfile usual = catalog.defaultProfile();
        return new PlanetProfile(usual.type(), usual.size(), null, usual.terrain());
    }

    private static Optional<String> best(Map<String, Formula> scores, Facts facts, double toBeat) {
        return Maps.transformValues(scores, formula -> formula.evaluate(facts::get)).entrySet().stream()
                .filter(score -> score.getValue() > toBeat)
                .min(Map.Entry.<String, Double>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey);
    }

    @Override
    public SettledCitadel open(JsonNode document) {
        JsonNode current = new CitadelRenames(catalog).appliedTo(document);
        StoredGrid grid = CitadelDocument.read(current);
        return new SettledCitadel(ladder, grid, HostKeys.of(current, grid));
    }

    @Override
    public List<String> notes(JsonNode document) {
        CitadelRenames renames = new CitadelRenames(catalog);
        StoredGrid grid = CitadelDocument.read(renames.appliedTo(document));
        return Stream.concat(renames.notes().stream(), ladder.misfits(grid)).toList();
    }

    /** New, proved templates unlike each other and those of the library; fewer than asked if no more can be found. */
    public List<Template> forge(String shapeClass, int size, int count, long seed) {
        ShapeDefinition shape = ladder.shape(shapeClass);
        return new Forge(ladder, library, shape, ladder.slots(shape, size), seed).make(count);
    }

    /** The template with its tranches worked out afresh, as after a change to the levels. */
    public Template renumbered(Template template) {
        return template.withTranches(Tranches.of(template.silhouette(), ladder.caps(template.silhouette())));
    }
}
