package dev.landwright.studio;

import com.google.common.collect.Lists;
import dev.landwright.diff.Edit;
import dev.landwright.diff.WorldDiff;
import dev.landwright.language.TextKind;
import dev.landwright.language.text.Translation;
import dev.landwright.location.Division;
import dev.landwright.map.MapParts;
import dev.landwright.map.Whole;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.placement.Fairness;
import dev.landwright.placement.Start;
import dev.landwright.placement.Zone;
import dev.landwright.problem.Problem;
import dev.landwright.studio.live.LastSave;
import dev.landwright.studio.live.WorldVersion;
import dev.landwright.studio.live.Worlds;
import dev.landwright.wording.Numbers;
import dev.landwright.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that the author's map draws on the {@link MapShapes}, which is all that a save may change.
 *
 * @param seed as text, since a script's numbers cannot hold every seed
 * @param groundId changes when the shapes do
 * @param problems what keeps the pack of today from making this world, in which case this is the last good one
 * @param changes what the {@code edits} of the last {@code saves} did to this world; null before any
 * @param locations in the order of the shapes, as are the strengths of each stain
 */
record MapContent(
        String seed,
        String groundId,
        boolean hasRelief,
        @Nullable String tiles,
        @Nullable String startLocationId,
        List<Start> starts,
        List<Fairness> fairness,
        List<Problem> problems,
        List<String> notes,
        @Nullable WorldDiff changes,
        List<Edit> edits,
        int saves,
        PackLegend legend,
        List<Division> regions,
        List<Division> areas,
        List<Division> provinces,
        List<Zone> zones,
        List<Stain> stains,
        List<Labels> locations,
        List<Marker> features,
        List<Joined> wholes) {

    record Labels(String name, String derivedClass, List<String> tags, String provinceId) {}

    record Marker(String templateId, String locationId, List<Integer> at) {}

    /** A cluster, a line or a trail, with the two ends of each of its links. */
    record Joined(String templateId, String form, String colour, List<List<Integer>> links) {}

    record Stain(String id, String name, String colour, List<Double> strengths) {}

    static MapContent of(Worlds.LastGood last, Translation words) {
        WorldVersion version = last.version();
        LastSave save = last.lastSave();
        World world = version.world();
        double unit = MapShapes.metresPerUnit(world);
        return new MapContent(
                String.valueOf(world.seed()),
                version.groundId(),
                version.generation().terrain().isPresent(),
                Objects.toString(world.layout().tiles(), null),
                world.startLocationId(),
                world.starts(),
                Fairness.of(world.starts()),
                last.problems(),
                Stream.concat(
                                world.notes().stream(),
                                world.shortfalls().stream().map(Object::toString))
                        .toList(),
                save == null ? null : save.changes(),
                save == null ? List.of() : save.edits(),
                save == null ? 0 : save.saves(),
                PackLegend.of(version.catalog(), words),
                named(world.regions(), words),
                named(world.areas(), words),
                named(world.provinces(), words),
                world.zones(),
                stainsOf(world, version.catalog(), words),
                Lists.transform(
                        world.locations(),
                        each -> new Labels(
                                words.place(each.name()),
                                each.derivedClass(),
                                each.tags(),
                                each.cell().provinceId())),
                Lists.transform(
                        world.features(),
                        each -> new Marker(
                                each.templateId(), each.locationId(), MapShapes.inUnits(List.of(each.point()), unit))),
                Lists.transform(
                        Whole.allOf(world, version.catalog()),
                        each -> new Joined(
                                each.templateId(),
                                each.form().name().toLowerCase(Locale.ROOT),
                                each.colour(),
                                Lists.transform(
                                        each.links(),
                                        link -> MapShapes.inUnits(List.of(link.from(), link.to()), unit)))));
    }

    private static List<Division> named(List<Division> divisions, Translation words) {
        return Lists.transform(
                divisions, each -> new Division(each.id(), words.place(each.name()), each.parentId(), each.sourceId()));
    }

    private static List<Stain> stainsOf(World world, Catalog catalog, Translation words) {
        List<Stain> stains = new ArrayList<>();
        MapParts.stains(world, catalog)
                .forEach((stain, strengths) -> stains.add(new Stain(
                        stain.id(),
                        words.text(TextKind.MAP, stain.name()),
                        stain.colour(),
                        Arrays.stream(strengths).mapToObj(Numbers::stored).toList())));
        return stains;
    }
}
