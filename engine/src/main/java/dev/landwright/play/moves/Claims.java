package dev.landwright.play.moves;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.stream.Collectors.joining;

import dev.landwright.expression.Expression;
import dev.landwright.expression.Formula;
import dev.landwright.location.Cell;
import dev.landwright.pack.catalog.play.ActivityDefinition;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.pack.catalog.play.EngineBlocker;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.catalog.play.Task;
import dev.landwright.pack.catalog.play.TravelProfile;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.SiteState;
import dev.landwright.play.Blocker;
import dev.landwright.play.Event;
import dev.landwright.play.state.Core;
import dev.landwright.play.state.Hold;
import dev.landwright.wording.Numbers;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Changes who holds land. */
record Claims(Draft draft) {
    /** Why the pack lets nobody claim this land now. A faction without a Core has no water to cross. */
    static Optional<Blocker> objection(GameState game, int index) {
        if (game.ownHold(index).claimed()) {
            return Optional.empty();
        }
        ToDoubleFunction<String> numbers = name -> name.equals(TravelProfile.SEA_CROSSING)
                ? game.core()
                        .map(core -> game.indexed()
                                .seaCrossing(game.indexed().topology().indexOf(core.locationId()), index))
                        .orElse(0)
                : game.facts(index).get(name);
        return game.book().play().travel().objectionToClaim(numbers).map(part -> {
            String actual = new Formula(part)
                    .names().stream()
                            .map(Expression.Name::name)
                            .distinct()
                            .map(name -> name + " " + Numbers.text(numbers.applyAsDouble(name)))
                            .collect(joining(", "));
            return game.book()
                    .blocker(
                            EngineBlocker.UNCLAIMABLE,
                            part.toString(),
                            actual,
                            game.cell(index).name());
        });
    }

    /** For the acting faction, on land that is no other's. */
    void gain(int index, ControlState control) {
        if (control == ControlState.UNCLAIMED) {
            lose(index);
            return;
        }
        String faction = draft.faction().id();
        draft.editTruth(index, location -> location.with(location.hold().gaining(faction, control)));
        draft.tell(new Event.ControlGained(
                draft.cell(index).id(), draft.cell(index).name(), control));
        new Search(draft)
                .know(
                        index,
                        control == ControlState.OUTPOST
                                ? Knowledge.SIGHTED
                                : draft.book().play().knowledge().claimedAt());
        new FeatureChanges(draft).review(index);
    }

    void found(int index) {
        Cell cell = draft.cell(index);
        draft.editStory(story -> story.with(new Core(cell.id(), draft.moment().tick())));
        gain(index, ControlState.CORE);
        draft.tell(new Event.Founded(cell.id(), cell.name()));
    }

    void designate(int index, String designation) {
        draft.editTruth(index, location -> location.with(location.hold().designated(designation)));
        draft.tell(new Event.Designated(
                draft.cell(index).id(), designation, draft.book().designationName(designation)));
    }

    /** Leaves the land to nobody. Whoever held it may take it again, by the same work. */
    void lose(int index) {
        String owner = draft.truth().get(index).hold().ownerId();
        draft.asEachFaction(() -> {
            if (draft.faction().id().equals(owner)) {
                draft.tell(new Event.ControlLost(
                        draft.cell(index).id(), draft.cell(index).name()));
                undoHolding(index);
            }
        });
        draft.editTruth(index, location -> location.with(Hold.NONE));
        draft.truth().features(index).stream()
                .filter(feature -> feature.siteState() == SiteState.OWNED)
                .forEach(feature -> new FeatureChanges(draft)
                        .evolve(
                                index,
                                feature.with(new Axes(
                                        feature.shows(), feature.handling(), feature.site(), SiteState.ACTIVE))));
    }

    private void undoHolding(int index) {
        Playbook book = draft.book();
        String claimedAt = book.play().knowledge().claimedAt();
        Knowledge claimed = book.knowledge(claimedAt);
        Knowledge known = draft.outlook().knowledge(index);
        Set<String> undone = book.locationTasks().stream()
                .map(Task::activity)
                .filter(each -> each.effects().control() != null
                        || each.needs().control() != null
                        || book.knowledge(each.listedFrom()).atLeast(claimedAt))
                .map(ActivityDefinition::id)
                .collect(toImmutableSet());
        draft.editView(
                index,
                view -> view.with(view.work().without(undone::contains))
                        .with(
                                known.atLeast(claimedAt)
                                        ? claimed.order().get(claimed.ordinal() - 1)
                                        : view.knowledge()));
    }
}
