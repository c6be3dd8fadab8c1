package dev.landwright.cli.citadel;

import com.google.common.collect.ImmutableMap;
import dev.landwright.citadel.library.Template;
import dev.landwright.wording.Numbers;
import dev.landwright.yaml.YamlWriter;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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

    private record Written(String shape, @Nullable BigDecimal weight, String cells) {}

    /** A whole catalog file. */
    static String yaml(List<Template> templates) {
        Map<String, Written> written = new LinkedHashMap<>();
        templates.forEach(each -> written.put(
                each.id(),
                new Written(
                        each.shapeClass(),
                        each.weight() == 1 ? null : new BigDecimal(Numbers.exact(each.weight())),
                        String.join("\n", each.drawing()) + "\n")));
        return YamlWriter.text(Map.of("citadel", Map.of("templates", written)));
    }
}
