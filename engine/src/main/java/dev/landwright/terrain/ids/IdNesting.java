package dev.landwright.terrain.ids;

import static java.util.Objects.requireNonNull;

import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Problems;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.derive.MapWording;
import dev.landwright.terrain.derive.Supplied;
import dev.landwright.terrain.raster.Raster;
import dev.landwright.terrain.raster.Resampler;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Suggestions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Brings the supplied ids of every level onto the grid, and makes each level nest in those above it. */
public final class IdNesting {
    /** The share of an id that may stray into another parent, as a border drawn twice does. */
    private static final double STRAY_SHARE = 0.25;

    private final Supplied supplied;
    private final Problems problems;
    private final List<String> notes;
    private final Map<Level, IdTexture> levels = new EnumMap<>(Level.class);

    private IdNesting(Supplied supplied, Problems problems, List<String> notes) {
        this.supplied = supplied;
        this.problems = problems;
        this.notes = notes;
    }

    /** Definitions come sorted by id. If this adds a problem, the result is not fit for use. */
    public static Map<Level, IdTexture> align(Supplied supplied, Problems problems, List<String> notes) {
        IdNesting nesting = new IdNesting(supplied, problems, notes);
        Stream.of(Level.values()).forEach(nesting::add);
        return nesting.levels;
    }

    private void add(Level level) {
        IdTexture drawn = supplied.data().ids().get(level);
        Level below = level.below();
        IdTexture children = below == null ? null : levels.get(below);
        List<Definition> listed = supplied.data().definitions().getOrDefault(level, List.of());
        if (drawn != null && !listed.isEmpty()) {
            fault("The " + level.title() + "s are defined twice: in their id texture and apart from it.");
        }
        IdTexture texture = drawn != null ? resampled(level, drawn.sorted()) : blank(listed, children);
        if (texture.definitions().isEmpty()) {
            return;
        }
        for (Level lower : List.copyOf(levels.keySet())) {
            texture = nest(lower, level, texture, drawn != null);
        }
        checkDefinitions(level, texture, drawn);
        levels.put(level, texture);
    }

    /** A level that is known only from a list, or only as the parents of the level below. */
    private IdTexture blank(List<Definition> listed, @Nullable IdTexture children) {
        List<Definition> definitions = !listed.isEmpty() || children == null
                ? listed
                : children.definitions().stream()
                        .flatMap(child -> Stream.ofNullable(child.parent()))
                        .distinct()
                        .map(Definition::of)
                        .toList();
        Raster raster = definitions.isEmpty() ? new Raster(1, 1) : supplied.raster();
        int[] indices = new int[raster.size()];
        Arrays.fill(indices, IdTexture.NONE);
        return new IdTexture(
                raster.width(),
                raster.height(),
                indices,
                definitions.stream().sorted(Definition.BY_ID).toList());
    }

    /** An id that falls between the new texels gets the nearest one that another id can spare. */
    private IdTexture resampled(Level level, IdTexture drawn) {
        Resampler resampler = new Resampler(Raster.of(drawn), supplied.raster());
        int[] indices = resampler.labels(drawn.indices());
        int[] counts = new int[drawn.definitions().size()];
        IntStream.of(indices).filter(index -> index >= 0).forEach(index -> counts[index]++);
        int[] firstPixels = drawn.firstPixels();
        for (int lost = 0; lost < counts.length; lost++) {
            if (counts[lost] == 0 && firstPixels[lost] >= 0) {
                int texel = resampler.texelOf(firstPixels[lost]);
                for (int tries = 0; indices[texel] >= 0 && counts[indices[texel]] < 2; tries++) {
                    if (tries == supplied.grid().width()) {
                        throw new ProblemException("The " + level.title() + "s near "
                                + MapWording.place(firstPixels[lost], drawn.width())
                                + " are too small for so large an image."
                                + " Draw them larger.");
                    }
                    texel = (texel + 1) % indices.length;
                }
                if (indices[texel] >= 0) {
                    counts[indices[texel]]--;
                }
                indices[texel] = lost;
                counts[lost] = 1;
            }
        }
        return new IdTexture(supplied.grid().width(), supplied.grid().height(), indices, drawn.definitions());
    }

    /** Gives each definition on the lower level one parent, and returns the parents with that one painted under the whole of it. */
    private IdTexture nest(Level lower, Level upper, IdTexture parents, boolean drawn) {
        IdTexture children = requireNonNull(levels.get(lower));
        boolean adjacent = lower == upper.below();
        Overlap overlap = new Overlap(children, parents);
        Map<String, Integer> byId = parents.positions();
        List<Definition> placed = new ArrayList<>(children.definitions());
        int[] chosen = new int[placed.size()];
        int straying = 0;
        for (int child = 0; child < chosen.length; child++) {
            Definition definition = placed.get(child);
            String stated = adjacent ? definition.parent() : null;
            String subject = lower.title() + " " + definition.id();
            chosen[child] = stated == null ? overlap.commonest(child) : byId.getOrDefault(stated, IdTexture.NONE);
            if (stated != null && chosen[child] == IdTexture.NONE) {
                fault(subject + " has the parent \"" + stated + "\", which is no " + upper.title() + "."
                        + (byId.size() <= 100 ? Suggestions.hint(stated, byId.keySet()) : ""));
            } else if (chosen[child] != IdTexture.NONE && overlap.shareOutside(child, chosen[child]) > 0) {
                straying++;
                // A border is often drawn straight through a lake, which then goes to one side.
                if (definition.kind() != Ground.LAKE
                        && overlap.shareOutside(child, chosen[child]) > (stated == null ? STRAY_SHARE : 0.5)
                        && overlap.isWiderThan(child, slack(upper))) {
                    int stray = overlap.texelOutside(child, chosen[child]);
                    fault(subject + " has two parents: " + upper.title() + " "
                            + parents.definitions().get(chosen[child]).id()
                            + ", and "
                            + parents.definitions().get(parents.at(stray)).id() + " at " + place(upper, stray)
                            + ". Move the border, or split it in two.");
                }
            }
            if (adjacent && chosen[child] != IdTexture.NONE) {
                placed.set(
                        child,
                        definition.withParent(
                                parents.definitions().get(chosen[child]).id()));
            }
        }
        int[] painted = parents.indices();
        for (int texel = 0; texel < painted.length; texel++) {
            if (children.at(texel) >= 0) {
                painted[texel] = chosen[children.at(texel)];
            }
        }
        if (straying > 0 && drawn) {
            notes.add(upper.title() + " borders were moved to follow " + Numbers.count(straying, lower.title())
                    + " that they cut.");
        }
        levels.put(lower, children.withDefinitions(placed));
        return new IdTexture(parents.width(), parents.height(), painted, parents.definitions());
    }

    /** The texels that one pixel of a level's own texture spans: anything smaller cannot be placed by it. */
    private double slack(Level level) {
        IdTexture drawn = supplied.data().ids().get(level);
        return drawn == null ? 1 : Math.max(1, (double) supplied.grid().width() / drawn.width());
    }

    private String place(Level level, int texel) {
        IdTexture drawn = supplied.data().ids().get(level);
        Raster raster = drawn == null ? supplied.raster() : Raster.of(drawn);
        return MapWording.place(new Resampler(supplied.raster(), raster).texelOf(texel), raster.width());
    }

    private void checkDefinitions(Level level, IdTexture texture, @Nullable IdTexture drawn) {
        int[] firstPixels = texture.firstPixels();
        Set<String> seen = new HashSet<>();
        for (int index = 0; index < firstPixels.length; index++) {
            Definition definition = texture.definitions().get(index);
            String subject = level.title() + " " + definition.id();
            if (definition.id().isBlank()) {
                fault("A " + level.title() + " has an empty id.");
            } else if (!seen.add(definition.id())) {
                fault(subject + " is defined twice.");
            } else if (firstPixels[index] < 0) {
                fault(subject + (drawn == null ? " has no members" : " has no pixels")
                        + ". Give it some, or remove it.");
            } else if (definition.kind() == Ground.VOID) {
                fault(subject + " has the kind void. The kinds are land, sea and lake.");
            }
        }
    }

    private void fault(String message) {
        problems.add(Problem.of(message));
    }
}
