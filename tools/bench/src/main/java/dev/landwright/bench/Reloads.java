package dev.landwright.bench;

import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.pack.load.PackSources;
import dev.landwright.rules.Phase;
import dev.landwright.rules.Rule;
import dev.landwright.source.SourceFile;
import dev.landwright.world.World;
import java.lang.management.ManagementFactory;
import java.util.stream.Stream;

/** Loads an edited pack again and again, as the studio does, and sees what memory stays in use. */
final class Reloads {
    /** Megabytes in use after a full collection. */
    record Memory(double heap, double metaspace) {}

    private final PackSources files = PackSources.builtIn();
    private final Engine first = Engine.builtIn();
    private final Rule model = first.rules().of(Phase.GATES).rules().get(0);
    private final World world =
            first.generate(WorldRequest.defaults().withLocations(200)).world();
    private int done;

    /** Each reload has a rule that no earlier one had, compiles the gates again, and runs all the rules that make a world. */
    Memory after(int reloads) {
        for (; done < reloads; done++) {
            String edit = variantOf(model, done);
            first.reload(PackSources.of(
                            Stream.concat(files.all().stream(), Stream.of(new SourceFile("rules/edit.drl", edit)))
                                    .toList()))
                    .replay(world);
        }
        // The serial collector leaves some dead objects in place, except in every fourth full collection.
        double heap = Double.MAX_VALUE;
        for (int collection = 0; collection < 4; collection++) {
            ManagementFactory.getMemoryMXBean().gc();
            heap = Math.min(
                    heap,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6);
        }
        long metaspace = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getName().equals("Metaspace"))
                .mapToLong(pool -> pool.getUsage().getUsed())
                .sum();
        return new Memory(heap, metaspace / 1e6);
    }

    /** A gate rule that differs for each number. */
    static String variantOf(Rule model, int number) {
        return "rule \"edit\" when " + model.subject().variable() + " : Location(id == \"" + number + "\") then "
                + model.actions().get(0) + "; end";
    }
}
