package dev.landwright.engine;

import dev.landwright.problem.ProblemException;
import java.util.List;

/** A runtime trimmed with jlink would otherwise fail deep inside a library, for want of a class. */
public final class JavaRuntime {
    private static final List<String> NEEDED = List.of("java.compiler", "java.desktop", "java.logging");

    private JavaRuntime() {}

    /** Throws a {@link ProblemException} that names the modules which are missing. */
    public static void check() {
        List<String> missing = NEEDED.stream()
                .filter(name -> ModuleLayer.boot().findModule(name).isEmpty())
                .toList();
        if (!missing.isEmpty()) {
            throw new ProblemException("This Java runtime lacks " + String.join(" and ", missing)
                    + ". Landwright needs a full one, or one made with --add-modules " + String.join(",", NEEDED)
                    + ".");
        }
    }
}
