package dev.landwright.check;

import dev.landwright.citadel.library.LibraryCheck;
import dev.landwright.pack.PackFiles;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.Problem;
import dev.landwright.rules.Rule;
import dev.landwright.rules.RuleBook;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.suite.format.Suite;
import dev.landwright.work.Meanwhile;
import dev.landwright.yaml.YamlParser;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Every check on a pack that needs no world, in one pass. Drools compiles nothing for it. */
public final class PackCheck {
    private PackCheck() {}

    /** Throws nothing for a faulty pack: its problems are the result. */
    public static CheckReport of(PackFiles given) {
        return check((PackSources) given, Meanwhile::start, () -> {});
    }

    /** Keeps to the caller's thread. {@code pause} runs between its steps, and may block, or end it by throwing. */
    public static CheckReport of(PackFiles given, Runnable pause) {
        return check((PackSources) given, proof -> proof, pause);
    }

    /** Leaves out the proof of citadel grids, which takes longer than all the rest. For checking on every save. */
    public static CheckReport withoutCitadels(PackFiles files) {
        return check((PackSources) files, proof -> List::of, () -> {});
    }

    /** {@code proving} says when the proof of citadel grids runs, if at all. */
    private static CheckReport check(
            PackSources files, UnaryOperator<Supplier<List<Problem>>> proving, Runnable pause) {
        Problems problems = new Problems();
        LoadedPack pack = LoadedPack.read(files, problems);
        boolean catalogIsSound = problems.isEmpty();
        Supplier<List<Problem>> citadelProblems =
                catalogIsSound ? proving.apply(() -> proveCitadels(pack, pause)) : List::of;
        pause.run();
        RuleBook book = RuleBook.read(pack, problems);
        List<Rule> rules = book.rules();
        boolean rulesAreSound = problems.isEmpty();
        List<SourceFile> suites = pack.stack().own(PackSources::suites);
        PartialPack partial = new PartialPack(pack, rules, catalogIsSound, problems.list());
        Findings findings = new Findings(pack, problems, new Problems());

        List<Runnable> checks = List.of(
                () -> new ConditionCheck(partial, findings).run(),
                () -> new TemplateCheck(partial, findings).run(),
                () -> new SynergyCheck(partial, findings).run(),
                () -> new CountCheck(partial, findings).run(),
                () -> new ReachCheck(partial, findings).run(),
                () -> RarityCheck.run(partial, findings),
                () -> new WeightCheck(partial, findings).run(),
                () -> new LabelCheck(partial, findings).run(),
                () -> new UsageCheck(partial, findings).run(),
                () -> HoldingCheck.run(partial, findings),
                () -> SecretCheck.run(partial, findings),
                () -> pack.stack().own().forEach(layer -> new LayoutCheck(partial, layer, findings).run()),
                () -> new ParameterCheck(partial, problems).run(),
                () -> new TranslationCheck(findings).run(rules, rulesAreSound));
        for (Runnable check : checks) {
            pause.run();
            check.run();
        }
        pause.run();
        if (catalogIsSound) {
            // After the search for unused definitions, since a test that names one does not make it useful.
            Suite.readAll(suites, pack, problems);
        } else {
            suites.forEach(suite -> YamlParser.parse(suite, problems));
        }
        problems.addAll(citadelProblems.get());
        return new CheckReport(
                problems.list(),
                findings.warnings().list(),
                (int) pack.stack().own(PackSources::all).stream()
                        .map(SourceFile::path)
                        .distinct()
                        .count(),
                rules.size(),
                pack.catalog().features().size(),
                pack.mods(),
                Stream.concat(pack.overridings().stream(), book.overridings().stream())
                        .toList());
    }

    private static List<Problem> proveCitadels(LoadedPack pack, Runnable pause) {
        CitadelCatalog citadel = pack.catalog().citadel();
        // A mod that never speaks of citadels has its base's, which are proved already.
        return citadel != null
                        && pack.stack().own(PackSources::catalogs).stream()
                                .anyMatch(file -> file.text().contains("citadel"))
                ? new LibraryCheck(citadel).run(pause).problems()
                : List.of();
    }
}
