package dev.landwright.suite.format;

import dev.landwright.pack.load.LoadedPack;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.yaml.Allowance;
import dev.landwright.yaml.Binder;
import dev.landwright.yaml.Key;
import dev.landwright.yaml.Node;
import dev.landwright.yaml.YamlParser;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads test files one test at a time, so that a fault in one leaves the others to run. In the result each row of a
 * table is a case of its own, and each case and scenario has the shared {@code given}.
 */
public final class SuiteReader {
    private static final int MOST_WORLDS = 100_000;
    private static final int MOST_TICKS = 1_000_000;
    private static final String GIVEN = "given";
    private static final List<String> SHARING_GIVEN = List.of("cases", "scenarios");

    private final LoadedPack pack;
    private final Allowance allowance = new Allowance("tests");
    private final List<Suite> suites = new ArrayList<>();
    private final List<Faulty> faulty = new ArrayList<>();
    private long worlds;
    private long ticks;

    /** {@code pastLimit} hears if the tests together ask for too much, and the reading ends there. */
    public SuiteReader(List<SourceFile> files, LoadedPack pack, Problems pastLimit) {
        this.pack = pack;
        try {
            files.forEach(this::read);
        } catch (ProblemException tooMuch) {
            pastLimit.addAll(tooMuch.problems());
        }
    }

    public List<Suite> suites() {
        return List.copyOf(suites);
    }

    public List<Faulty> faulty() {
        return List.copyOf(faulty);
    }

    private void read(SourceFile file) {
        Problems syntax = new Problems();
        Node root = YamlParser.parse(file, syntax).orElse(Node.Mapping.empty(file.at(0)));
        allowance.spend(root, root.position());
        if (!syntax.isEmpty() || !(root instanceof Node.Mapping)) {
            read("The whole file", file.at(0), root, syntax);
            return;
        }
        Map<String, Node.Entry> sections = Trees.entries(root);
        boolean givenIsUsed = SHARING_GIVEN.stream()
                .anyMatch(key -> !Trees.entries(Trees.at(root, key)).isEmpty());
        sections.forEach((key, section) -> {
            Map<String, Node.Entry> tests = Trees.entries(section.value());
            if (tests.isEmpty()
                    || key.equals(GIVEN)
                    || !Key.writtenIn(Suite.class).containsKey(key)) {
                if (!key.equals(GIVEN) || !givenIsUsed) {
                    read(
                            key,
                            section.key().position(),
                            new Node.Mapping(Map.of(key, section), root.position()),
                            new Problems());
                }
                return;
            }
            tests.forEach((name, test) -> {
                Map<String, Node.Entry> alone = new LinkedHashMap<>();
                if (SHARING_GIVEN.contains(key) && sections.containsKey(GIVEN)) {
                    alone.put(GIVEN, sections.get(GIVEN));
                }
                alone.put(
                        key,
                        new Node.Entry(
                                section.key(),
                                new Node.Mapping(
                                        Map.of(name, test), section.value().position())));
                read(name, test.key().position(), new Node.Mapping(alone, root.position()), new Problems());
            });
        });
    }

    private void read(String name, Position position, Node tree, Problems problems) {
        Suite suite = new Binder(pack.ids(), problems)
                .bind(Tables.expand(tree, pack.ids(), allowance, problems), Suite.class);
        if (problems.isEmpty()) {
            suite.check(pack, problems);
        }
        if (!problems.isEmpty()) {
            faulty.add(new Faulty(name, position, problems.list()));
            return;
        }
        worlds += suite.worlds().values().stream()
                .mapToLong(test -> test.eachSeed().size())
                .sum();
        ticks += suite.scenarios().values().stream()
                .mapToLong(Scenario::ticksToPass)
                .sum();
        if (worlds > MOST_WORLDS || ticks > MOST_TICKS) {
            throw new ProblemException(position.problem("With this, the pack's tests are past the limit of "
                    + (worlds > MOST_WORLDS ? MOST_WORLDS + " seeds" : MOST_TICKS + " ticks under \"pass\"")
                    + " in all."));
        }
        suites.add(suite);
    }
}
