package dev.landwright.pack.catalog.citadel;

import dev.landwright.source.Position;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Node;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;

/** One silhouette. Its number of plots decides which planet size it serves. */
public record TemplateDefinition(
        @Id String id,
        Position position,

        @Doc("Its class. Its number of plots decides the planet size that it serves.") @Ref("citadel.shapes")
        String shape,

        @Doc("How often it is rolled among those of its class and size.") @Default("1") @Range(min = 0.001, max = 1e6)
        double weight,

        @Doc(
                "A drawing after \"|\": @ is the core, a digit is a plot and the level that reveals it, # is a plot whose level is worked out, - and | are links, and a dot is empty.")
        Node cells) {}
