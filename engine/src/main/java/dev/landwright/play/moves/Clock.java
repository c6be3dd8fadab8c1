package dev.landwright.play.moves;

import static java.util.Objects.requireNonNull;

import dev.landwright.pack.catalog.play.Trigger;
import dev.landwright.pack.play.ControlRoute;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.Tenure;
import java.util.List;
import java.util.stream.Stream;
import org.pcollections.PSet;

/** Lets time pass, beat by beat, so that it makes no difference how the ticks are split between moves. */
record Clock(Draft draft) {
    void runTo(long end) {
        int pulse = draft.book().play().pressure().pulseTicks();
        List<Trigger> timed = draft.book().triggers().stream()
                .filter(trigger -> trigger.every() != null)
                .toList();
        for (long beat = nextBeat(pulse, timed); beat <= end; beat = nextBeat(pulse, timed)) {
            draft.setTick(beat);
            if (beat % pulse == 0) {
                new PressurePulse(draft, draft.now()).run();
            }
            for (Trigger trigger : timed) {
                if (beat % requireNonNull(trigger.every()) == 0) {
                    fire(trigger);
                }
            }
            new Plot(draft).catchUp();
        }
        draft.setTick(end);
    }

    private long nextBeat(int pulse, List<Trigger> timed) {
        long now = draft.moment().tick();
        return Stream.concat(Stream.of(pulse), timed.stream().map(trigger -> requireNonNull(trigger.every())))
                .mapToLong(period -> (now / period + 1) * period)
                .min()
                .orElseThrow();
    }

    private void fire(Trigger trigger) {
        Runnable once = () -> {
            GameState now = draft.now();
            if (trigger.per() == Trigger.Subject.WORLD || now.ending().isEmpty()) {
                new Firings(draft)
                        .apply(placesOf(trigger, now).stream()
                                .flatMap(index -> Firing.due(now, trigger, index, null, "").stream())
                                .toList());
            }
        };
        switch (trigger.per()) {
            case WORLD -> once.run();
            case CHARACTER -> draft.asEachCharacter(once);
            default -> draft.asEachFaction(once);
        }
    }

    private static List<Integer> placesOf(Trigger trigger, GameState now) {
        PSet<Integer> held = now.outlook().truth().held();
        return switch (trigger.per()) {
            case WORLD, FACTION -> List.of(Reading.NOWHERE);
            case CHARACTER -> List.of(now.actorIndex());
            case CORE ->
                held.stream()
                        .filter(index -> now.control(index) == ControlState.CORE)
                        .toList();
            case LAND ->
                held.stream()
                        .filter(index ->
                                now.tenure(index) == Tenure.OWN && now.realm().route(index) == ControlRoute.CONNECTED)
                        .toList();
        };
    }
}
