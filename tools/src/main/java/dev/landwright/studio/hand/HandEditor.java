package dev.landwright.studio.hand;

import com.google.common.collect.Iterables;
import dev.landwright.diff.Edits;
import dev.landwright.engine.Engine;
import dev.landwright.location.Location;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.placement.HandEdit;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.studio.hand.HandFile.Draft;
import dev.landwright.studio.live.LivePack;
import dev.landwright.studio.live.WorldKey;
import dev.landwright.studio.live.WorldVersion;
import dev.landwright.studio.live.Worlds;
import dev.landwright.wording.Known;
import dev.landwright.world.World;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.error.YAMLException;

/**
 * Pins, unpins and names. Each edit is tried on the pack and the world before it is written, and one that fails throws a
 * {@link ProblemException} and writes nothing. Thread-safe.
 */
public final class HandEditor {
    private static final int LONGEST_NAME = 200;

    /**
     * What is set by hand at one Location.
     *
     * @param file where an edit is written; null if none can be
     * @param obstacle why none can be, or empty
     * @param name null unless it was given by hand
     * @param pinnable the other templates that can stand on this kind of Location
     * @param misfits how its pins go against the rules; they stand all the same
     */
    public record HandState(
            @Nullable String file,
            String obstacle,
            @Nullable String name,
            List<String> pins,
            List<String> pinnable,
            List<String> misfits) {}

    /** A Location as the author saw it. With a {@code groundId}, the edit is refused if the map has been cut again since. */
    public record Spot(
            WorldKey world, String location, @Nullable String groundId) {}

    private final LivePack pack;
    private final Worlds worlds;

    public HandEditor(LivePack pack, Worlds worlds) {
        this.pack = pack;
        this.worlds = worlds;
    }

    public HandState state(Spot spot) {
        WorldVersion version = worlds.lastGood(spot.world).version();
        Location location = version.world().location(spot.location);
        List<String> pins = HandDrafts.subjects(version.world(), location.id(), HandEdit.Kind.PIN);
        String file = null;
        String obstacle = "";
        try {
            file = new HandDrafts(version, location).target().name();
        } catch (ProblemException none) {
            obstacle = none.problems().get(0).message();
        }
        return new HandState(
                file,
                obstacle,
                Iterables.getLast(HandDrafts.subjects(version.world(), location.id(), HandEdit.Kind.NAME), null),
                pins.stream().distinct().toList(),
                version.catalog().templates().stream()
                        .filter(each -> each.kinds().contains(location.cell().kind()) && !pins.contains(each.id()))
                        .map(FeatureTemplate::id)
                        .toList(),
                version.world().byHand().stream()
                        .filter(edit -> !edit.fits() && edit.place().equals(location.id()))
                        .map(HandEdit::toString)
                        .toList());
    }

    public HandState pin(Spot spot, String template) {
        return change(spot, HandEdit.Kind.PIN, pins -> pins.contains(template), (version, location) -> {
            if (!Known.get(version.catalog().features(), template, "template")
                    .kinds()
                    .contains(location.cell().kind())) {
                throw new ProblemException(template + " cannot stand in " + location.name() + ", which is "
                        + location.cell().kind() + ".");
            }
            return new HandDrafts(version, location).pin(template);
        });
    }

    public HandState unpin(Spot spot, String template) {
        Known.get(pack.landwright().pack().catalog().features(), template, "template");
        return change(
                spot,
                HandEdit.Kind.PIN,
                pins -> !pins.contains(template),
                (version, location) -> new HandDrafts(version, location).unpin(template));
    }

    /** A blank name gives the Location its own again. */
    public HandState name(Spot spot, String typed) {
        String name = typed.strip();
        if (name.length() > LONGEST_NAME
                || name.codePoints()
                        .anyMatch(each ->
                                Character.isISOControl(each) || Character.getType(each) == Character.SURROGATE)) {
            throw new ProblemException("A name is some text on one line, of at most " + LONGEST_NAME + " characters.");
        }
        return change(
                spot,
                HandEdit.Kind.NAME,
                names -> name.equals(Iterables.getLast(names, "")),
                (version, location) -> name.isEmpty()
                        ? new HandDrafts(version, location).unname()
                        : new HandDrafts(version, location).name(name));
    }

    /** {@code done} says of the Location's pins or names whether they are as asked. If they are already, nothing is written. */
    private synchronized HandState change(
            Spot spot,
            HandEdit.Kind kind,
            Predicate<List<String>> done,
            BiFunction<WorldVersion, Location, Draft> drafting) {
        pack.catchUp();
        if (!pack.status().problems().isEmpty()) {
            throw refusal("Mend the pack first.", pack.status().problems());
        }
        WorldVersion version = worlds.current(spot.world);
        if (spot.groundId != null && !spot.groundId.equals(version.groundId())) {
            throw new ProblemException("The map has been cut again since it was shown. Choose the Location again.");
        }
        Location location = version.world().location(spot.location);
        Predicate<World> isDone = world -> done.test(HandDrafts.subjects(world, location.id(), kind));
        if (!isDone.test(version.world())) {
            Draft draft;
            try {
                draft = drafting.apply(version, location);
            } catch (YAMLException unusual) {
                throw new ProblemException(
                        "The studio cannot keep the layout of the file, so make this edit in your editor.");
            }
            if (!isDone.test(tried(version, draft))) {
                throw new ProblemException(
                        "Another line of hand edits would outweigh this, so make it in your editor.");
            }
            draft.write();
            pack.catchUp();
        }
        return state(new Spot(spot.world, location.id(), null));
    }

    /** The world that the draft would make. */
    private static World tried(WorldVersion version, Draft draft) {
        try {
            Engine next = version.landwright().reload(draft.stack());
            if (!Edits.between(version.landwright(), next).stream()
                    .allMatch(edit -> edit.subject().startsWith(HandFile.SECTION))) {
                throw new ProblemException("It would change more of the file than its hand edits.");
            }
            World world = next.generate(version.survey()).world();
            List<HandEdit> lost = lost(world);
            if (lost.size() > lost(version.world()).size()) {
                throw new ProblemException(lost.stream()
                        .filter(edit -> !version.world().byHand().contains(edit))
                        .map(edit -> Problem.of(edit.toString()))
                        .toList());
            }
            return world;
        } catch (ProblemException fault) {
            throw refusal(
                    "This edit would break the pack, so " + draft.file().name() + " is left as it was.",
                    fault.problems());
        }
    }

    /** The edits that cannot be applied. */
    private static List<HandEdit> lost(World world) {
        return world.byHand().stream()
                .filter(edit -> !edit.fits() && edit.locationIds().isEmpty())
                .toList();
    }

    private static ProblemException refusal(String message, List<Problem> reasons) {
        return new ProblemException(
                Stream.concat(Stream.of(Problem.of(message)), reasons.stream()).toList());
    }
}
