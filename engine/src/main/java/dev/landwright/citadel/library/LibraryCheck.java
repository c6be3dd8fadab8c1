package dev.landwright.citadel.library;

import dev.landwright.citadel.Harness;
import dev.landwright.citadel.layout.BuildList;
import dev.landwright.citadel.layout.Ladder;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import dev.landwright.pack.catalog.citadel.LevelDefinition;
import dev.landwright.pack.catalog.citadel.ShapeDefinition;
import dev.landwright.source.Problems;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Holds the tables to one another, and the library to its proofs and its breadth. */
public final class LibraryCheck {

    private final Problems problems = new Problems();
    private final CitadelCatalog catalog;
    private final Ladder ladder;
    private final Library library;

    public LibraryCheck(CitadelCatalog catalog) {
        this.catalog = catalog;
        ladder = new Ladder(catalog);
        library = new Library(ladder, problems);
    }

    public Harness.Report run() {
        return run(() -> {});
    }

    /** {@code pause} runs before each template's proof. */
    public Harness.Report run(Runnable pause) {
        List<Integer> spare = new ArrayList<>();
        List<Integer> least = new ArrayList<>();
        for (int level = 1; level <= ladder.top(); level++) {
            spare.add(ladder.level(level).spareCells());
            least.add(leastSpareCells(level));
        }
        library.all().forEach(template -> {
            pause.run();
            library.fault(template).ifPresent(problems::add);
        });
        catalog.shapes().values().forEach(this::breadth);
        return new Harness.Report(catalog.templates().size(), List.copyOf(spare), List.copyOf(least), problems.list());
    }

    private int leastSpareCells(int number) {
        LevelDefinition level = ladder.level(number);
        BuildList dense = BuildList.of(ladder, number, BuildList.DENSIFIED);
        BuildList standard = BuildList.of(ladder, number, catalog.standardBuildingLevel());
        int least = Math.max(0, standard.cells() - level.minCells());
        if (dense.cells() > level.minCells()) {
            problems.add(
                    level.position(),
                    "minCells is " + level.minCells() + ", but even with every building at its highest level, level "
                            + number + " takes " + dense.cells() + " cells: " + dense + ". Raise minCells to "
                            + dense.cells() + ".");
        } else if (least > level.spareCells()) {
            problems.add(
                    level.position(),
                    "spareCells is " + level.spareCells() + ", but with buildings at level "
                            + catalog.standardBuildingLevel() + ", level " + number + " takes " + standard.cells()
                            + " cells: " + standard + ". Raise spareCells to " + least + ".");
        }
        return least;
    }

    private void breadth(ShapeDefinition shape) {
        List<String> thin = new ArrayList<>();
        for (int slots : ladder.slotCounts(shape)) {
            Map<String, Template> different = new HashMap<>();
            for (Template template : library.bucket(shape.id(), slots)) {
                Template twin = different.putIfAbsent(template.silhouette().likeness(), template);
                if (twin != null) {
                    problems.add(library.problem(
                            template,
                            template.id() + " has the same plots as " + twin.id()
                                    + ", at most turned or mirrored. Change or remove one of them."));
                }
            }
            if (different.size() < catalog.leastTemplates()) {
                thin.add(different.size() + " of " + slots + " plots");
            }
        }
        if (!thin.isEmpty()) {
            problems.add(
                    shape.position(),
                    shape.id() + " needs " + Numbers.count(catalog.leastTemplates(), "different template")
                            + " for each size, but has " + String.join(", ", thin)
                            + ". Draw more, or make them with \"citadel forge\".");
        }
    }
}
