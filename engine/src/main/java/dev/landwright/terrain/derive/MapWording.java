package dev.landwright.terrain.derive;

import dev.landwright.problem.Problem;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The wording of notes and faults about maps. */
public final class MapWording {
    private static final int MOST_LISTED = 40;

    private MapWording() {}

    /** As in "pixel (12, 7)": the column and row from 0 at the top left, as image editors show them. */
    public static String place(int pixel, int width) {
        return "pixel (" + pixel % width + ", " + pixel / width + ")";
    }

    /** The first problems of each file, and a count of the rest: one mistake in a map can fault thousands of rows. */
    public static List<Problem> firstOf(List<Problem> problems) {
        Map<String, Integer> counts = new TreeMap<>();
        List<Problem> shown = new ArrayList<>();
        for (Problem problem : problems) {
            if (counts.merge(problem.file(), 1, Integer::sum) <= MOST_LISTED) {
                shown.add(problem);
            }
        }
        counts.forEach((file, count) -> {
            if (count > MOST_LISTED) {
                shown.add(Problem.in(file, "There are " + (count - MOST_LISTED) + " more faults here."));
            }
        });
        return shown;
    }

    /** As in "12.5%". */
    public static String percent(long part, long whole) {
        double tenths = Math.rint(1000.0 * part / whole);
        return tenths == 0 && part > 0 ? "under 0.1%" : Numbers.text(tenths / 10) + "%";
    }
}
