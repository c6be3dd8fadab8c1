package dev.landwright.world.assembly;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.landwright.location.Cell;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.HandLine;
import dev.landwright.pack.catalog.HandSheet;
import dev.landwright.pack.catalog.Scope;
import dev.landwright.placement.Feature;
import dev.landwright.placement.HandEdit;
import dev.landwright.placement.Start;
import dev.landwright.placement.Zone;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Pins;
import dev.landwright.placement.select.Placement;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads the lines that were written for one world from top to bottom, into ground and pins. Not thread-safe. */
final class HandWork {
    /** Each costs a placement of the whole world. */
    private static final int MOST_DRAFTS = 20;

    private final Catalog catalog;
    private final Gazetteer gazetteer;
    private final HandGround ground;
    private final List<HandEdit> edits = new ArrayList<>();
    private final KeptFeatures kept = new KeptFeatures();
    private final Map<String, Discovery> discoveries = new HashMap<>();
    private List<Zone> keptZones = List.of();
    private int roll;
    private int drafts;
    /** The world of the lines so far; null if one has changed it since. */
    private @Nullable Placement draft;

    HandWork(Catalog catalog, Gazetteer gazetteer, HandGround ground) {
        this.catalog = catalog;
        this.gazetteer = gazetteer;
        this.ground = ground;
    }

    /** The lines for a world. A note names the sheets that are for others. */
    static List<HandLine> linesFor(Catalog catalog, String map, long seed, List<String> notes) {
        List<HandSheet> sheets = HandSheet.inOrder(catalog);
        List<String> others = sheets.stream()
                .filter(sheet -> !sheet.isFor(map, seed) && !sheet.edits().isEmpty())
                .map(sheet -> sheet.id() + " is for " + sheet.worlds())
                .toList();
        if (!others.isEmpty()) {
            notes.add("By hand, but not in this world: " + Words.firstFew(others, 3) + ".");
        }
        return sheets.stream()
                .filter(sheet -> sheet.isFor(map, seed))
                .flatMap(sheet -> sheet.edits().stream())
                .toList();
    }

    /** {@code place} makes the world of some pins, on the ground as it then is. */
    Pins read(List<HandLine> lines, Function<Pins, Placement> place) {
        for (HandLine line : lines) {
            if (line.roll() != null) {
                roll = line.roll();
                add(HandEdit.Kind.ROLL, new Gazetteer.Found(Scope.WORLD, "", "", List.of(), ""), "", roll, List.of());
                continue;
            }
            Gazetteer.Found found = gazetteer.find(
                    line,
                    kind -> (kind.isLand() || !line.start())
                            && line.pin().stream()
                                    .allMatch(template ->
                                            catalog.template(template).kinds().contains(kind)));
            setGround(line, found);
            line.forbid().forEach(template -> forbid(template, found));
            line.pin().forEach(template -> pin(catalog.template(template), line.discovery(), found));
            if (line.start()) {
                start(found);
            }
            if (line.keep()) {
                keep(found, line, place);
            }
        }
        return pins();
    }

    private Pins pins() {
        List<HandEdit> standing = edits.stream()
                .map(edit -> edit.kind() != HandEdit.Kind.KEEP
                        ? edit
                        : new HandEdit(
                                edit.kind(),
                                edit.place(),
                                "",
                                edit.number(),
                                edit.locationIds(),
                                edit.featureIds().stream().filter(kept::has).toList(),
                                edit.misfit()))
                .toList();
        return new Pins(standing, kept.all(), discoveries, keptZones);
    }

    private void add(
            HandEdit.Kind kind, Gazetteer.Found found, String subject, double number, List<String> featureIds) {
        edits.add(new HandEdit(
                kind,
                found.title(),
                subject,
                number,
                Lists.transform(found.cells(), Cell::id),
                found.cells().isEmpty() ? List.of() : featureIds,
                found.fault()));
        if (kind != HandEdit.Kind.KEEP) {
            draft = null;
        }
    }

    private void setGround(HandLine line, Gazetteer.Found found) {
        String name = line.name();
        if (name != null) {
            ground.name(found.scope(), found.id(), name);
            gazetteer.call(found, name);
            add(HandEdit.Kind.NAME, found, name, 0, List.of());
        }
        String derivedClass = line.derivedClass();
        if (derivedClass != null) {
            found.cells().forEach(cell -> ground.classify(cell, derivedClass));
            add(HandEdit.Kind.CLASS, found, derivedClass, 0, List.of());
        }
        new TreeMap<>(line.facts()).forEach((fact, value) -> {
            Gazetteer.Found fit =
                    only(found, requireNonNull(catalog.facts().get(fact)).on()::includes);
            fit.cells().forEach(cell -> ground.set(cell, fact, value));
            add(HandEdit.Kind.FACT, fit, fact, Numbers.stored(value), List.of());
        });
    }

    private void forbid(String template, Gazetteer.Found found) {
        Set<String> here = Set.copyOf(Lists.transform(found.cells(), Cell::id));

        kept.remove(feature -> feature.templateId().equals(template) && here.contains(feature.locationId()));
        add(HandEdit.Kind.FORBID, found, template, 0, List.of());
    }

    private void pin(FeatureTemplate template, @Nullable Discovery discovery, Gazetteer.Found found) {
        Gazetteer.Found fit = only(single(found), template.kinds()::contains);
        String id = Feature.idOf(template.id(), fit.id(), 1);
        if (discovery != null && !fit.cells().isEmpty()) {
            discoveries.put(id, discovery);
            kept.remove(feature -> feature.id().equals(id));
        }
        add(HandEdit.Kind.PIN, fit, template.id(), 0, List.of(id));
    }

    private void start(Gazetteer.Found found) {
        Gazetteer.Found fit = only(single(found), LocationKind::isLand);
        if (!fit.cells().isEmpty()) {
            kept.remove(feature -> feature.origin().anchorId().isEmpty()
                    && !feature.origin().reservation().isEmpty());
        }
        add(HandEdit.Kind.START, fit, "", 0, List.of());
    }

    private void keep(Gazetteer.Found found, HandLine line, Function<Pins, Placement> place) {
        if (found.cells().isEmpty()) {
            add(HandEdit.Kind.KEEP, found, "", roll, List.of());
            return;
        }
        if (draft == null && ++drafts > MOST_DRAFTS) {
            throw new ProblemException(line.position()
                    .problem("This is past the limit of " + MOST_DRAFTS
                            + " times that one world may be changed and kept again."));
        }
        Placement world = draft == null ? place.apply(pins()) : draft;
        Set<String> here = Set.copyOf(Lists.transform(found.cells(), Cell::id));
        List<String> ids =
                kept.add(world.features(), Board.of(world.features(), catalog, gazetteer.topology(), pins()), here);
        keptZones = world.zones();
        List<String> starts = Lists.transform(world.starts(), Start::locationId);
        for (String start : starts.subList(pins().starts(starts.size()).size(), starts.size())) {
            edits.add(new HandEdit(HandEdit.Kind.START, start, HandEdit.KEPT, roll, List.of(start), List.of(), ""));
        }
        add(HandEdit.Kind.KEEP, found, "", roll, ids);
        draft = world;
    }

    private static Gazetteer.Found single(Gazetteer.Found found) {
        return found.scope() == Scope.LOCATION
                ? found
                : new Gazetteer.Found(found.scope(), found.id(), found.title(), List.of(), "Name one Location in it.");
    }

    /** The part of a place that is of the right kind. */
    private static Gazetteer.Found only(Gazetteer.Found found, Predicate<LocationKind> fits) {
        List<Cell> cells =
                found.cells().stream().filter(cell -> fits.test(cell.kind())).toList();
        String fault = cells.isEmpty() && !found.cells().isEmpty()
                ? "That is " + found.cells().get(0).kind() + "."
                : found.fault();
        return new Gazetteer.Found(found.scope(), found.id(), found.title(), cells, fault);
    }
}
