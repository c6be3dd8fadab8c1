package dev.landwright.player;

import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.play.Stage;
import dev.landwright.play.Event;
import java.util.ArrayList;
import java.util.List;

/** Events in words. */
public final class EventText {
    private static final int MOST_NAMED = 6;

    private EventText() {}

    /** A line for each, but that holdings share one, as do newly sighted Locations. */
    public static List<String> lines(List<Event> events) {
        List<String> lines = new ArrayList<>();
        List<String> holdings = new ArrayList<>();
        List<String> sighted = new ArrayList<>();
        for (Event event : events) {
            if (event instanceof Event.HoldingChanged change) {
                holdings.add(change.name() + " " + PromptText.signed(change.amount()) + " ("
                        + PromptText.number(change.total()) + ")");
            } else if (event instanceof Event.KnowledgeRaised raised
                    && raised.to().equals(Knowledge.SIGHTED)) {
                sighted.add(raised.name());
            } else {
                lines.add(event instanceof Event.FeatureChanged change ? ofFeature(change) : of(event));
            }
        }
        if (!sighted.isEmpty()) {
            lines.add("You sight "
                    + (sighted.size() > MOST_NAMED ? sighted.size() + " more Locations" : String.join(", ", sighted))
                    + ".");
        }
        if (!holdings.isEmpty()) {
            lines.add(String.join(", ", holdings));
        }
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
        if (event instanceof Event.Designated use) {
            return "The land is designated: " + use.name() + ".";
        }
        return event instanceof Event.Arrived arrived
                ? "You reach " + arrived.name() + "."
                : "The Core is founded in " + ((Event.Founded) event).name() + ".";
    }
}
