package dev.landwright.citadel.library;

import dev.landwright.citadel.layout.Ladder;
import dev.landwright.pack.catalog.citadel.TemplateDefinition;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.wording.Known;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** A pack's templates. Each is proved when it is first wanted, so that no unsound one is ever settled. */
final class Library {
    private final Ladder ladder;
    private final NavigableMap<String, Template> templates = new TreeMap<>();
    private final Map<String, Optional<Problem>> faults = new ConcurrentHashMap<>();

    /** Leaves out, and reports, the templates whose drawings cannot be read. */
    Library(Ladder ladder, Problems problems) {
        this.ladder = ladder;
        for (TemplateDefinition definition : ladder.catalog().templates().values()) {
            try {
                templates.put(definition.id(), Drawing.read(definition, ladder));
            } catch (ProblemException fault) {
                problems.addAll(fault.problems());
            }
        }
    }

    /** In the order of their ids. */
    List<Template> all() {
        return List.copyOf(templates.values());
    }

    /** In the order of their ids. */
    List<Template> bucket(String shapeClass, int slots) {
        return templates.values().stream()
                .filter(each -> each.slots() == slots && each.shapeClass().equals(shapeClass))
                .toList();
    }

    Template get(String id) {
        return Known.get(templates, id, "template");
    }

    Template sound(String id) {
        Template template = get(id);
        fault(template).ifPresent(problem -> {
            throw new ProblemException(problem);
        });
        return template;
    }

    Optional<Problem> fault(Template template) {
        return faults.computeIfAbsent(
                template.id(), id -> Proof.fault(ladder, template).map(message -> problem(template, message)));
    }

    /** Points at the template's id, and leaves out the source line, since the message draws the template. */
    Problem problem(Template template, String message) {
        Position at = Known.get(ladder.catalog().templates(), template.id(), "template")
                .position();
        return new Problem(at.source().path(), at.line(), 0, message, "");
    }
}
