package dev.landwright.player;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.play.Stage;
import dev.landwright.play.Event;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Events in words. */
public final class EventText {
    private static final int MOST_NAMED = 6;

    private EventText() {}

    /** A line for each, but that holdings share one, as do newly sighted Locations and the repeats of a trigger. */
    public static List<String> lines(List<Event> events) {
        List<String> lines = new ArrayList<>();
        Map<String, Event.HoldingChanged> changes = new LinkedHashMap<>();
        Map<String, Double> cut = new LinkedHashMap<>();
        Multiset<String> triggers = HashMultiset.create();
        List<String> sighted = new ArrayList<>();
 List<String> endings = new ArrayList<>();
        for (Event event : events) {
            if (event instanceof Event.HoldingChanged change) {
                changes.merge(
                        change.characterId() + " " + change.holding(),
                        change,
                        (first, last) -> new Event.HoldingChanged(
                                last.holding(),
                                last.name(),
                                first.amount() + last.amount(),
                                last.total(),
                                last.characterId()));
            } else if (event instanceof Event.CutOff lost) {
                cut.merge(lost.name(), lost.amount(), Double::sum);
            } else if (event instanceof Event.Triggered fired) {
                String line = fired.name()
                        + (fired.handle().isEmpty()
                                ? ""
                                : ": " + fired.label() + " [" + fired.handle() + " in " + fired.locationId() + "]");
                if (triggers.add(line, 1) == 0) {
                    lines.add(line);
                }
            } else if (event instanceof Event.Ended) {
 endings.add(of(event));
 } else if (event instanceof Event.KnowledgeRaised raised && raised.to().equals(Knowledge.SIGHTED)) {
                sighted.add(raised.name());
            } else {
                lines.add(event instanceof Event.FeatureChanged change ? ofFeature(change) : of(event));
            }
        }
        lines.replaceAll(line -> triggers.count(line) > 1 ? line + ", " + triggers.count(line) + " times" : line);
        if (!sighted.isEmpty()) {
            lines.add("You sight "
                    + (sighted.size() > MOST_NAMED ? sighted.size() + " more Locations" : String.join(", ", sighted))
                    + ".");
        }
        List<String> holdings = Stream.concat(
                        changes.values().stream()
                                .map(change -> change.name() + " " + PromptText.signed(change.amount()) + " ("
                                        + PromptText.number(change.total()) + ")"),
                        cut.entrySet().stream()
                                .map(lost -> PromptText.number(Math.abs(lost.getValue())) + " " + lost.getKey()
                                        + (lost.getValue() > 0 ? " over the limit" : " short")))
                .toList();
        if (!holdings.isEmpty()) {
            lines.add(String.join(", ", holdings));
        }
        lines.addAll(endings);
 return lines;
    }

    private static String ofFeature(Event.FeatureChanged change) {
        return (change.to() == Stage.HINTED ? "You notice" : change.to().toString() + ":") + " " + change.label() + " ["
                + change.handle() + " in " + change.locationId() + "]";
    }

    private static String of(Event event) {
        if (event instanceof Event.Progressed work) {
            return work.name() + ": " + (int) work.percent() + "% done.";
        }
        if (event instanceof Event.Completed work) {
            return work.name() + ": done.";
        }
        if (event instanceof Event.KnowledgeRaised raised) {
            return raised.name() + " is now " + raised.to() + ".";
        }
        if (event instanceof Event.SiteChanged site) {
            return "Site: " + site.name() + " is now " + site.to() + ".";
        }
        if (event instanceof Event.Escalated worse) {
            return "Left alone, " + worse.fromLabel() + " has become " + worse.toLabel() + " [" + worse.handle()
                    + " in " + worse.locationId() + "]";
        }
        if (event instanceof Event.FactChanged fact) {
            return fact.fact() + " goes from " + PromptText.number(fact.from()) + " to " + PromptText.number(fact.to())
                    + ".";
        }
        if (event instanceof Event.ControlGained gained) {
            return "Your hold on " + gained.name() + ": " + gained.control() + ".";
        }
        if (event instanceof Event.ControlLost lost) {
            return "You no longer hold " + lost.name() + ".";
        }
        if (event instanceof Event.FeatureGone gone) {
            return "Gone: " + gone.label() + " [" + gone.handle() + " in " + gone.locationId() + "]";
        }
        if (event instanceof Event.ChainAdvanced chain) {
            return chain.name() + ": step " + chain.stepsDone() + " of " + chain.steps() + " is done.";
        }
        if (event instanceof Event.Ended end) {
            return (end.won() ? "You have won: " : "You have lost: ") + end.name() + ".";
        }
        if (event instanceof Event.Designated use) {
            return "The land is designated: " + use.name() + ".";
        }
        return event instanceof Event.Arrived arrived
                ? "You reach " + arrived.name() + "."
                : "The Core is founded in " + ((Event.Founded) event).name() + ".";
    }
}
