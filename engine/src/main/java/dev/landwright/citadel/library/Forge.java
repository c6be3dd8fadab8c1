package dev.landwright.citadel.library;

import dev.landwright.citadel.Caps;
import dev.landwright.citadel.Spot;
import dev.landwright.citadel.layout.Ladder;
import dev.landwright.citadel.layout.Silhouette;
import dev.landwright.citadel.layout.Tranches;
import dev.landwright.pack.catalog.citadel.ShapeDefinition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Makes new templates of one class and slot count. It keeps closely to the class's style for as long as it can. */
final class Forge {
    private static final int SKETCHES_PER_SLACK = 1500;
    private static final int CORES_TRIED = 4;
    private static final int MOST_FAILED_PROOFS = 200;

    private final Ladder ladder;
    private final ShapeDefinition shape;
    private final int slots;
    private final Dice dice;
    private final Set<String> likenesses = new HashSet<>();
    private final Set<String> ids;
    private int failedProofs;

    Forge(Ladder ladder, Library library, ShapeDefinition shape, int slots, long seed) {
        this.ladder = ladder;
        this.shape = shape;
        this.slots = slots;
        dice = Dice.seeded(seed, shape.id() + " " + slots);
        ids = new HashSet<>(ladder.catalog().templates().keySet());
        library.bucket(shape.id(), slots)
                .forEach(template -> likenesses.add(template.silhouette().likeness()));
    }

    List<Template> make(int count) {
        List<Template> made = new ArrayList<>();
        for (int slack = 0; slack <= Sketches.LOOSEST; slack++) {
            Sketches sketches = new Sketches(dice, slots, slack);
            for (int i = 0; i < SKETCHES_PER_SLACK && made.size() < count && failedProofs < MOST_FAILED_PROOFS; i++) {
                sketches.draw(shape.style())
                        .filter(sketch -> likenesses.add(sketch.likeness()))
                        .flatMap(this::proved)
                        .ifPresent(made::add);
            }
        }
        return List.copyOf(made);
    }

    private Optional<Template> proved(Silhouette sketch) {
        Caps caps = ladder.caps(sketch);
        if (caps.cFootprint() != shape.footprintCap()) {
            return Optional.empty();
        }
        String id = freeId();
        for (Spot core : likelyCores(sketch)) {
            Silhouette silhouette = new Silhouette(sketch.plots(), core, sketch.links());
            Template template = new Template(id, shape.id(), 1, silhouette, Tranches.of(silhouette, caps));
            if (Proof.fault(ladder, template).isEmpty()) {
                ids.add(id);
                return Optional.of(template);
            }
        }
        failedProofs++;
        return Optional.empty();
    }

    /** The most central plots of the cluster that the sketch began with. */
    private static List<Spot> likelyCores(Silhouette sketch) {
        List<Spot> home = sketch.depths().entrySet().stream()
                .filter(plot -> plot.getValue() == 0)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
        return home.stream()
                .sorted(Comparator.comparingInt(
                        core -> home.stream().mapToInt(core::stepsTo).sum()))
                .limit(CORES_TRIED)
                .toList();
    }

    private String freeId() {
        String stem = String.format(Locale.ROOT, "%s-%02d-", shape.id().toLowerCase(Locale.ROOT), slots);
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> stem + number)
                .filter(id -> !ids.contains(id))
                .findFirst()
                .orElseThrow();
    }
}
