package dev.landwright.citadel;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Maps;
import dev.landwright.expression.Formula;
import dev.landwright.facts.Facts;
import dev.landwright.noise.HashNoise;
import dev.landwright.pack.Pack;
import dev.landwright.pack.citadel.CitadelCatalog;
import dev.landwright.pack.citadel.LocationMapping;
import dev.landwright.pack.citadel.ShapeDefinition;
import dev.landwright.problem.Known;
import dev.landwright.problem.ProblemException;
import dev.landwright.problem.Problems;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * A pack's citadels: rolls expeditions, settles them and opens stored grids. Thread-safe, and worth keeping. An unknown
 * id, a size out of range or a damaged document gets a {@link ProblemException}. Times are hours on the host's clock.
 */
public final class Citadels {
    private final CitadelCatalog catalog;
    private final Ladder ladder;
    private final Library library;

    private Citadels(CitadelCatalog catalog) {
        this.catalog = catalog;
        ladder = new Ladder(catalog);
        Problems problems = new Problems();
        library = new Library(ladder, problems);
        problems.throwIfAny();
    }

    /** Throws if the pack has no citadel, or a drawing that cannot be read. */
    public static Citadels of(Pack pack) {
        return new Citadels(catalogOf(pack));
    }

    /** Throws if the pack has no citadel. */
    public static CitadelCatalog catalogOf(Pack pack) {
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

    /** The caps of every site of a class and size. */
    public Caps caps(String shapeClass, int size) {
        ShapeDefinition shape = Known.get(catalog.shapes(), shapeClass, "shape class");
        return ladder.caps(ladder.slots(shape, size), shape.footprintCap());
    }

    /** The random source that the command line uses for a seed. */
    public static RandomGenerator random(long seed) {
        return Dice.seeded(seed, "citadel").source();
    }

    public Expedition roll(PlanetProfile profile, RandomGenerator random) {
        return roll(profile, random, List.of());
    }

    /**
     * Rolls a class, a template and an overlay.
     *
     * @param seenLately template ids, oldest first. One comes again only when all of its class and size have been seen,
     *     and then it is the one seen longest ago.
     */
    public Expedition roll(PlanetProfile profile, RandomGenerator random, List<String> seenLately) {
        ExpeditionRoll roll = new ExpeditionRoll(ladder, library, profile, new Dice(random));
        return roll.on(roll.template(roll.shapeClass(), seenLately)
                .or(() -> roll.template(catalog.fallbackShape(), seenLately))
                .orElseThrow(() -> noTemplate(catalog.fallbackShape(), profile)));
    }

    /** Rolls a template of the given class, and an overlay. */
    public Expedition rollInClass(
            String shapeClass, PlanetProfile profile, RandomGenerator random, List<String> seenLately) {
        ExpeditionRoll roll = new ExpeditionRoll(ladder, library, profile, new Dice(random));
        return roll.on(roll.template(shapeClass, seenLately).orElseThrow(() -> noTemplate(shapeClass, profile)));
    }

    /** Rolls only an overlay. The template decides the size. */
    public Expedition rollOnTemplate(String templateId, PlanetProfile profile, RandomGenerator random) {
        return new ExpeditionRoll(ladder, library, profile, new Dice(random)).on(library.sound(templateId));
    }

    private static ProblemException noTemplate(String shapeClass, PlanetProfile profile) {
        return new ProblemException(
                shapeClass + " has no sound template for size " + profile.size() + ". \"citadel verify\" says why.");
    }

    /** A citadel at level 1, with that level's key buildings standing. */
    public Citadel settle(Expedition expedition, long now) {
        return new Settling(ladder, library.sound(expedition.templateId()), expedition.overlay()).settle(now);
    }

    /** Settles into a document that the host already keeps, whose keys stay beside the grid's. */
    public Citadel settle(Expedition expedition, long now, ObjectNode hostDocument) {
        StoredGrid grid = settle(expedition, now).grid();
        return new Citadel(ladder, grid, CitadelDocument.keysOf(hostDocument, grid));
    }

    /** Settles on a Location. The same facts, seed and Location always give the same site. */
    public Citadel settle(Facts facts, long worldSeed, String locationId, long now) {
        return settle(roll(profile(facts), random(HashNoise.hash(worldSeed, locationId))), now);
    }

    /** What the catalog's {@code fromLocation} formulas make of a Location. */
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

    private static Optional<String> best(Map<String, Formula> scores, Facts facts, double toBeat) {
        return Maps.transformValues(scores, formula -> formula.evaluate(facts::get)).entrySet().stream()
                .filter(score -> score.getValue() > toBeat)
                .min(Map.Entry.<String, Double>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey);
    }

    /** Reads what {@link Citadel#document} gave, under a pack that may have been edited since. */
    public Citadel open(JsonNode document) {
        JsonNode current = new CitadelRenames(catalog).appliedTo(document);
        StoredGrid grid = CitadelDocument.read(current);
        return new Citadel(ladder, grid, HostKeys.of(current, grid));
    }

    /** What {@link #open} renames in a document, and what of it this pack lacks, in sentences for the user. */
    public List<String> notes(JsonNode document) {
        CitadelRenames renames = new CitadelRenames(catalog);
        StoredGrid grid = CitadelDocument.read(renames.appliedTo(document));
        return Stream.concat(renames.notes().stream(), ladder.misfits(grid)).toList();
    }

    /** New, proved templates unlike each other and those of the library; fewer than asked if no more can be found. */
    public List<Template> forge(String shapeClass, int size, int count, long seed) {
        ShapeDefinition shape = Known.get(catalog.shapes(), shapeClass, "shape class");
        return new Forge(ladder, library, shape, ladder.slots(shape, size), seed).make(count);
    }

    /** The template with its tranches worked out afresh, as after a change to the levels. */
    public Template renumbered(Template template) {
        return template.withTranches(Tranches.of(template.silhouette(), ladder.caps(template.silhouette())));
    }
}
