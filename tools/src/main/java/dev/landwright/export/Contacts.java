package dev.landwright.export;

import dev.landwright.problem.ProblemException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Repaints the few pixels that keep a raster from standing for its chart. Whoever reads an id texture takes the ids that
 * touch for neighbours, and knows none that has no pixel.
 */
final class Contacts {

    private static final int NONE = IdRaster.NONE;
    private static final int[][] SIDES = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    /** Two places, of which the first comes earlier in the chart. */
    record Pair(int first, int second) {}

    private final IdRaster raster;
    private final int[][] neighbours;
    private final int[] sizes;

    Contacts(Chart chart, IdRaster raster) {
        this.raster = raster;
        Map<String, Integer> positions = new HashMap<>();
        chart.places().forEach(place -> positions.put(place.id(), positions.size()));
        neighbours = chart.places().stream()
                .map(place -> place.neighbours().keySet().stream()
                        .flatMap(id -> Stream.ofNullable(positions.get(id)))
                        .mapToInt(Integer::intValue)
                        .sorted()
                        .toArray())
                .toArray(int[][]::new);
        sizes = new int[neighbours.length];
        Arrays.stream(raster.pixels).filter(place -> place != NONE).forEach(place -> sizes[place]++);
        for (int place = 0; place < sizes.length; place++) {
            if (sizes[place] == 0) {
                paint(spareNear(raster.under(chart.places().get(place).centre()), place), place);
            }
        }
        int[] clashing = IntStream.range(0, raster.pixels.length)
                .filter(pixel -> clashes(pixel, raster.pixels[pixel]) > 0)
                .toArray();
        // Each repainting lessens the clashes and makes no pixel clash anew, so this ends.
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int pixel : clashing) {
                changed |= giveAway(pixel);
            }
        }
        for (int pixel : clashing) {
            if (clashes(pixel, raster.pixels[pixel]) > 0 && isSpare(pixel)) {
                paint(pixel, NONE);
            }
        }
    }

    /** The nearest pixel that another place can do without, and that lies beside no other's last. */
    private int spareNear(int wanted, int place) {
        for (int reach = 0; reach < Math.max(raster.width, raster.height); reach++) {
            for (int south = -reach; south <= reach; south++) {
                for (int east = -reach; east <= reach; east += Math.abs(south) == reach ? 1 : 2 * reach) {
                    int pixel = raster.at(wanted % raster.width + east, wanted / raster.width + south);
                    if (pixel != NONE
                            && isSpare(pixel)
                            && Arrays.stream(SIDES)
                                    .mapToInt(side -> beside(pixel, side))
                                    .allMatch(other -> mayTouch(place, other) || sizes[other] > SIDES.length)) {
                        return pixel;
                    }
                }
            }
        }
        throw new ProblemException("The Locations of this world are too many for an id texture of its shape.");
    }

    /** To a place that may touch all that lies around it. */
    private boolean giveAway(int pixel) {
        int owner = raster.pixels[pixel];
        if (clashes(pixel, owner) == 0 || !isSpare(pixel)) {
            return false;
        }
        OptionalInt heir = IntStream.concat(
                        Arrays.stream(SIDES).mapToInt(side -> beside(pixel, side)), Arrays.stream(neighbours[owner]))
                .filter(other -> other != NONE && clashes(pixel, other) == 0)
                .findFirst();
        heir.ifPresent(other -> paint(pixel, other));
        return heir.isPresent();
    }

    private boolean isSpare(int pixel) {
        return raster.pixels[pixel] == NONE || sizes[raster.pixels[pixel]] > 1;
    }

    private void paint(int pixel, int place) {
        if (raster.pixels[pixel] != NONE) {
            sizes[raster.pixels[pixel]]--;
        }
        if (place != NONE) {
            sizes[place]++;
        }
        raster.pixels[pixel] = place;
    }

    private int beside(int pixel, int[] side) {
        return raster.placeAt(pixel % raster.width + side[0], pixel / raster.width + side[1]);
    }

    private boolean mayTouch(int place, int other) {
        return place == other || place == NONE || other == NONE || Arrays.binarySearch(neighbours[place], other) >= 0;
    }

    /** How many sides of a pixel would touch what is no neighbour, if the place had it. */
    private int clashes(int pixel, int place) {
        int count = 0;
        for (int[] side : SIDES) {
            count += mayTouch(place, beside(pixel, side)) ? 0 : 1;
        }
        return count;
    }

    /** The neighbours whose pixels do not touch: the ends of a ferry, or of a border that is shorter than a pixel. */
    List<Pair> apart() {
        Set<Pair> touching = new HashSet<>();
        for (int pixel = 0; pixel < raster.pixels.length; pixel++) {
            for (int[] side : SIDES) {
                int other = beside(pixel, side);
                if (raster.pixels[pixel] < other) {
                    touching.add(new Pair(raster.pixels[pixel], other));
                }
            }
        }
        return IntStream.range(0, neighbours.length)
                .boxed()
                .flatMap(place -> Arrays.stream(neighbours[place]).mapToObj(other -> new Pair(place, other)))
                .filter(pair -> pair.first() < pair.second() && !touching.contains(pair))
                .toList();
    }
}
