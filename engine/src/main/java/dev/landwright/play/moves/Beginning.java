package dev.landwright.play.moves;

import com.google.common.collect.Maps;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.pack.catalog.play.FeaturePlay;
import dev.landwright.pack.catalog.play.Holding;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.catalog.play.KnowledgeProfile;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.SiteState;
import dev.landwright.pack.play.Tenure;
import dev.landwright.placement.Feature;
import dev.landwright.play.Opening;
import dev.landwright.play.Side;
import dev.landwright.play.state.Actor;
import dev.landwright.play.state.Faction;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.play.state.Hold;
import dev.landwright.play.state.LocationView;
import dev.landwright.play.state.Story;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.wording.Known;
import dev.landwright.wording.Numbers;
import dev.landwright.yaml.Ids;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pcollections.TreePMap;

/** Sets up the first moment of a game. */
record Beginning(IndexedWorld indexed, List<Side> sides) {
    private static final int MOST_CHARACTERS = 1000;

    /** Each side that names no place takes the next start that is free. A world's only start is for all of them. */
    Beginning {
        List<String> starts = indexed.world().startLocationIds();
        if (starts.size() > 1) {
            List<String> free = new ArrayList<>(starts);
            sides.forEach(side -> free.remove(side.opening().at()));
            List<Side> seated = new ArrayList<>();
            for (Side side : sides) {
                Opening opening = side.opening();
                require(
                        opening.at() != null || !free.isEmpty(),
                        "This world has " + starts.size() + " starts, and none is left for " + side.factionId()
                                + ". Make one with more, or say where its characters begin.");
                seated.add(
                        opening.at() != null
                                ? side
                                : new Side(
                                        side.factionId(),
                                        side.characterIds(),
                                        opening.withCharacterAt(free.remove(0))));
            }
            sides = seated;
        }
    }

    /** Throws a {@link ProblemException} unless a host may name a faction, a character or a Feature so. */
    static String checkedId(String id) {
        Problems problems = new Problems();
        Ids.checkSpelling(id, new SourceFile("", id).at(0), problems);
        if (!problems.isEmpty()) {
            throw new ProblemException(problems.list().get(0).message());
        }
        return id;
    }

    GameState play() {
        Map<String, Actor> actors = new HashMap<>();
        Map<String, Faction> factions = new HashMap<>();
        for (Side side : sides) {
            String id = checkedId(side.factionId());
            Story story = Story.unbegun(startNearest(placeOf(side.opening())));
            require(
                    factions.put(id, new Faction(id, Map.of(), story, TreePMap.<Integer, LocationView>empty())) == null,
                    "Two factions are called " + id + ".");
            require(!side.characterIds().isEmpty(), "The faction " + id + " needs at least one character.");
            for (String character : side.characterIds()) {
                require(
                        actors.put(checkedId(character), new Actor(id, placeOf(side.opening()), "", Map.of())) == null,
                        "Two characters are called " + character + ".");
            }
        }
        require(
                !actors.isEmpty() && actors.size() <= MOST_CHARACTERS,
                "A game needs from 1 to " + MOST_CHARACTERS + " characters.");
        Moment moment = new Moment(
                0,
                WorldTruth.of(indexed),
                new CurrentFacts(indexed).under(Map.of(), indexed::truth),
                TreePMap.<String, Double>empty(),
                TreePMap.from(factions),
                TreePMap.from(actors));
        for (Side side : sides) {
            moment = stocked(moment, side);
        }
        Draft draft =
                new Draft(new GameState(moment, sides.get(0).characterIds().get(0)));
        sides.forEach(side -> draft.as(side.characterIds().get(0), () -> arrange(draft, side.opening())));
        return draft.finish(0).after();
    }

    private String startNearest(String locationId) {
        List<String> starts = indexed.world().startLocationIds();
        if (starts.size() < 2) {
            return "";
        }
        Topology topology = indexed.topology();
        int place = topology.indexOf(locationId);
        int[] hops = topology.hopsFrom(index -> index == place);
        return Collections.min(starts, Comparator.comparingInt(start -> hops[topology.indexOf(start)]));
    }

    private String placeOf(Opening opening) {
        return Optional.ofNullable(
                        opening.at() != null ? opening.at() : indexed.world().startLocationId())
                .orElseThrow(() -> new ProblemException(
                        "This world has no start. Give the pack's story one, or say where the character begins."));
    }

    /** Each holding is stored from the first, so that a later change to its starting value leaves this game alone. */
    private Moment stocked(Moment bare, Side side) {
        Map<String, Double> given = side.opening().holdings();
        given.forEach((id, amount) -> {
            Holding holding = indexed.book().holding(id);
            require(
                    amount >= holding.min() && amount <= holding.max(),
                    id + " cannot begin at " + Numbers.text(amount) + ". Give a number from "
                            + Numbers.text(holding.min()) + " to " + Numbers.text(holding.max()) + ".");
        });
        Moment moment = bare;
        for (String character : side.characterIds()) {
            for (Holding holding : indexed.book().holdings()) {
                moment = moment.holding(
                        character, holding, given.getOrDefault(holding.id(), moment.holding(character, holding)));
            }
        }
        return moment;
    }

    private void arrange(Draft draft, Opening opening) {
        int start = indexed.topology().indexOf(placeOf(opening));
        Search search = new Search(draft);
        search.know(start, indexed.book().play().knowledge().start());
        indexed.topology().within(start, 1).forEach(hop -> search.know(hop.index(), Knowledge.SIGHTED));
        draft.editView(start, view -> view.visitedAt(0));
        search.seeObvious(start);
        opening.locations()
                .forEach((id, given) -> arrange(draft, indexed.topology().indexOf(id), given));
        opening.features().forEach((id, given) -> arrange(draft, id, given));
        if (opening.core() != null) {
            int core = indexed.topology().indexOf(opening.core());
            claims(draft, core).found(core);
        }
    }

    private static Claims claims(Draft draft, int index) {
        Hold hold = draft.truth().get(index).hold();
        require(
                hold.tenureOf(draft.faction().id()) != Tenure.FOREIGN,
                draft.cell(index).id() + " cannot begin as the land of both " + hold.ownerId() + " and "
                        + draft.faction().id() + ".");
        return new Claims(draft);
    }

    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw new ProblemException(fault);
        }
    }

    private void arrange(Draft draft, int index, Opening.OfLocation given) {
        KnowledgeProfile profile = indexed.book().play().knowledge();
        Known.get(profile.ladder(), given.knowledge(), "step of knowledge");
        new Search(draft).know(index, given.knowledge());
        if (given.outpost()) {
            claims(draft, index).gain(index, ControlState.OUTPOST);
        }
        if (given.claimed() || indexed.book().knowledge(given.knowledge()).atLeast(profile.claimedAt())) {
            claims(draft, index).gain(index, ControlState.CLAIMED);
        }
        String designation = given.designation();
        if (designation != null) {
            Known.get(indexed.book().play().designations(), designation, "designation");
            claims(draft, index).designate(index, designation);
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
        // What one side merely knows of a Feature undoes nothing that another has done to it.
        Axes stated =
                axes.equals(Axes.untouched(given.discovery())) ? feature.truth().axes(given.discovery()) : axes;
        new FeatureChanges(draft)
                .change(index, (given.discovery() == Discovery.HIDDEN ? feature.withHandle("") : feature).with(stated));
    }
}
