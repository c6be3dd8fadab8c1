package dev.landwright.player;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.landwright.language.TextKind;
import dev.landwright.language.text.Translation;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.play.Stage;
import dev.landwright.play.Event;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Events in words.
 *
 * @param placeNames by Location id. A Feature in any other place is given with its handle and that id, as the prompt takes them.
 */
public record EventText(Translation words, Map<String, String> placeNames) {
    private static final int MOST_NAMED = 6;

    public EventText(Translation words) {
        this(words, Map.of());
    }

    /** A line for each, but that holdings share one, as do newly sighted Locations and the repeats of a trigger. */
    public List<String> lines(List<Event> events) {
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
                                : ": " + located(fired.label(), fired.handle(), fired.locationId()));
                if (triggers.add(line, 1) == 0) {
                    lines.add(line);
                }
            } else if (event instanceof Event.Ended) {
                endings.add(of(event));
            } else if (event instanceof Event.KnowledgeRaised raised
                    && raised.to().equals(Knowledge.SIGHTED)) {
                sighted.add(raised.name());
            } else {
                lines.add(event instanceof Event.FeatureChanged change ? ofFeature(change) : of(event));
            }
        }
        lines.replaceAll(line ->
                triggers.count(line) > 1 ? words.say("{event}, {count} times", line, triggers.count(line)) : line);
        if (!sighted.isEmpty()) {
            lines.add(
                    sighted.size() > MOST_NAMED
                            ? words.say("You sight {count} more Locations.", sighted.size())
                            : words.say("You sight {places}.", String.join(", ", sighted)));
        }
        List<String> holdings = Stream.concat(
                        changes.values().stream()
                                .map(change -> change.name() + " " + PromptText.signed(change.amount()) + " ("
                                        + PromptText.number(change.total()) + ")"),
                        cut.entrySet().stream()
                                .map(lost -> lost.getValue() > 0
                                        ? words.say(
                                                "{amount} {holding} over the limit",
                                                Numbers.text(lost.getValue()),
                                                lost.getKey())
                                        : words.say(
                                                "{amount} {holding} short",
                                                Numbers.text(-lost.getValue()),
                                                lost.getKey())))
                .toList();
        if (!holdings.isEmpty()) {
            lines.add(String.join(", ", holdings));
        }
        lines.addAll(endings);
        return lines;
    }

    private String ofFeature(Event.FeatureChanged change) {
        String feature = located(change.label(), change.handle(), change.locationId());
        return change.to() == Stage.HINTED
                ? words.say("You notice {feature}", feature)
                : state(change.to()) + ": " + feature;
    }

    private String located(String label, String handle, String locationId) {
        String place = placeNames.get(locationId);
        return place == null
                ? words.say("{label} [{handle} in {place}]", label, handle, locationId)
                : label + " (" + place + ")";
    }

    private String state(Object id) {
        return words.shown(TextKind.STATE, id);
    }

    private String of(Event event) {
        if (event instanceof Event.Progressed work) {
            return words.say("{activity}: {percent}% done.", work.name(), (int) work.percent());
        }
        if (event instanceof Event.Completed work) {
            return words.say("{activity}: done.", work.name());
        }
        if (event instanceof Event.KnowledgeRaised raised) {
            return words.say("{place} is now {state}.", raised.name(), state(raised.to()));
        }
        if (event instanceof Event.SiteChanged site) {
            return words.say("Site: {site} is now {state}.", site.name(), state(site.to()));
        }
        if (event instanceof Event.Escalated worse) {
            return words.say(
                    "Left alone, {before} has become {feature}",
                    worse.fromLabel(),
                    located(worse.toLabel(), worse.handle(), worse.locationId()));
        }
        if (event instanceof Event.FactChanged fact) {
            return words.say(
                    "{fact} goes from {before} to {after}.",
                    words.shown(TextKind.FACT, fact.fact()),
                    PromptText.number(fact.from()),
                    PromptText.number(fact.to()));
        }
        if (event instanceof Event.ControlGained gained) {
            return words.say("Your hold on {place}: {state}.", gained.name(), state(gained.control()));
        }
        if (event instanceof Event.ControlLost lost) {
            return words.say("You no longer hold {place}.", lost.name());
        }
        if (event instanceof Event.FeatureGone gone) {
            return words.say("Gone: {feature}", located(gone.label(), gone.handle(), gone.locationId()));
        }
        if (event instanceof Event.ChainAdvanced chain) {
            return words.say(
                    "{quest}: step {step} of {steps} is done.", chain.name(), chain.stepsDone(), chain.steps());
        }
        if (event instanceof Event.Ended end) {
            return end.won()
                    ? words.say("You have won: {ending}.", end.name())
                    : words.say("You have lost: {ending}.", end.name());
        }
        if (event instanceof Event.Designated use) {
            return words.say("The land is designated: {designation}.", use.name());
        }
        return event instanceof Event.Arrived arrived
                ? words.say("You reach {place}.", arrived.name())
                : words.say("The Core is founded in {place}.", ((Event.Founded) event).name());
    }
}
