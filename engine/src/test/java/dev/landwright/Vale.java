package dev.landwright;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.io.CharSource;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.engine.Engine;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.Place;
import dev.landwright.files.AtomicFiles.Content;
import dev.landwright.location.Border;
import dev.landwright.location.Cell;
import dev.landwright.location.Crossing;
import dev.landwright.location.Location;
import dev.landwright.location.Point;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.location.derive.Labeller;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.SiteState;
import dev.landwright.placement.Feature;
import dev.landwright.placement.Score;
import dev.landwright.play.Blocker;
import dev.landwright.play.Edit;
import dev.landwright.play.Event;
import dev.landwright.play.Opening;
import dev.landwright.play.Route;
import dev.landwright.world.PackStamp;
import dev.landwright.world.World;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A hand-made row of Locations, L0 to Ln, to play in. Facts that it does not state have the catalog's fallbacks. */
public final class Vale {
    public static final Engine VALENAR = TrialLocation.VALENAR;
    public static final World SMALL = VALENAR.generate(
                    WorldRequest.defaults().withSeed(3).withLocations(150))
            .world();

    private final List<TrialLocation> spots = new ArrayList<>();
    private final List<Feature> features = new ArrayList<>();
    private final Map<String, Opening.OfLocation> locations = new TreeMap<>();
    private final Map<String, Opening.OfFeature> states = new TreeMap<>();
    private final Map<String, Double> holdings = new TreeMap<>();
    private final List<int[]> roads = new ArrayList<>();
    private String at = "L0";
    private String core;

    public Vale(int length) {
        for (int i = 0; i < length; i++) {
            spots.add(TrialLocation.land(""));
            if (i > 0) {
                linking(i - 1, i);
            }
        }
    }

    /** The built-in pack with one more catalog file and one more rule file. */
    public static Engine modded(String yaml, String drl) {
        return Engine.load(Mod.of(yaml, drl));
    }

    /** With the clue and the Nexus in their slots. */
    public static Vale start() {
        return new Vale(2)
                .rich()
                .feature(0, "OvergrownRuin", Discovery.HINTED, "clue")
                .feature(0, "DormantNexus", Discovery.HIDDEN, "nexus");
    }

    public static Game afterFounding() {
        return finish(
                start().feature(1, "OreVein", Discovery.DISCOVERED).play(),
                "LookAround",
                "InvestigateRuin",
                "FollowClue",
                "IdentifyNexus",
                "StabiliseNexus",
                "SurveyLand",
                "SecureLand",
                "EstablishCore");
    }

    public Vale linking(int one, int other) {
        roads.add(new int[] {one, other});
        return this;
    }

    public Vale facts(int index, String stated) {
        spots.set(index, spots.get(index).with(stated));
        return this;
    }

    public Vale kind(int index, LocationKind kind) {
        spots.set(index, spots.get(index).as(kind));
        return this;
    }

    public Vale feature(int index, String template, Discovery discovery) {
        return feature(index, template, discovery, "");
    }

    public Vale feature(int index, String template, Discovery discovery, String slot) {
        features.add(new Feature(
                template + "@L" + index,
                template,
                "L" + index,
                TrialLocation.CATALOG.template(template).family(),
                new Point(index, 0),
                List.of(),
                50,
                60,
                20,
                discovery,
                new Feature.Origin(PlacedBy.SCORE, slot, "", new Score(1, 1, 1, 1, 1, 1, 1))));
        return this;
    }

    public Vale feature(int index, String template, Handling handling, SiteState site) {
        states.put(template + "@L" + index, new Opening.OfFeature(Discovery.SURVEYED, handling, site, null));
        return feature(index, template, Discovery.HIDDEN);
    }

    public Vale known(String knowledge, int... indices) {
        IntStream.of(indices)
                .forEach(index -> locations.put("L" + index, new Opening.OfLocation(knowledge, false, false, null)));
        return this;
    }

    public Vale holding(String id, double amount) {
        holdings.put(id, amount);
        return this;
    }

    /** Plenty of every stock and tool, and middling skills, but no lore. */
    public Vale rich() {
        TrialLocation.CATALOG.play().holdings().forEach((id, holding) -> {
            if (!List.of("lore", "story").contains(holding.group())) {
                holding(id, Math.min(holding.max(), holding.group().equals("skill") ? 50 : 500));
            }
        });
        return this;
    }

    public Vale at(int index) {
        at = "L" + index;
        return this;
    }

    public Vale founded() {
        core = "L0";
        return holding("act", 1);
    }

    public World world() {
        return world(VALENAR);
    }

    /** As if that pack had made it, so that its formulas leave the stated facts alone. */
    private World world(Engine pack) {
        List<Location> bare =
                IntStream.range(0, spots.size()).mapToObj(this::location).toList();
        Catalog catalog = pack.pack().catalog();
        Topology topology = new Topology(Lists.transform(bare, Location::cell));
        List<Facts> facts = FactDerivation.resume(catalog, new HashNoise(), 1, bare, topology)
                .facts();
        List<Place> places = new Labeller(catalog, pack.rules()).label(topology, facts);
        List<Location> all = Streams.zip(
                        bare.stream(),
                        places.stream(),
                        (each, place) -> new Location(
                                each.cell(), each.facts(), place.classes(), place.tags(), each.capacity(), List.of()))
                .toList();
        return new World(
                1,
                PackStamp.of(pack.pack()),
                SMALL.terrain(),
                1,
                1,
                all,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.copyOf(features),
                "L0",
                List.of(),
                List.of());
    }

    private Location location(int index) {
        List<Border> borders = roads.stream()
                .filter(road -> road[0] == index || road[1] == index)
                .map(road -> new Border("L" + (road[0] + road[1] - index), 10_000, 20_000, 0, Crossing.OPEN))
                .toList();
        TrialLocation spot = spots.get(index);
        return new Location(
                new Cell(
                        "L" + index,
                        "Place " + index,
                        spot.kind(),
                        "P" + index / 3,
                        "A",
                        "R",
                        List.of(),
                        new Point(index, 0),
                        1,
                        borders),
                spot.facts(),
                List.of(),
                List.of(),
                4,
                List.of());
    }

    public Game play() {
        return play(VALENAR);
    }

    public Game play(Engine pack) {
        return pack.newGame(world(pack), new Opening(at, core, holdings, locations, states));
    }

    public static Optional<Activity> find(Game game, String locationId, String activityId) {
        return game.activities(locationId).stream()
                .filter(each -> each.activityId().equals(activityId))
                .findFirst();
    }

    public static List<String> blockers(Game game, String locationId, String activityId) {
        return find(game, locationId, activityId).orElseThrow().blockers().stream()
                .map(Blocker::code)
                .toList();
    }

    /** Finishes each in turn where the character is, with no time passing and no tiredness or wounds. */
    public static Game finish(Game from, String... activityIds) {
        Game game = from;
        for (String id : activityIds) {
            Move move = finish(
                    game, find(game, game.here(), id).orElseThrow(() -> new AssertionError(id + " is not offered")));
            assertThat(move.blockers()).as(id).isEmpty();
            game = move.game();
        }
        return game;
    }

    public static Move finish(Game from, Activity activity) {
        Move move = from.edit(Edit.HERE.give("vigour", 100).give("health", 100))
                .game()
                .perform(activity);
        return move.refused() || move.events().stream().anyMatch(Event.Completed.class::isInstance)
                ? move
                : finish(move.game(), activity);
    }

    public static Game go(Game game, String locationId) {
        Move move = game.travel(locationId, Route.Preference.QUICKEST);
        assertThat(move.blockers()).isEmpty();
        return move.game();
    }

    public static LocationDossier.Channel channel(Game game, String locationId, String id) {
        return game.dossier(locationId).channels().stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    public static String saved(Game game) {
        return new String(Content.bytesOf(game::save), StandardCharsets.UTF_8);
    }

    public static Game open(Engine pack, String save) {
        return pack.openSave(CharSource.wrap(save).asByteSource(StandardCharsets.UTF_8), "game.json");
    }
}
