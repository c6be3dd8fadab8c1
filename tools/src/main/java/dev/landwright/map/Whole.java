package dev.landwright.map;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import dev.landwright.location.Point;
import dev.landwright.location.Seam;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Family;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.Span;
import dev.landwright.placement.Feature;
import dev.landwright.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A cluster, a line or a trail, as maps draw it.
 *
 * @param templateId for a trail, that of the Feature to which it leads
 * @param name what a legend calls all of its kind
 */
public record Whole(String templateId, String name, Form form, String colour, List<Link> links) {

    /** In the order of drawing. */
    public enum Form {
        CLUSTER,
        LINE,
        TRAIL
    }

    /** From a part or a clue to the one that it follows. */
    public record Link(Point from, Point to) {}

    /** Passes over a Feature whose template the pack lacks. */
    public static List<Whole> allOf(World world, Catalog catalog) {
        Seam seam = world.seam();
        Map<String, Feature> byId = new HashMap<>();
        ListMultimap<String, Link> parts =
                MultimapBuilder.treeKeys().arrayListValues().build();
        ListMultimap<String, Link> clues =
                MultimapBuilder.treeKeys().arrayListValues().build();
        for (Feature feature : world.features()) {
            Feature.Origin origin = feature.origin();
            Feature anchor = byId.get(origin.anchorId());
            if (!origin.wholeId().isEmpty()) {
                byId.put(feature.id(), feature);
                if (anchor != null) {
                    (origin.laterPart() ? parts : clues)
                            .put(
                                    origin.wholeId(),
                                    new Link(feature.point(), seam.near(anchor.point(), feature.point())));
                }
            }
        }
        List<Whole> wholes = new ArrayList<>();
        for (Feature first : world.features()) {
            FeatureTemplate template = catalog.features().get(first.templateId());
            Family family = catalog.families().get(first.family());
            if (template != null && family != null) {
                boolean line = template.span() != null && template.span().shape() == Span.Shape.LINE;
                Form form = line ? Form.LINE : Form.CLUSTER;
                wholes.add(new Whole(template.id(), template.name(), form, family.colour(), parts.get(first.id())));
                wholes.add(
                        new Whole(template.id(), "Trail of clues", Form.TRAIL, family.colour(), clues.get(first.id())));
            }
        }
        return wholes.stream()
                .filter(whole -> !whole.links.isEmpty())
                .sorted(Comparator.comparing(Whole::form))
                .toList();
    }
}
