package dev.landwright.play.moves;

import com.google.common.collect.Maps;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.pack.catalog.play.FeaturePlay;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.catalog.play.KnowledgeProfile;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.SiteState;
import dev.landwright.placement.Feature;
import dev.landwright.play.Opening;
import dev.landwright.play.state.Actor;
import dev.landwright.play.state.Faction;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.play.state.LocationView;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Known;
import dev.landwright.wording.Numbers;
import java.util.Map;
import java.util.TreeMap;
import org.pcollections.TreePMap;

/** Sets up the first moment of a game. */
record Beginning(IndexedWorld indexed, Opening opening) {

    GameState play() {
        PlayCatalog play = indexed.book().play();
        String at = opening.at() != null ? opening.at() : indexed.world().startLocationId();
        if (at == null) {
            throw new ProblemException(
                    "This world has no start. Give the pack's story one, or say where the character begins.");
        }
        Map<String, Double> holdings = new TreeMap<>(Maps.transformValues(play.holdings(), PlayCatalog.Holding::start));
        opening.holdings().forEach((id, amount) -> {
            double most = Known.get(play.holdings(), id, "holding").max();
            if (!(amount >= 0 && amount <= most)) {
                throw new ProblemException(id + " cannot begin at " + Numbers.text(amount)
                        + ". Give a number from 0 to " + Numbers.text(most) + ".");
            }
            holdings.put(id, amount);
        });
        int start = indexed.topology().indexOf(at);
        Draft draft = new Draft(new GameState(
                0,
                new Outlook(
                        WorldTruth.of(indexed), new Faction(holdings, null, TreePMap.<Integer, LocationView>empty())),
                new Actor(at, ""),
                new CurrentFacts(indexed)));
        draft.know(start, play.knowledge().start());
        indexed.topology().within(start, 1).forEach(hop -> draft.know(hop.index(), Knowledge.SIGHTED));
        draft.editView(start, view -> view.visitedAt(0));
        new Search(draft).seeObvious(start);
        opening.locations()
                .forEach((id, given) -> arrange(draft, indexed.topology().indexOf(id), given));
        opening.features().forEach((id, given) -> arrange(draft, id, given));
        if (opening.core() != null) {
            draft.found(indexed.topology().indexOf(opening.core()));
        }
        return draft.finish(0).after();
    }

    private void arrange(Draft draft, int index, Opening.OfLocation given) {
        KnowledgeProfile profile = indexed.book().play().knowledge();
        Known.get(profile.ladder(), given.knowledge(), "step of knowledge");
        draft.know(index, given.knowledge());
        if (given.outpost()) {
            draft.gainControl(index, ControlState.OUTPOST);
        }
        if (given.claimed() || indexed.book().knowledge(given.knowledge()).atLeast(profile.claimedAt())) {
            draft.gainControl(index, ControlState.CLAIMED);
        }
        String designation = given.designation();
        if (designation != null) {
            Known.get(indexed.book().play().designations(), designation, "designation");
            draft.designate(index, designation);
        }
    }

    private void arrange(Draft draft, String id, Opening.OfFeature given) {
        Map<String, Feature> all = Maps.uniqueIndex(indexed.world().features(), Feature::id);
        int index = indexed.topology().indexOf(Known.get(all, id, "Feature").locationId());
        FeatureInPlay feature = draft.feature(index, id);
        Known.get(indexed.book().catalog().features(), feature.templateId(), "template");
        FeaturePlay own = indexed.book().playOf(feature);
        String site = given.siteState() == SiteState.NONE
                ? ""
                : given.site() != null ? given.site() : own == null ? null : own.site();
        if (site == null) {
            throw new ProblemException(id + " cannot begin as a " + given.siteState()
                    + " Site, since its template names none. Say which under \"site\".");
        }
        if (!site.isEmpty()) {
            Known.get(indexed.book().play().sites(), site, "Site");
        }
        Axes axes = new Axes(given.discovery(), given.handling(), site, given.siteState());
        if (!axes.identified() && !axes.equals(Axes.untouched(given.discovery()))) {
            throw new ProblemException(id + " cannot be handled or be a Site while it is " + given.discovery()
                    + ". Make it Discovered or Surveyed.");
        }
        draft.change(index, (given.discovery() == Discovery.HIDDEN ? feature.withHandle("") : feature).with(axes));
    }
}
