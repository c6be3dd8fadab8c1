package dev.landwright.play.moves;

import static java.util.Objects.requireNonNull;

import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.Holding;
import dev.landwright.pack.catalog.play.Trigger;
import dev.landwright.play.Event;
import dev.landwright.play.state.FeatureInPlay;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Applies the triggers that are due. */
record Firings(Draft draft) {
    /** Fires those of entering a Location, and returns whether one ends the journey. */
    boolean onEntry(int index) {
        List<Firing> due = draft.book().triggers().stream()
                .filter(Trigger::onEntry)
                .flatMap(trigger -> Firing.due(draft.now(), trigger, index, null, "entry").stream())
                .toList();
        apply(due);
        return spoil(due);
    }

    static boolean spoil(List<Firing> due) {
        return due.stream().anyMatch(each -> each.trigger().spoils());
    }

    void apply(List<Firing> due) {
        Map<Boolean, List<Firing>> yields = due.stream()
                .collect(Collectors.partitioningBy(
                        each -> each.trigger().per() == Trigger.Subject.LAND && each.source() == null));
        requireNonNull(yields.get(false)).forEach(this::apply);
        applyTogether(requireNonNull(yields.get(true)));
    }

    /** What one trigger gives on all a faction's land is one change of each holding. */
    private void applyTogether(List<Firing> yields) {
        if (yields.isEmpty()) {
            return;
        }
        Trigger trigger = yields.get(0).trigger();
        Map<String, Double> sums = new TreeMap<>();
        draft.under(new Event.Triggered(trigger.id(), trigger.name(), "", "", "", "", false), () -> {
            for (Firing each : yields) {
                new Consequences(
                                draft,
                                each.index(),
                                "",
                                each.reading(),
                                (id, amount) -> sums.merge(id, amount, Double::sum),
                                trigger.per())
                        .apply(List.of(trigger.effects()));
            }
            sums.forEach(draft::add);
        });
    }

    private void apply(Firing firing) {
        Trigger trigger = firing.trigger();
        FeatureInPlay source = firing.source();
        int index = firing.index();
        if (source != null) {
            if (draft.truth().get(index).feature(source.id()).isEmpty()) {
                return;
            }
            new Search(draft).expose(index, source, Discovery.DISCOVERED);
            source = draft.feature(index, source.id());
        }
        boolean personal = trigger.per() == Trigger.Subject.CHARACTER;
        boolean away = personal
                && !draft.moment().actor(draft.characterId()).locationId().equals(firing.locationId(draft.indexed()));
        Consequences consequences = new Consequences(
                draft,
                index,
                source == null ? "" : source.id(),
                firing.reading(),
                (id, amount) -> {
                    if (!away || draft.book().holding(id).per() != Holding.Keeper.CHARACTER) {
                        draft.add(id, amount);
                    }
                },
                trigger.per());
        Event heading = new Event.Triggered(
                trigger.id(),
                trigger.name(),
                personal ? draft.characterId() : "",
                firing.locationId(draft.indexed()),
                source == null ? "" : source.handle(),
                source == null ? "" : draft.book().label(source),
                trigger.spoils());
        Runnable effects = () -> consequences.apply(List.of(trigger.effects()));
        if (source != null || trigger.spoils()) {
            draft.tell(heading);
            effects.run();
        } else if (trigger.per() == Trigger.Subject.WORLD) {
            draft.underForAll(heading, effects);
        } else {
            draft.under(heading, effects);
        }
    }
}
