package dev.landwright.sweep;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.expression.Expression;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.ClassDefinition;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.placement.Fairness;
import dev.landwright.placement.Shortfall;
import dev.landwright.player.Policy;
import dev.landwright.problem.ProblemException;
import dev.landwright.rules.Phase;
import dev.landwright.rules.Rule;
import dev.landwright.rules.Verb;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes a world for each of some seeds. The report does not depend on the number of threads.
 *
 * @param request the ground and the size; its seed is not used
 * @param validate whether a world that breaks an invariant counts as a failure
 * @param policies those under which each world is played
 */
public record Sweep(
        Engine landwright, WorldRequest request, Commands commands, boolean validate, List<Policy> policies) {
    private static final Comparator<SweepReport.Lack> FURTHEST_SHORT =
            Comparator.comparingDouble(lack -> (double) lack.placed() / lack.wanted());

    /** {@code progress} is run once for each seed that is done, on the thread that did it. */
    public SweepReport run(Seeds seeds, int threads, Runnable progress) {
        if (!policies.isEmpty() && landwright.pack().catalog().play() == null) {
            throw new ProblemException("The pack has no play section, so its worlds cannot be played.");
        }
        List<Sample> samples = seeds.map(threads, seed -> {
            Sample sample = Sample.take(this, seed);
            progress.run();
            return sample;
        });
        List<SweepReport.Failure> failures = ofType(samples, Sample.Failed.class).stream()
                .map(each -> new SweepReport.Failure(each.seed(), each.problems(), commands.generate(each.seed())))
                .toList();
        List<Sample.Made> made = ofType(samples, Sample.Made.class);
        Catalog catalog = landwright.pack().catalog();
        List<FeatureTemplate> enabled = catalog.templates().stream()
                .filter(each -> !catalog.limitsOf(each).isOff() && each.placedBy() != PlacedBy.HAND)
                .toList();
        Map<Boolean, List<FeatureTemplate>> byPlaced = enabled.stream()
                .collect(Collectors.partitioningBy(
                        each -> uses(made, each).stream().anyMatch(use -> use.placed() > 0)));
        return new SweepReport(
                SweepReport.VERSION,
                catalog.pack().name()
                        + (landwright.pack().parameters().isEmpty()
                                ? ""
                                : " " + landwright.pack().parameters()),
                made.stream().map(Sample.Made::row).toList(),
                failures,
                spread(made, each -> each.row().locations()),
                spread(made, each -> each.row().features()),
                IntStream.rangeClosed(0, 3)
                        .mapToObj(count -> spread(
                                made, each -> each.row().landByFeatureCount().get(count)))
                        .toList(),
                fairness(Lists.transform(made, Sample.Made::row)),
                new TreeMap<>(catalog.classes())
                        .values().stream().map(each -> classRow(made, each)).toList(),
                catalog.templates().stream()
                        .map(each -> templateRow(each, uses(made, each)))
                        .toList(),
                lacks(made, requireNonNull(byPlaced.get(false)), (template, use) -> Math.max(1, use.budget())),
                shortfalls(made),
                lacks(
                        made,
                        requireNonNull(byPlaced.get(true)),
                        (template, use) -> template.placedBy() == PlacedBy.RESERVATION ? 0 : use.budget()),
                idleRules(made),
                policies.stream()
                        .map(policy -> PlayReport.of(
                                policy,
                                made.stream()
                                        .map(each -> requireNonNull(each.games().get(policy)))
                                        .toList(),
                                requireNonNull(catalog.play())))
                        .toList());
    }

    private static <T> List<T> ofType(List<Sample> samples, Class<T> type) {
        return samples.stream().filter(type::isInstance).map(type::cast).toList();
    }

    private static <T> Spread spread(List<T> items, ToDoubleFunction<T> value) {
        return Spread.of(items.stream().mapToDouble(value));
    }

    private static List<Sample.Use> uses(List<Sample.Made> made, FeatureTemplate template) {
        return made.stream()
                .map(each -> requireNonNull(each.templates().get(template.id())))
                .toList();
    }

    private static List<SweepReport.FairnessRow> fairness(List<SweepReport.WorldRow> worlds) {
        return IntStream.range(
                        0, worlds.isEmpty() ? 0 : worlds.get(0).fairness().size())
                .mapToObj(measure -> {
                    List<Fairness> all =
                            Lists.transform(worlds, world -> world.fairness().get(measure));
                    int leastFair = all.indexOf(Collections.min(all, Comparator.comparingDouble(Fairness::ratio)));
                    return new SweepReport.FairnessRow(
                            all.get(0).measure(),
                            spread(all, Fairness::percent),
                            spread(all, Fairness::worst),
                            spread(all, Fairness::best),
                            worlds.get(leastFair).seed());
                })
                .toList();
    }

    private static SweepReport.ClassRow classRow(List<Sample.Made> made, ClassDefinition shown) {
        return new SweepReport.ClassRow(
                shown.id(),
                shown.colour(),
                spread(
                        made,
                        each -> Spread.percent(
                                each.classes().count(shown.id()), each.row().locations())));
    }

    private static SweepReport.TemplateRow templateRow(FeatureTemplate template, List<Sample.Use> uses) {
        Spread count = spread(uses, Sample.Use::placed);
        double budget = spread(uses, Sample.Use::budget).mean();
        int worlds = (int) uses.stream().filter(use -> use.placed() > 0).count();
        return new SweepReport.TemplateRow(
                template.id(),
                template.family(),
                count,
                budget,
                Spread.percent(count.mean(), budget),
                worlds,
                Spread.correlation(
                        uses.stream().mapToDouble(Sample.Use::landSuiting).toArray(),
                        uses.stream().mapToDouble(Sample.Use::placed).toArray()));
    }

    private List<SweepReport.Lack> lacks(
            List<Sample.Made> made,
            List<FeatureTemplate> templates,
            ToIntBiFunction<FeatureTemplate, Sample.Use> wanted) {
        List<SweepReport.Lack> lacks = new ArrayList<>();
        for (FeatureTemplate template : templates) {
            List<Sample.Use> under = uses(made, template).stream()
                    .filter(use -> use.placed() < wanted.applyAsInt(template, use))
                    .toList();
            under.stream()
                    .min(Comparator.comparingDouble(use -> (double) use.placed() / wanted.applyAsInt(template, use)))
                    .ifPresent(worst -> lacks.add(new SweepReport.Lack(
                            template.id(),
                            under.size(),
                            worst.seed(),
                            worst.placed(),
                            wanted.applyAsInt(template, worst),
                            worst.cause(),
                            commands.explain(worst.seed(), template.id()))));
        }
        lacks.sort(FURTHEST_SHORT);
        return List.copyOf(lacks);
    }

    private List<SweepReport.Lack> shortfalls(List<Sample.Made> made) {
        Map<String, List<SweepReport.Lack>> bySubject = new TreeMap<>();
        for (Sample.Made world : made) {
            long seed = world.row().seed();
            for (Shortfall each : world.shortfalls()) {
                String id = each.templateId();
                String command =
                        world.templates().containsKey(id) ? commands.explain(seed, id) : commands.generate(seed);
                bySubject
                        .computeIfAbsent(id, first -> new ArrayList<>())
                        .add(new SweepReport.Lack(id, 1, seed, each.placed(), each.minCount(), each.cause(), command));
            }
        }
        return bySubject.values().stream()
                .map(lacks -> Collections.min(lacks, FURTHEST_SHORT).in((int)
                        lacks.stream().map(SweepReport.Lack::seed).distinct().count()))
                .sorted(FURTHEST_SHORT)
                .toList();
    }

    private List<SweepReport.IdleRule> idleRules(List<Sample.Made> made) {
        if (made.isEmpty()) {
            return List.of();
        }
        long seed = made.get(0).row().seed();
        return landwright.rules().rules().stream()
                .filter(rule -> rule.phase() != Phase.ACTIVITIES)
                .filter(rule ->
                        made.stream().noneMatch(each -> each.rulesFired().contains(rule.name())))
                .sorted(Comparator.comparing(Rule::position))
                .map(rule -> new SweepReport.IdleRule(
                        rule.name(),
                        rule.position().source().path(),
                        rule.position().line(),
                        templateOf(rule)
                                .map(template -> commands.explain(seed, template))
                                .orElse(commands.generate(seed))))
                .toList();
    }

    private Optional<String> templateOf(Rule rule) {
        return Stream.concat(
                        Stream.of(Verb.ALLOW, Verb.FORBID).flatMap(verb -> rule.idsConcluded(verb).stream()),
                        rule.idsComparedWith("template").map(Expression.Text::value))
                .findFirst();
    }
}
