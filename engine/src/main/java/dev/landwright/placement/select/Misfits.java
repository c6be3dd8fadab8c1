package dev.landwright.placement.select;

import dev.landwright.wording.Numbers;
import java.util.function.Predicate;
import com.google.common.base.Splitter;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.Reservation;
import dev.landwright.pack.catalog.StoryProfile;
import dev.landwright.placement.HandEdit;
import dev.landwright.placement.story.Reservations;
import dev.landwright.placement.story.StartConditions;
import dev.landwright.rules.RuleSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
/** Says which of the pack's own demands a pin or a hand-set start stands against. */
record Misfits(Scene scene, Board board, Conflicts conflicts, RuleSet startRules) {
    private static final String AND = ", and ";

    /** How many demands the start fails. */
    static int ofStartIn(Placement placement) {
        return placement.byHand().stream()
                .filter(edit -> edit.kind() == HandEdit.Kind.START && !edit.locationIds().isEmpty() && !edit.fits())
                .mapToInt(edit -> Splitter.on(AND).splitToList(edit.misfit()).size())
                .sum();
    }

    List<HandEdit> marked() {
        Pins pins = board.pins();
        Board fixed = new Board(board.topology()).using(board::dataOf);
        Map<String, List<String>> ofFeature = new HashMap<>();
        for (Placed feature : board.all()) {
            if (pins.holds(feature.id())) {
                ofFeature.put(feature.id(), pins.isPinned(feature.id()) ? of(feature, fixed) : List.of());
                fixed.add(feature);
            }
        }
        return pins.edits().stream()
                .map(edit -> {
                    if (edit.kind() == HandEdit.Kind.PIN && !edit.featureIds().isEmpty()) {
                        return saying(edit, ofFeature.getOrDefault(edit.featureIds().get(0), List.of()));
                    }
                    return pins.start().equals(Optional.of(edit)) ? saying(edit, ofStart()) : edit;
                })
                .toList();
    }

    

    private List<String> of(Placed feature, Board earlier) {
        FeatureTemplate template = feature.template();
        List<String> faults = new ArrayList<>();
        if (template.placedBy() != PlacedBy.HAND && !scene.gates().isOpen(template.id(), feature.location())) {
            faults.add("its gate is closed");
        }
        earlier.nearest(template, feature.location(), scene.catalog().limitsOf(template).minSpacing(), feature.origin().wholeId())
                .ifPresent(near -> faults.add(near.feature().id() + " is within its minSpacing"));
        conflicts.against(template, feature.location(), feature.origin().wholeId(), earlier, scene::place)
                .forEach(conflict -> faults.add("it conflicts with " + conflict.featureId()));
        if (feature.origin().anchorId().isEmpty()) {
            int parts = board.partsOf(feature).size();
            if (template.span() != null && parts < template.span().size().least()) {
                faults.add("it covers only " + Numbers.count(parts, "Location"));
            }
            faults.addAll(unfilled(template.clues(), slot -> Reservations.isFilled(slot, feature, board)));
        }
        return faults;
    }

    private List<String> ofStart() {
        StoryProfile.Start start = scene.catalog().story().start();
        int location = board.pins().startIn(board.topology());
        List<String> faults = new ArrayList<>();
        if (start != null) {
            StartConditions.unmet(start, startRules, location, board, scene::place)
                    .forEach(condition -> faults.add("it fails the condition \"" + condition + "\""));
            faults.addAll(unfilled(start.reserves(), slot -> Reservations.isFilled(slot, location, board)));
        }
        return faults;
    }

    private List<String> unfilled(Map<String, Reservation> slots, Predicate<Reservation> filled) {
        return new TreeMap<>(slots).values().stream()
                .filter(filled.negate())
                .map(slot -> "nothing fills its slot \"" + slot.id() + "\"")
                .toList();
    }

    private static HandEdit saying(HandEdit edit, List<String> faults) {
        String misfit = faults.isEmpty() ? "" : "It stands, but " + String.join(AND, faults) + ".";
        return new HandEdit(edit.kind(), edit.place(), edit.subject(), edit.number(), edit.locationIds(), edit.featureIds(), misfit);
    }
}
