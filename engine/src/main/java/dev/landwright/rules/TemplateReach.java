package dev.landwright.rules;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import dev.landwright.expression.Evaluator;
import dev.landwright.expression.Expression;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.source.Problems;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Which pairs of templates a phase's rules could bring together, and over how many hops. It reads only the
 * constraints on the template itself, so it never rules out a pair that could match; it spares Drools all the others.
 */
public final class TemplateReach {
    /** The distance of a rule that matches {@code Anywhere}. */
    public static final int WORLD = Integer.MAX_VALUE;

    /** The fields that a Feature's template alone decides. */
    public static final ImmutableMap<String, Function<FeatureTemplate, Object>> TEMPLATE_FIELDS = ImmutableMap.of(
            "template", FeatureTemplate::id,
            "family", FeatureTemplate::family,
            "conflictTags", FeatureTemplate::conflictTags,
            "synergyTags", FeatureTemplate::synergyTags);

    private static final int MOST_PAIRS = 1_000_000;

    private final Set<String> subjects = new HashSet<>();
    private final Map<String, Map<String, Integer>> othersBySubject = new HashMap<>();
    private final Map<String, Map<String, Integer>> subjectsByOther = new HashMap<>();

    /** For rules whose subject is a {@code Candidate}. */
    public TemplateReach(RuleSet rules, Collection<FeatureTemplate> templates) {
        for (Rule rule : rules.rules()) {
            List<String> candidates = couldMatch(rule.subject(), templates);
            subjects.addAll(candidates);
            for (Condition.Pattern pattern : Iterables.skip(rule.patterns(), 1)) {
                FactType type = rule.typeOf(pattern);
                int hops = type == FactType.ANYWHERE ? WORLD : type.hopsOf(pattern);
                for (String other : couldMatch(pattern, templates)) {
                    for (String candidate : candidates) {
                        othersBySubject
                                .computeIfAbsent(candidate, id -> new TreeMap<>())
                                .merge(other, hops, Math::max);
                        subjectsByOther
                                .computeIfAbsent(other, id -> new TreeMap<>())
                                .merge(candidate, hops, Math::max);
                    }
                }
            }
        }
    }

    /** Reports rules whose table of pairs would fill the memory. */
    static void check(List<Rule> rules, Collection<FeatureTemplate> templates, Problems problems) {
        long pairs = 0;
        for (Rule rule : rules) {
            if (rule.phase().types().get(0) != FactType.CANDIDATE) {
                continue;
            }
            for (Condition.Pattern other : Iterables.skip(rule.patterns(), 1)) {
                pairs += (long) couldMatch(rule.subject(), templates).size()
                        * couldMatch(other, templates).size();
            }
            if (pairs > MOST_PAIRS) {
                problems.add(
                        rule.position(),
                        "With this rule, synergies and conflicts relate more than " + MOST_PAIRS
                                + " pairs of templates. Narrow their patterns by template, family or tag.");
                return;
            }
        }
    }

    /** Whether any rule could be about a candidate of this template. */
    public boolean concerns(String template) {
        return subjects.contains(template);
    }

    /** The templates whose Features matter to a candidate of this one, each with the furthest hops; sorted. */
    public Map<String, Integer> seenBy(String candidateTemplate) {
        return othersBySubject.getOrDefault(candidateTemplate, Map.of());
    }

    /** The templates to whose candidates a Feature of this one matters, each with the furthest hops; sorted. */
    public Map<String, Integer> seeing(String placedTemplate) {
        return subjectsByOther.getOrDefault(placedTemplate, Map.of());
    }

    /** The templates that the pattern's constraints on the template itself do not rule out. */
    public static List<String> couldMatch(Condition.Pattern pattern, Collection<FeatureTemplate> templates) {
        List<Expression> decidable = pattern.constraints().stream()
                .filter(test ->
                        test.all(Expression.Name.class).allMatch(at -> TEMPLATE_FIELDS.containsKey(at.toString())))
                .toList();
        return templates.stream()
                .filter(template -> decidable.stream().allMatch(test -> holds(test, template)))
                .map(FeatureTemplate::id)
                .toList();
    }

    private static boolean holds(Expression test, FeatureTemplate template) {
        return (Boolean) Evaluator.valueOf(
                test, name -> requireNonNull(TEMPLATE_FIELDS.get(name.name())).apply(template));
    }
}
