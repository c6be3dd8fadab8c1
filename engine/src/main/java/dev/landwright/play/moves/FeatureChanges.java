package dev.landwright.play.moves;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.Comparators;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.pack.catalog.play.FeaturePlay;
import dev.landwright.pack.play.Handling;
import dev.landwright.play.Event;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.play.state.FeatureTruth;
import dev.landwright.play.state.FeatureView;
import dev.landwright.play.state.LocationTruth;
import dev.landwright.play.state.LocationView;
import dev.landwright.play.state.Work;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Stores what happens to Features, with all that follows: their handles, their influence, and what each faction can tell. */
record FeatureChanges(Draft draft) {
    /** Stores a new or changed Feature, and the acting faction's view of it. */
    void change(int index, FeatureInPlay changed) {
        store(index, changed.truth(), changed.view());
    }

    /** Stores what the world itself has done to a Feature. One that has become another must be surveyed afresh. */
    void evolve(int index, FeatureTruth next) {
        store(index, next, null);
    }

    /** For a Location that is known better, or has changed hands. */
    void review(int index) {
        draft.truth().features(index).forEach(feature -> evolve(index, feature));
    }

    void remove(int index, FeatureTruth feature) {
        draft.asEachFaction(() -> {
            FeatureInPlay seen = draft.outlook().view(index).of(feature);
            if (seen.noticed()) {
                draft.tell(new Event.FeatureGone(
                        draft.cell(index).id(), seen.handle(), draft.book().label(seen)));
            }
            draft.editView(index, view -> view.forgetting(feature.id()));
        });
        draft.editTruth(index, location -> location.without(feature.id()));
        draft.room().forget();
        followInfluence(
                index, feature, feature.with(feature.axes(feature.shows()).handledAs(Handling.DESTROYED)));
    }

    /** A faction that has sighted where it goes keeps what it knew of it. */
    void move(int from, FeatureTruth feature, int to) {
        draft.asEachFaction(() -> {
            FeatureView known = draft.outlook().view(from).of(feature).view();
            if (!known.handle().isEmpty() && draft.outlook().view(to).seen()) {
                draft.editView(
                        to, view -> view.with(feature.id(), new FeatureView(known.discovery(), "", known.work())));
            }
        });
        remove(from, feature);
        evolve(to, feature);
    }

    private void store(int index, FeatureTruth given, @Nullable FeatureView ownView) {
        LocationTruth location = draft.truth().get(index);
        FeatureTruth old = location.feature(given.id()).orElse(null);
        FeatureTruth next =
                location.hold().claimed() ? given.with(given.axes(given.shows()).onOwnedGround()) : given;
        if (next.equals(old)) {
            show(index, old, next, ownView);
            return;
        }
        draft.editTruth(index, truth -> truth.with(next));
        if (old == null || !old.templateId().equals(next.templateId())) {
            draft.room().forget();
        }
        followInfluence(index, old, next);
        String acting = draft.faction().id();
        draft.asEachFaction(() -> show(index, old, next, draft.faction().id().equals(acting) ? ownView : null));
    }

    /** A source that is stopped spreads no more, but the facts that it spread stay as high as they were. */
    private void followInfluence(int index, @Nullable FeatureTruth old, FeatureTruth next) {
        FeaturePlay.Pressure stopped =
                old == null || next.active() ? null : PressurePulse.pressureOf(draft.book(), old);
        if (stopped == null) {
            new SourceInfluence(draft).follow(index, old, next);
            return;
        }
        CurrentFacts before = draft.now().moment().current();
        new SourceInfluence(draft).follow(index, old, next);
        for (String fact : new TreeSet<>(stopped.spreads().keySet())) {
            CurrentFacts after = draft.now().moment().current();
            after.facts()
                    .forEach((near, facts) -> draft.shift(
                            near, fact, Math.max(0, before.facts(near).get(fact) - facts.get(fact))));
        }
        draft.settleFacts();
    }

    private void show(int index, @Nullable FeatureTruth old, FeatureTruth next, @Nullable FeatureView given) {
        LocationView location = draft.outlook().view(index);
        FeatureView stored = location.of(next).view();
        FeatureView view = Objects.requireNonNullElse(given, stored);
        if (old != null && !old.templateId().equals(next.templateId())) {
            view = new FeatureView(Comparators.min(view.discovery(), Discovery.DISCOVERED), view.handle(), Work.NONE);
        }
        FeatureInPlay seen = new FeatureInPlay(next, view);
        boolean catchesTheEye = !seen.noticed()
                && view.discovery() != Discovery.HIDDEN
                && Search.canNotice(draft.book(), seen, draft.outlook().knowledge(index));
        FeatureInPlay now = catchesTheEye ? seen.withHandle(freeHandle(location)) : seen;
        if (!now.view().equals(stored)) {
            draft.editView(index, each -> each.with(next.id(), now.view()));
        }
        if (now.noticed()) {
            tellOf(draft.cell(index).id(), old == null ? null : location.of(old), now);
        }
    }

    private static String freeHandle(LocationView location) {
        Set<String> taken =
                location.features().values().stream().map(FeatureView::handle).collect(toImmutableSet());
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "f" + number)
                .filter(handle -> !taken.contains(handle))
                .findFirst()
                .orElseThrow();
    }

    private void tellOf(String locationId, @Nullable FeatureInPlay old, FeatureInPlay next) {
        Playbook book = draft.book();
        Axes from = old == null || !old.noticed() ? Axes.untouched(Discovery.HIDDEN) : old.axes();
        Axes to = next.axes();
        if (old != null && old.known() && !old.templateId().equals(next.templateId())) {
            draft.tell(new Event.Escalated(locationId, next.handle(), book.label(old), book.label(next)));
            return;
        }
        if (from.stage() != to.stage() || from.discovery() != to.discovery()) {
            draft.tell(new Event.FeatureChanged(locationId, next.handle(), book.label(next), from.stage(), to.stage()));
        }
        if (from.siteState() != to.siteState() || !from.site().equals(to.site())) {
            draft.tell(new Event.SiteChanged(
                    locationId, next.handle(), to.site(), book.siteName(to.site()), from.siteState(), to.siteState()));
        }
    }
}
