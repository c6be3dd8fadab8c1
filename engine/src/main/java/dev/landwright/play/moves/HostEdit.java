package dev.landwright.play.moves;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.pack.catalog.play.Effects;
import dev.landwright.pack.catalog.play.EngineBlocker;
import dev.landwright.pack.catalog.play.FeaturePlay;
import dev.landwright.pack.catalog.play.Holding;
import dev.landwright.pack.catalog.play.Trigger;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.SiteState;
import dev.landwright.pack.play.Tenure;
import dev.landwright.play.Blocker;
import dev.landwright.play.Edit;
import dev.landwright.play.state.Actor;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.play.state.FeatureTruth;
import dev.landwright.play.state.Hold;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Problems;
import dev.landwright.wording.Known;
import dev.landwright.wording.Numbers;
import dev.landwright.yaml.Binder;
import dev.landwright.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** One of a host's edits. Its effects are read and checked as a pack's are. */
final class HostEdit {
    private final Draft draft;
    private final Playbook book;
    private final Edit edit;
    private final Effects effects;
    private String featureId;
    private final List<Blocker> blockers = new ArrayList<>();

    private HostEdit(Draft draft, Edit edit, String name) {
        this.draft = draft;
        this.edit = edit;
        book = draft.book();
        featureId = Objects.requireNonNullElse(edit.featureId(), "");
        Problems problems = new Problems();
        effects = new Binder(book.pack().ids(), problems).bind(Node.of(edit.effects(), name), Effects.class);
        problems.throwIfAny();

        book.play().check(effects, isOnFeature(), book.catalog(), problems);
        if (!isOnFeature() && effects.movesFeature()) {
            problems.add(effects.position(), "This edit changes a Feature, so give its featureId.");
        }
        problems.throwIfAny();
    }

    static Turn make(GameState before, List<Edit> edits) {
        Draft draft = new Draft(before);
        int number = 0;
        for (Edit edit : edits) {
            HostEdit each = new HostEdit(draft, edit, "edit " + ++number);
            String character = Objects.requireNonNullElse(edit.characterId(), before.characterId());
            String joins = edit.joins();
            if (joins != null) {
                Known.get(draft.moment().factions(), joins, "faction");
                if (draft.moment().actors().containsKey(character) || edit.moveTo() == null || each.isOnFeature()) {
                    throw new ProblemException(
                            "To join a faction takes a new characterId and a moveTo, and no Feature.");
                }
                draft.put(Beginning.checkedId(character), new Actor(joins, edit.moveTo(), "", Map.of()));
            }
            draft.as(character, each::apply);
            if (!each.blockers.isEmpty()) {
                return Turn.refused(before, List.copyOf(each.blockers));
            }
        }
        return draft.finish(0);
    }

    private boolean isOnFeature() {
        return !featureId.isEmpty() || effects.spawns() != null;
    }

    private void apply() {
        int index = isOnFeature() ? aimAtFeature() : aimAtLocation();
        if (blockers.isEmpty() && edit.finishes() != null) {
            finish(index, edit.finishes());
        }
        if (!blockers.isEmpty()) {
            return;
        }
        FeatureInPlay feature = draft.outlook().feature(index, featureId).orElse(null);
        if (feature != null && effects.movesFeature()) {
            checkStates(index, feature);
        }
        Sets.union(effects.shifts().keySet(), effects.sets().keySet()).stream()
                .filter(fact -> effects.reach() == 0
                        && !requireNonNull(book.catalog().facts().get(fact))
                                .on()
                                .includes(draft.cell(index).kind()))
                .forEach(fact -> refuse(
                        draft.cell(index).id() + " is " + draft.cell(index).kind() + ", which has no " + fact + "."));
        if (effects.control() == ControlState.CLAIMED) {
            Claims.objection(draft.now(), index).ifPresent(blockers::add);
        }
        Hold hold = draft.truth().get(index).hold();
        if (hold.tenureOf(draft.faction().id()) == Tenure.FOREIGN && effects.control() != null) {
            new Claims(draft).lose(index);
        } else if (hold.tenureOf(draft.faction().id()) == Tenure.FOREIGN && effects.designation() != null) {
            blockers.add(book.blocker(EngineBlocker.FOREIGN_LAND, "", "", hold.ownerId()));
        }
        new Consequences(
                        draft,
                        index,
                        featureId,
                        new Reading(draft.now(), index).on(feature),
                        this::give,
                        Trigger.Subject.CHARACTER)
                .apply(List.of(effects));
    }

    private int aimAtLocation() {
        if (edit.moveTo() != null) {
            int to = indexOf(edit.moveTo());
            Search search = new Search(draft);
            search.enter(to, "");
            search.sight(to, 1);
            search.seeObvious(to);
        }
        return statedLocation();
    }

    private int statedLocation() {
        return indexOf(Objects.requireNonNullElse(
                edit.locationId(), draft.moment().actor(draft.characterId()).locationId()));
    }

    private int aimAtFeature() {
        Integer index = draft.truth().locate(featureId).orElse(null);
        if (effects.spawns() != null) {
            return spawn(effects.spawns(), index != null);
        }
        if (index == null
                || (edit.locationId() != null && indexOf(edit.locationId()) != index)
                || draft.outlook().feature(index, featureId).isEmpty()) {
            throw new ProblemException("There is no Feature \"" + featureId + "\" in "
                    + Objects.requireNonNullElse(edit.locationId(), "this game")
                    + ". An edit takes a Feature's id, and not its handle.");
        }
        int to = edit.moveTo() == null ? index : indexOf(edit.moveTo());
        FeatureTruth feature = draft.feature(index, featureId).truth();
        if (to != index) {
            checkSpared(index, "moved");
            checkRoom(feature.templateId(), to, featureId);
            new FeatureChanges(draft).move(index, feature, to);
        }
        return to;
    }

    private int spawn(String templateId, boolean taken) {
        int index = edit.moveTo() == null ? statedLocation() : indexOf(edit.moveTo());
        if (taken) {
            refuse("A Feature has the id " + featureId + " already.");
        } else if (checkRoom(templateId, index, "")) {
            featureId = draft.room()
                    .spawn(
                            templateId,
                            index,
                            featureId.isEmpty() ? "" : Beginning.checkedId(featureId),
                            Discovery.HIDDEN);
        }
        return index;
    }

    /** Whatever the rules and the price, but never out of a chain's order or on another's land. */
    private void finish(int index, String activityId) {
        Known.get(book.play().activities(), activityId, "activity");
        GameState now = draft.now();
        Optional<Offer> offer = now.offers(index).stream()
                .filter(each -> each.task().id().equals(activityId)
                        && featureId.equals(
                                each.feature() == null ? "" : each.feature().id()))
                .findFirst();
        blockers.addAll(offer.map(each -> new Refusals(now, index).inviolable(each))
                .orElseGet(() -> List.of(Attempt.notOffered(now, activityId))));
        if (blockers.isEmpty()) {
            new Attempt(draft, index, offer.orElseThrow()).finish();
        }
    }

    private void checkStates(int index, FeatureInPlay feature) {
        FeaturePlay own = book.playOf(feature);
        Axes now = feature.realAxes();
        Axes after = now.after(List.of(effects), own == null ? null : own.site());
        if (effects.removes() || after.ended()) {
            checkSpared(index, "ended or removed");
        }
        if (!effects.removes() && now.ended() && !after.equals(now.knownAs(after.discovery()))) {
            refuse(featureId + " has come to an end, so nothing more can be done with it.");
        } else if (effects.handling() != null && after.handling() != effects.handling()) {
            refuse(featureId + " is " + now.handling() + ", and cannot go back to " + effects.handling() + ".");
        } else if (after.siteState() != SiteState.NONE && after.site().isEmpty()) {
            refuse(feature.templateId() + " names no Site. Say which under \"site\".");
        }
        if (effects.discovery() != null && effects.discovery() != Discovery.HIDDEN) {
            new Search(draft).expose(index, feature, effects.discovery());
        }
    }

    private void checkSpared(int index, String deed) {
        boolean awaited = draft.moment().factions().values().stream()
                .anyMatch(faction ->
                        new Chains(new Outlook(draft.truth(), faction)).awaits(draft.feature(index, featureId)));
        if (awaited) {
            refuse(featureId + " cannot be " + deed + " while a step of a chain waits for it.");
        }
    }

    private boolean checkRoom(String templateId, int index, String ownId) {
        Optional<String> objection = draft.room().objectionTo(templateId, index, ownId);
        objection.ifPresent(why ->
                refuse(templateId + " cannot stand in " + draft.cell(index).id() + ": " + why + "."));
        return objection.isEmpty();
    }

    private void give(String id, double amount) {
        Holding holding = book.holding(id);
        double held = draft.moment().holding(draft.characterId(), holding);
        if (amount < 0 && Numbers.stored(held + amount) < holding.min()) {
            blockers.add(
                    book.blocker(EngineBlocker.LACKS, -amount, Numbers.stored(held - holding.min()), holding.name()));
        }
        draft.add(id, amount);
    }

    private void refuse(String why) {
        blockers.add(book.blocker(EngineBlocker.BREAKS_INVARIANT, "", "", why));
    }

    private int indexOf(String locationId) {
        return draft.indexed().topology().indexOf(locationId);
    }
}
