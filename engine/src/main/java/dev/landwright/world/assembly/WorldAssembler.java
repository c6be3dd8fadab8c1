package dev.landwright.world.assembly;

import dev.landwright.facts.matched.Place;
import dev.landwright.location.Location;
import dev.landwright.location.Seam;
import dev.landwright.location.assembly.Geography;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.location.derive.LocationIds;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.Noise;
import dev.landwright.pack.catalog.HandLine;
import dev.landwright.pack.catalog.MapStyle;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.placement.Start;
import dev.landwright.placement.select.Pins;
import dev.landwright.placement.select.Placement;
import dev.landwright.placement.select.Placer;
import dev.landwright.placement.select.Rolls;
import dev.landwright.placement.story.ChangedLand;
import dev.landwright.placement.story.Shares;
import dev.landwright.rules.RuleBook;
import dev.landwright.terrain.Provenance;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.world.PackStamp;
import dev.landwright.world.Road;
import dev.landwright.world.World;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes a world of a map that is already cut into Locations: derives its facts and places its Features. Thread-safe. */
public record WorldAssembler(LoadedPack pack, RuleBook rules, Noise noise, Placer placer) {
    @Inject
    public WorldAssembler {}

    /** {@code terrain} is null where the Locations came finished, and {@code map} is the name that hand edits know it by. */
    public GeneratedWorld assemble(
            long seed, int starts, String map, Geography cut, Provenance provenance, @Nullable Terrain terrain) {
        List<String> notes = new ArrayList<>(terrain == null ? List.of() : terrain.notes());
        notes.addAll(cut.notes());
        notes.addAll(LocationIds.check(rules.rules(), cut.cells()));
        List<HandLine> lines = HandWork.linesFor(pack.catalog(), map, seed, notes);
        HandGround ground = new HandGround(cut);
        Pins pins = lines.isEmpty()
                ? Pins.NONE
                : new HandWork(pack.catalog(), new Gazetteer(cut, provenance, terrain == null, notes), ground)
                        .read(lines, soFar -> place(seed, starts, edited(seed, ground), soFar));
        Geography geography = lines.isEmpty() ? cut : edited(seed, ground);
        Placement placement = place(seed, starts, geography, pins);
        placement.byHand().stream().filter(edit -> !edit.fits()).forEach(edit -> notes.add("By hand: " + edit));
        List<Location> locations = locations(geography, placement);
        World world = new World(
                seed,
                PackStamp.of(pack),
                provenance,
                geography.widthMetres(),
                geography.heightMetres(),
                geography.layout(),
                locations,
                geography.provinces(),
                geography.areas(),
                geography.regions(),
                placement.zones(),
                placement.features(),
                placement.starts(),
                placement.shortfalls(),
                notes.stream().distinct().toList(),
                placement.byHand(),
                terrain == null
                        ? List.of()
                        : cut.layout().tiles() != null
                                ? TileRiverLines.of(cut, pack.catalog().scale().streamCatchment())
                                : RiverLines.of(
                                        terrain,
                                        cut.seam(),
                                        pack.catalog().scale().streamCatchment()),
                roads(seed, locations, placement.starts(), geography.seam()));
        return new GeneratedWorld(world, Optional.ofNullable(terrain), placement);
    }

    private Geography edited(long seed, HandGround ground) {
        return ground.geography(
                pack.catalog(),
                bare -> FactDerivation.start(pack.catalog(), noise, seed, bare, new Topology(bare.cells())));
    }

    private Placement place(long seed, int starts, Geography geography, Pins pins) {
        Topology topology = new Topology(geography.cells());
        Noise rolled = Rolls.of(noise, pins.edits(), pack.catalog(), topology);
        return placer.with(rolled)
                .place(
                        seed,
                        starts,
                        topology,
                        placer.memory().facts(pack.catalog(), rolled, seed, geography, topology),
                        pins);
    }

    /** Places a stored world's Features again, from its facts. Under the same pack the result is what the world holds. */
    public Placement replay(World world) {
        Topology topology = Topology.of(world.locations());
        Noise rolled = Rolls.of(noise, world.byHand(), pack.catalog(), topology);
        return placer.with(rolled)
                .place(
                        world.seed(),
                        Math.max(1, world.starts().size()),
                        topology,
                        FactDerivation.resume(
                                pack.catalog(), rolled, world.seed(), ChangedLand.undone(world.locations()), topology),
                        Pins.of(world.byHand(), world.features(), world.zones(), pack.catalog()));
    }

    private List<Road> roads(long seed, List<Location> locations, List<Start> starts, Seam seam) {
        MapStyle.Roads roads = pack.catalog().map().roads();
        if (roads == null) {
            return List.of();
        }
        Topology topology = Shares.topologyOf(locations, starts);
        double[] traffic = FactDerivation.evaluate(roads.traffic(), pack.catalog(), noise, seed, locations, topology);
        return RoadLines.of(topology, seam, traffic, roads.from());
    }

    private static List<Location> locations(Geography geography, Placement placement) {
        Map<String, double[]> supplied = new TreeMap<>(geography.suppliedFacts());
        return IntStream.range(0, geography.cells().size())
                .mapToObj(index -> {
                    Place place = placement.places().get(index);
                    List<String> own = supplied.entrySet().stream()
                            .filter(fact -> !Double.isNaN(fact.getValue()[index]))
                            .map(Map.Entry::getKey)
                            .toList();
                    return new Location(
                            geography.cells().get(index),
                            place.facts(),
                            place.classes(),
                            place.tags(),
                            placement.capacities().get(index),
                            own,
                            placement.land().factsBefore(index),
                            place.data());
                })
                .toList();
    }
}
