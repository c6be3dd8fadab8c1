package dev.landwright.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.Game;
import dev.landwright.Heath;
import dev.landwright.Move;
import dev.landwright.dossier.Activity;
import dev.landwright.engine.Engine;
import dev.landwright.facts.FactTable;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.Place;
import dev.landwright.files.AtomicFiles.Content;
import dev.landwright.location.Border;
import dev.landwright.location.Cell;
import dev.landwright.location.Crossing;
import dev.landwright.location.Location;
import dev.landwright.location.Point;
import dev.landwright.location.derive.Labeller;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.load.PackSources;
import dev.landwright.placement.Feature;
import dev.landwright.placement.Score;
import dev.landwright.source.SourceFile;
import dev.landwright.world.PackStamp;
import dev.landwright.world.World;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tests' own pack with a game, and a hand-made row of its Locations, L0 to Ln, to play that in. */
public final class Tale {
    private static final List<SourceFile> FILES = Stream.concat(
                    Heath.FILES.all().stream(),
                    Stream.of("catalogs/play.yaml", "rules/play.drl")
                            .map(path -> SourceFile.read(
                                    Path.of("src/test/resources/packs/heath-tale")
                                            .resolve(Path.of(path).getFileName()),
                                    path)))
            .toList();
    public static final Engine PACK = Engine.load(PackSources.of(FILES));

    private final int length;
    private final List<Feature> features = new ArrayList<>();
    private final Map<String, Double> facts = new HashMap<>();
    private final List<Border> ways = new ArrayList<>();
    private final List<String> wayStarts = new ArrayList<>();
    private int capacity = 2;

    public Tale(int length) {
        this.length = length;
        IntStream.range(1, length).forEach(index -> link(index - 1, index, Crossing.OPEN, 0));
    }

    /** The pack with one piece of its text replaced. */
    public static Engine edited(String text, String replacement) {
        assertThat(FILES).anyMatch(file -> file.text().contains(text));
        return Engine.load(PackSources.of(FILES.stream()
                .map(file -> new SourceFile(file.path(), file.text().replace(text, replacement)))
                .toList()));
    }

    public Tale link(int one, int other, Crossing crossing, double slope) {
        ways.addAll(List.of(
                new Border("L" + other, 1, 20_000, slope, crossing),
                new Border("L" + one, 1, 20_000, slope, crossing)));
        wayStarts.addAll(List.of("L" + one, "L" + other));
        return this;
    }

    public Tale fact(int index, String name, double value) {
        facts.put(index + name, value);
        return this;
    }

    public Tale capacity(int each) {
        capacity = each;
        return this;
    }

    public Tale feature(int index, String template, Discovery discovery) {
        return feature(index, template, discovery, "");
    }

    /** Its strength is 50, its quality 60 and its risk 20. */
    public Tale feature(int index, String template, Discovery discovery, String slot) {
        features.add(new Feature(
                template + "@L" + index,
                template,
                "L" + index,
                PACK.pack().catalog().template(template).family(),
                new Point(index, 0.25),
                List.of(),
                50,
                60,
                20,
                discovery,
                new Feature.Origin(PlacedBy.SCORE, slot, "", new Score(1, 1, 1, 1, 1, 1, 1))));
        return this;
    }

    public World world(Engine pack) {
        FactTable table = new FactTable(pack.pack().catalog().facts().keySet());
        Map<String, Double> usual = Map.of("trees", 80.0, "wood", 80.0, "open", 20.0, "moisture", 50.0);
        List<Cell> cells = IntStream.range(0, length)
                .mapToObj(index -> new Cell(
                        "L" + index,
                        "Place " + index,
                        LocationKind.LAND_INLAND,
                        "P",
                        "A",
                        "R",
                        List.of(),
                        new Point(index, 0),
                        1,
                        IntStream.range(0, ways.size())
                                .filter(way -> wayStarts.get(way).equals("L" + index))
                                .mapToObj(ways::get)
                                .toList()))
                .toList();
        List<Facts> all = IntStream.range(0, length)
                .mapToObj(index ->
                        Facts.of(table, name -> facts.getOrDefault(index + name, usual.getOrDefault(name, 0.0))))
                .toList();
        List<Place> places = new Labeller(pack.pack().catalog(), pack.rules()).label(new Topology(cells), all);
        List<Location> locations = IntStream.range(0, length)
                .mapToObj(index -> new Location(
                        cells.get(index),
                        all.get(index),
                        places.get(index).classes(),
                        places.get(index).tags(),
                        capacity,
                        List.of()))
                .toList();
        return new World(
                1,
                PackStamp.of(pack.pack()),
                Heath.WORLD.terrain(),
                1,
                1,
                locations,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                features,
                "L0",
                List.of(),
                List.of());
    }

    public Game play() {
        return play(PACK);
    }

    public Game play(Engine pack) {
        return pack.newGame(world(pack));
    }

    /** Red has ada and al at L0, and blue has bo at that Location. */
    public Game rivals(int blueAt) {
        return PACK.newGame(
                world(PACK),
                List.of(
                        Side.of("red", Opening.USUAL, "ada", "al"),
                        Side.of("blue", Opening.USUAL.withCharacterAt("L" + blueAt), "bo")));
    }

    public static Activity activity(Game game, String id) {
        return game.activities(game.here()).stream()
                .filter(each -> each.activityId().equals(id))
                .findFirst()
                .orElseThrow(() -> new AssertionError(id + " is not offered"));
    }

    public static List<String> offered(Game game) {
        return game.activities(game.here()).stream().map(Activity::activityId).toList();
    }

    /** One attempt at each, where the character is. */
    public static Game after(Game from, String... activityIds) {
        Game game = from;
        for (String id : activityIds) {
            game = made(game.perform(activity(game, id)));
        }
        return game;
    }

    public static Game made(Move move) {
        assertThat(move.blockers()).isEmpty();
        return move.game();
    }

    public static Game put(Game game, int index) {
        return made(game.edit(Edit.HERE.move("L" + index)));
    }

    public static double held(Game game, String holding) {
        return game.playthrough().holding(holding);
    }

    public static List<String> codes(Move move) {
        return move.blockers().stream().map(Blocker::code).toList();
    }

    public static String state(Game game) {
        return new String(Content.bytesOf(game::saveState), StandardCharsets.UTF_8);
    }

    public static Game open(Engine pack, World world, String state) {
        try {
            return pack.openState(
                    world, new ByteArrayInputStream(state.getBytes(StandardCharsets.UTF_8)), "state.json");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
