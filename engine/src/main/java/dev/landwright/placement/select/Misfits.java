package dev.landwright.placement.select;

import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.Reservation;
import dev.landwright.pack.catalog.Span;
import dev.landwright.pack.catalog.StoryProfile;
import dev.landwright.placement.HandEdit;
import dev.landwright.placement.story.Reservations;
import dev.landwright.placement.story.StartConditions;
import dev.landwright.placement.story.StartScores;
import dev.landwright.rules.RuleSet;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Gathers which of the pack's own demands a pin or a hand-set start stands against. For one placement. */
final class Misfits {
    private static final String AND = ", and ";

    private final Board board;
    private final ListMultimap<String, String> faults = ArrayListMultimap.create();

    Misfits(Board board) {
        this.board = board;
    }

    /** How many demands the start fails. */
    static int ofStartIn(Placement placement) {
        return placement.byHand().stream()
                .filter(edit -> edit.kind() == HandEdit.Kind.START
                        && !edit.locationIds().isEmpty()
                        && !edit.fits())
                .mapToInt(edit -> Splitter.on(AND).splitToList(edit.misfit()).size())
                .sum();
    }

    private void add(Placed pin, String fault) {
        faults.put(pin.id(), fault);
    }

    /** The edits with their misfits, once the story stands. */
    List<HandEdit> marked(Reservations story, RuleSet startRules, StartScores starts) {
        Pins pins = board.pins();
        Board earlier = new Board(board.topology()).using(board::dataOf).startingAt(starts.locations());
        for (Placed feature : board.all()) {
            if (pins.isPinned(feature.id())) {
                judge(feature, earlier, story);
            }
            if (pins.holds(feature.id())) {
                earlier.add(feature);
            }
        }
        return pins.edits().stream()
                .map(edit -> {
                    if (edit.kind() == HandEdit.Kind.PIN && !edit.featureIds().isEmpty()) {
                        return saying(edit, faults.get(edit.featureIds().get(0)));
                    }
                    int start = pins.starts(starts.locations().length).indexOf(edit);
                    return start < 0 ? edit : saying(edit, ofStart(story, startRules, starts, start));
                })
                .toList();
    }

    private void judge(Placed pin, Board earlier, Reservations story) {
        FeatureTemplate template = pin.template();
        Scene scene = story.scene();
        String wholeId = pin.origin().wholeId();
        if (template.placedBy() != PlacedBy.HAND && !scene.gates().isOpen(template.id(), pin.location())) {
            add(pin, "its gate is closed");
        }
        earlier.nearest(
                        template,
                        pin.location(),
                        scene.catalog().limitsOf(template).minSpacing(),
                        wholeId)
                .ifPresent(near -> add(pin, near.feature().id() + " is within its minSpacing"));
        story.conflicts()
                .against(template, pin.location(), wholeId, earlier, scene::place)
                .forEach(conflict -> add(pin, "it conflicts with " + conflict.featureId()));
        if (pin.origin().anchorId().isEmpty()) {
            Span span = template.span();
            if (span != null && board.partsOf(pin).size() < span.size().least()) {
                add(pin, "it has no room to grow to its size");
            }
            new TreeMap<>(template.clues())
                    .values().stream()
                            .filter(slot -> slot.trail() > 1
                                    ? board.whole(pin.id()).stream()
                                            .noneMatch(clue ->
                                                    clue.origin().reservation().equals(slot.id()))
                                    : !story.isFilled(slot, pin.location()))
                            .forEach(slot -> add(pin, unfilled(slot)));
        }
    }

    private List<String> ofStart(Reservations story, RuleSet rules, StartScores starts, int place) {
        StoryProfile.Start start = story.scene().catalog().story().start();
        int location = starts.locations()[place];
        List<String> found = new ArrayList<>();
        if (start != null) {
            StartConditions.unmet(start, rules, location, board, story.scene()::place)
                    .forEach(condition -> found.add("it fails the condition \"" + condition + "\""));
            new TreeMap<>(start.reserves())
                    .values().stream()
                            .filter(slot -> !story.isFilled(slot, location))
                            .forEach(slot -> found.add(unfilled(slot)));
        }
        starts.excuseOf(place).ifPresent(deficit -> found.add("it " + deficit));
        starts.tooNear(place, start == null ? 0 : start.minSpacing())
                .forEach(other -> found.add("the start " + other + " is within its minSpacing"));
        return found;
    }

    private static String unfilled(Reservation slot) {
        return "nothing fills its slot \"" + slot.id() + "\"";
    }

    private static HandEdit saying(HandEdit edit, List<String> found) {
        String misfit = found.isEmpty() ? "" : "It stands, but " + String.join(AND, found) + ".";
        return new HandEdit(
                edit.kind(),
                edit.place(),
                edit.subject(),
                edit.number(),
                edit.locationIds(),
                edit.featureIds(),
                misfit);
    }
}
