package dev.landwright.cli;

import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.collect.ImmutableMap;
import dev.landwright.citadel.library.Template;
import dev.landwright.problem.Numbers;
import java.util.List;
import java.util.Map;

/** Citadel templates as the commands print them. */
final class TemplateListing {
    private TemplateListing() {}

    static List<Map<String, Object>> json(List<Template> templates) {
        return templates.stream()
                .<Map<String, Object>>map(template -> ImmutableMap.of(
                        "template_id",
                        template.id(),
                        "shape_class",
                        template.shapeClass(),
                        "usable_slots",
                        template.slots(),
                        "cells",
                        template.drawing()))
                .toList();
    }

    /** A whole catalog file. */
    static String yaml(List<Template> templates) {
        StringBuilder yaml = new StringBuilder("citadel:\n  templates:\n");
        for (Template template : templates) {
            yaml.append("    " + scalar(template.id()) + ":\n      shape: " + scalar(template.shapeClass()) + "\n");
            if (template.weight() != 1) {
                yaml.append("      weight: " + Numbers.exact(template.weight()) + "\n");
            }
            yaml.append("      cells: |\n");
            template.drawing().forEach(row -> yaml.append("        " + row + "\n"));
        }
        return yaml.toString();
    }

    private static String scalar(String id) {
        return id.matches("(?!(?i:null)$)\\w[\\w-]*")
                ? id
                : TextNode.valueOf(id).toString();
    }
}
