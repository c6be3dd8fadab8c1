package dev.landwright.cli.citadel;

import dev.landwright.citadel.Citadel;
import dev.landwright.citadel.Citadels;
import dev.landwright.citadel.Expedition;
import dev.landwright.citadel.PlanetProfile;
import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.cli.options.Misuse;
import dev.landwright.cli.options.PackCommand;
import dev.landwright.files.AtomicFiles;
import dev.landwright.files.Destination;
import dev.landwright.gridart.CitadelPicture;
import dev.landwright.gridart.CitadelText;
import dev.landwright.language.text.Translation;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "settle",
        description = "Roll an expedition, settle it and draw the site. --json prints the stored document.",
        footer = "  landwright citadel settle --shape irregular --size 3 --out site.json",
        sortOptions = false)
final class CitadelSettleCommand extends PackCommand {
    @Option(names = "--seed", paramLabel = "N", description = "Decides the roll. Default: 1.")
    private long seed = 1;

    @Option(names = "--size", paramLabel = "N", description = "The planet's size.")
    private @Nullable Integer size;

    @Option(names = "--type", paramLabel = "TYPE", description = "The planet's type.")
    private @Nullable String type;

    @Option(names = "--terrain", paramLabel = "TERRAIN", description = "Its main terrain.")
    private @Nullable String terrain;

    @Option(names = "--hazard", paramLabel = "HAZARD", description = "Its characteristic hazard. Default: none.")
    private @Nullable String hazard;

    @Option(names = "--shape", paramLabel = "CLASS", description = "Use this shape class instead of rolling one.")
    private @Nullable String shape;

    @Option(
            names = "--template",
            paramLabel = "ID",
            description = "Use this template, which decides the class and size.")
    private @Nullable String template;

    @Option(names = "--avoid", paramLabel = "ID", split = ",", description = "Templates seen lately, oldest first.")
    private List<String> avoid = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Store the citadel. A JSON file that exists keeps its keys, and a citadel is never replaced.")
    private @Nullable Path out;

    @Mixin
    private PictureOption png;

    @Override
    public Integer call() {
        if (template != null && (shape != null || size != null || !avoid.isEmpty())) {
            throw new Misuse("--template decides the class and size. Leave out --shape, --size and --avoid.");
        }
        CitadelWorks citadels = pack.citadels();
        Expedition expedition = roll(citadels);
        Destination document = out == null ? null : CitadelFiles.toUpdate(out);
        Citadel citadel = out != null && out.toFile().length() > 0
                ? CitadelFiles.reading(out, host -> citadels.settle(expedition, 0, host))
                : citadels.settle(expedition, 0);
        Map<Destination, AtomicFiles.Content> files = new LinkedHashMap<>(
                png.files(() -> CitadelPicture.of(citadel.view(), citadels.catalog(), Translation.NONE)));
        if (document != null) {
            files.put(document, CitadelFiles.json(citadel.document()));
        }
        AtomicFiles.writeAll(files);
        output.note("Settled " + expedition.templateId() + " with seed " + seed + ".");
        output.result(citadel.document(), () -> CitadelText.of(citadel.view(), citadels.catalog(), Translation.NONE));
        files.keySet().forEach(file -> output.note("Wrote " + file.path() + "."));
        return 0;
    }

    private static @Nullable String spelt(@Nullable String typed, Map<String, ?> section) {
        return typed == null ? null : CitadelCommand.spelling(typed, section.keySet());
    }

    private Expedition roll(CitadelWorks citadels) {
        CitadelCatalog catalog = citadels.catalog();
        PlanetProfile profile = citadels.usualProfile()
                .with(
                        spelt(type, catalog.planetTypes()),
                        size,
                        spelt(hazard, catalog.hazards()),
                        spelt(terrain, catalog.terrains()));
        RandomGenerator random = Citadels.random(seed);
        Set<String> templates = catalog.templates().keySet();
        if (template != null) {
            return citadels.rollOnTemplate(CitadelCommand.spelling(template, templates), profile, random);
        }
        List<String> seen = avoid.stream()
                .map(id -> citadels.template(CitadelCommand.spelling(id.strip(), templates))
                        .id())
                .toList();
        return shape == null
                ? citadels.roll(profile, random, seen)
                : citadels.rollInClass(
                        CitadelCommand.spelling(shape, catalog.shapes().keySet()), profile, random, seen);
    }
}
