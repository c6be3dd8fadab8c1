package dev.landwright.placement.select;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.Reservation;
import dev.landwright.pack.catalog.StoryProfile;
import dev.landwright.placement.Feature;
import dev.landwright.placement.HandEdit;
import dev.landwright.placement.Score;
import dev.landwright.placement.Zone;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What was set by hand, as placement must heed it. Immutable. */
public final class Pins {
    public static final Pins NONE = new Pins(List.of(), List.of(), Map.of(), List.of());

    private final List<HandEdit> edits;
    private final Map<String, Feature> kept;
    private final Map<String, Discovery> discoveries;
    private final List<Zone> keptZones;
    private final Map<String, HandEdit> pinned = new LinkedHashMap<>();
    private final ListMultimap<String, HandEdit> bars = ArrayListMultimap.create();
    private final boolean keepsStory;

    /** {@code discoveries} are by Feature id, for the pins that state one. */
    public Pins(
            List<HandEdit> edits, Collection<Feature> kept, Map<String, Discovery> discoveries, List<Zone> keptZones) {
        this.edits = List.copyOf(edits);
        this.kept = Maps.uniqueIndex(kept, Feature::id);
        this.discoveries = Map.copyOf(discoveries);
        this.keptZones = keptZones;
        made(HandEdit.Kind.PIN).forEach(pin -> pin.featureIds().forEach(id -> pinned.putIfAbsent(id, pin)));
        Stream.concat(made(HandEdit.Kind.FORBID), made(HandEdit.Kind.KEEP))
                .forEach(bar -> bar.locationIds().forEach(id -> bars.put(id, bar)));
        keepsStory = made(HandEdit.Kind.KEEP).findAny().isPresent();
    }

    /** Those of a finished world, without the templates that the catalog has lost since. */
    public static Pins of(List<HandEdit> edits, List<Feature> features, List<Zone> zones, Catalog catalog) {
        Set<String> keptIds = edits.stream()
                .filter(edit -> edit.kind() == HandEdit.Kind.KEEP)
                .flatMap(edit -> edit.featureIds().stream())
                .collect(toSet());
        Map<String, Discovery> discoveries = new HashMap<>();
        Map<String, Feature> kept = new LinkedHashMap<>();
        for (Feature feature : edits.isEmpty() ? List.<Feature>of() : features) {
            discoveries.put(feature.id(), feature.discovery());
            if (keptIds.contains(feature.id()) && catalog.features().containsKey(feature.templateId())) {
                kept.put(feature.id(), feature);
            }
        }
        return new Pins(
                edits.stream()
                        .filter(edit -> edit.kind() != HandEdit.Kind.PIN
                                || catalog.features().containsKey(edit.subject()))
                        .toList(),
                kept.values(),
                discoveries,
                zones);
    }

    private Stream<HandEdit> made(HandEdit.Kind kind) {
        return edits.stream()
                .filter(edit -> edit.kind() == kind && !edit.locationIds().isEmpty());
    }

    public List<HandEdit> edits() {
        return edits;
    }

    /** The edits that set the first starts of a world that has so many: the last that were written, in their order. */
    public List<HandEdit> starts(int count) {
        Set<List<String>> seen = new HashSet<>();
        return Lists.reverse(Lists.reverse(made(HandEdit.Kind.START).toList()).stream()
                .filter(edit -> seen.add(edit.locationIds()))
                .limit(count)
                .toList());
    }

    /** Their indices. The pack chooses the rest. */
    public int[] startsIn(Topology topology, int count) {
        return starts(count).stream()
                .mapToInt(edit -> topology.indexOf(edit.locationIds().get(0)))
                .toArray();
    }

    /** Whether the Feature is pinned or kept, and so stands whatever the rules say. */
    public boolean holds(String featureId) {
        return isPinned(featureId) || kept.containsKey(featureId);
    }

    public boolean isPinned(String featureId) {
        return pinned.containsKey(featureId);
    }

    public Optional<Feature> kept(String featureId) {
        return Optional.ofNullable(kept.get(featureId));
    }

    /** Empty unless a place is kept. Its facts follow from the zones and the sources, so those all stay with it. */
    Optional<List<Zone>> keptZones() {
        return keepsStory ? Optional.of(keptZones) : Optional.empty();
    }

    /** Whether a start is set there by hand, and reported as not fitting. */
    public boolean excusesStartAt(String locationId) {
        return made(HandEdit.Kind.START)
                .anyMatch(edit -> !edit.fits() && edit.locationIds().contains(locationId));
    }

    /** A sentence, or null if the template may be placed there. What is kept bars only what {@code competes} in a queue, with its parts and clues. */
    public @Nullable String whyBarred(FeatureTemplate template, String locationId, boolean competes) {
        for (HandEdit bar : bars.isEmpty() ? List.<HandEdit>of() : bars.get(locationId)) {
            if (bar.kind() == HandEdit.Kind.KEEP ? competes : bar.subject().equals(template.id())) {
                return bar.toString();
            }
        }
        return competes && keepsStory && template.placedBy() == PlacedBy.SOURCE
                ? "A place is kept, so the sources stay where they were."
                : null;
    }

    /** Before all else. A pin's score is not known yet: {@link #settle} gives it. */
    void layOn(Board board, Catalog catalog) {
        kept.values().forEach(feature -> board.add(feature, catalog));
        pinned.forEach((id, pin) -> {
            FeatureTemplate template = catalog.template(pin.subject());
            PlacedBy step = template.placedBy() == PlacedBy.SOURCE ? PlacedBy.SOURCE : PlacedBy.HAND;
            if (!kept.containsKey(id)) {
                board.add(
                        template,
                        board.topology().indexOf(pin.locationIds().get(0)),
                        discoveries.getOrDefault(id, template.defaultDiscoveryState()),
                        new Feature.Origin(step, "", "", new Score(1, 0, 1, 1, 1, 1, 1)));
            }
        });
    }

    /** Grows the pins of one step into their clusters and lines. One that stops short stands alone. */
    void grow(Board board, PlacedBy step, Spans spans) {
        for (Placed pin : List.copyOf(board.all())) {
            int before = board.all().size();
            if (pin.origin().step() == step
                    && isPinned(pin.id())
                    && !kept.containsKey(pin.id())
                    && spans.grow(pin).isPresent()) {
                board.keepFirst(before);
            }
        }
    }

    /** Scores the pins. One that fills a slot of the start takes the slot's name, by which play finds it. */
    void settle(Board board, Scene scene, int[] starts) {
        Map<String, String> slots = new HashMap<>();
        StoryProfile.Start story = scene.catalog().story().start();
        for (Reservation slot :
                story == null || pinned.isEmpty() ? List.<Reservation>of() : new TreeMap<>(story.reserves()).values()) {
            for (int start : starts) {
                List<Placed> filling = board.within(start, slot.within()).stream()
                        .map(Board.Near::feature)
                        .filter(feature -> slot.accepts(feature.template().id(), feature.discovery()))
                        .toList();
                if (filling.stream()
                        .noneMatch(feature -> feature.origin().reservation().equals(slot.id()))) {
                    filling.stream()
                            .filter(feature -> feature.origin().anchorId().isEmpty())
                            .findFirst()
                            .ifPresent(feature -> slots.putIfAbsent(feature.id(), slot.id()));
                }
            }
        }
        for (Placed old : List.copyOf(board.all())) {
            if (holds(old.id()) && (!kept.containsKey(old.id()) || slots.containsKey(old.id()))) {
                board.replace(
                        old,
                        new Feature.Origin(
                                old.origin().step(),
                                slots.getOrDefault(old.id(), ""),
                                "",
                                scene.candidate(old.template(), old.location())
                                        .score()
                                        .stored(),
                                old.origin().wholeId()));
            }
        }
    }
}
