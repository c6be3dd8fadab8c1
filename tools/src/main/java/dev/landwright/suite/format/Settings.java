package dev.landwright.suite.format;

import com.google.common.collect.Maps;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Node;
import java.util.Map;
import java.util.TreeMap;

/** The parameters that a test sets. */
public final class Settings {
    private Settings() {}

    /** For a checked test. */
    public static Map<String, String> of(Map<String, Node> set) {
        return new TreeMap<>(Maps.transformValues(set, Settings::text));
    }

    private static String text(Node value) {
        return value instanceof Node.Scalar scalar ? scalar.text() : "a list or a table";
    }

    static void check(Map<String, Node> set, LoadedPack pack, Problems problems) {
        set.forEach((id, value) -> {
            try {
                pack.valuesWith(Map.of(id, text(value)));
            } catch (ProblemException fault) {
                problems.add(value.position(), fault.problems().get(0).message());
            }
        });
    }
}
