package dev.landwright.placement.select;

import dev.landwright.expression.Formula;
import dev.landwright.expression.MathFunction;
import dev.landwright.location.Cell;
import dev.landwright.location.Point;
import dev.landwright.location.assembly.Shapes;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.placement.Feature;
import dev.landwright.rules.Conclusion;
import dev.landwright.rules.Verb;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;

/** Gives each placed Feature the rest of its record. */
final class FeatureMaker {
    private static final int FACTS_IN_REASONS = 2;

    /** Where the Features of a shared Location stand, in units of its width from its centroid. */
    private static final List<Point> OFFSETS =
            List.of(new Point(-0.2, -0.08), new Point(0.2, 0.08), new Point(-0.06, 0.27), new Point(0.06, -0.27));

    private final Scene scene;
    private final Board board;
    private final Ledger ledger;
    private final Function<Formula, double[]> everywhere;
    private final Map<String, double[]> risks = new HashMap<>();

    FeatureMaker(Scene scene, Board board, Ledger ledger, Function<Formula, double[]> everywhere) {
        this.scene = scene;
        this.board = board;
        this.ledger = ledger;
        this.everywhere = everywhere;
    }

    Feature make(Placed feature) {
        return board.pins()
                .kept(feature.id())
                .filter(kept -> kept.origin().equals(feature.origin()))
                .orElseGet(() -> made(feature));
    }

    private Feature made(Placed feature) {
        FeatureTemplate template = feature.template();
        double risk = risks.computeIfAbsent(template.risk().toString(), text -> everywhere.apply(template.risk()))[
                feature.location()];
        return new Feature(
                feature.id(),
                template.id(),
                scene.place(feature.location()).id(),
                template.family(),
                point(feature),
                reasons(feature),
                grade("strength", feature),
                grade("quality", feature),
                Numbers.stored(MathFunction.clamp(risk, 0, 100)),
                feature.discovery(),
                feature.origin(),
                board.dataOf(template, feature.location()));
    }

    private double grade(String purpose, Placed feature) {
        double chance = scene.catalog().placement().chanceInQuality();
        double luck = scene.noise(purpose, feature.template(), feature.location());
        return Numbers.stored(100 * ((1 - chance) * feature.origin().score().suitability() + chance * luck));
    }

    private List<String> reasons(Placed feature) {
        List<String> reasons = new ArrayList<>();
        Feature.Origin origin = feature.origin();
        if (board.pins().isPinned(feature.id())) {
            reasons.add("pinned");
        }
        if (origin.laterPart()) {
            reasons.add("part");
        } else if (origin.step() == PlacedBy.SOURCE || !origin.reservation().isEmpty()) {
            reasons.add(origin.reservation().isEmpty() ? "source" : "reserved:" + origin.reservation());
        }
        scene
                .suitability(feature.template())
                .shares(scene.place(feature.location()).facts())
                .keySet()
                .stream()
                .limit(FACTS_IN_REASONS)
                .filter(fact -> feature.template().weights().getOrDefault(fact, 0.0) > 0)
                .forEach(fact -> reasons.add("suits:" + fact));
        for (Conclusion conclusion : ledger.conclusionsFor(feature)) {
            if (conclusion.factor() > 1) {
                reasons.add((conclusion.verb() == Verb.BIAS ? "bias:" : "synergy:")
                        + conclusion.rule().name());
            }
        }
        return List.copyOf(reasons);
    }

    private Point point(Placed feature) {
        Cell cell = board.topology().cell(feature.location());
        List<Placed> sharing = board.at(feature.location());
        if (sharing.size() == 1) {
            return cell.centroid();
        }
        Point offset = OFFSETS.get(sharing.indexOf(feature) % OFFSETS.size());
        double width = Math.sqrt(cell.areaSquareMetres());
        Geometry shape = Shapes.geometryOf(cell);
        return Stream.of(width, width / 2)
                .map(scale -> new Point(
                        Math.rint(cell.centroid().x() + offset.x() * scale),
                        Math.rint(cell.centroid().y() + offset.y() * scale)))
                .filter(point -> Shapes.isInside(point, shape))
                .findFirst()
                .orElse(cell.centroid());
    }
}
