package dev.landwright.cli.world;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.landwright.cli.options.PackCommand;
import dev.landwright.cli.options.PackOption;
import dev.landwright.explain.Explainer;
import dev.landwright.explain.ExplanationText;
import dev.landwright.explain.FeatureExplanation;
import dev.landwright.explain.Funnel;
import dev.landwright.explain.LocationExplanation;
import dev.landwright.explain.PlacementOverview;
import dev.landwright.pack.load.Overriding;
import dev.landwright.work.Meanwhile;
import dev.landwright.world.World;
import dev.landwright.world.WorldDocument;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description = "Say why a Location has its class and tags, and why a Feature is or is not there.",
        footer = {
            "  landwright explain out/world.json                       how every template fared, and how fair the starts are",
            "  landwright explain out/world.json --feature TEMPLATE    its funnel and nearest misses",
            "  landwright explain out/world.json --location ID         its classes, tags and Features, and why it is or is not a start",
            "  landwright explain out/world.json --location ID --feature TEMPLATE"
        })
public final class ExplainCommand extends PackCommand {
    private record Result(
            @JsonUnwrapped Object explanation,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Overriding> overrides) {}

    @Parameters(paramLabel = "WORLD.json", description = "A world that generate wrote.")
    private Path file;

    @Option(names = "--location", paramLabel = "ID", description = "A Location's id or name, or a tile's COLUMN,ROW.")
    private @Nullable String location;

    @Option(names = "--feature", paramLabel = "TEMPLATE", description = "A Feature template's id.")
    private @Nullable String template;

    @Option(names = "--all", description = "For a Location, also list all that it misses by far.")
    private boolean all;

    @Override
    public Integer call() {
        Supplier<World> world = Meanwhile.start(() -> WorldDocument.read(file));
        Explainer explainer = new Explainer(PackOption.compiling(pack.load()), world.get());
        if (location != null && template != null) {
            FeatureExplanation feature = explainer.feature(template, location);
            print(feature, feature.warnings(), explainer.overridesOf(template), ExplanationText.of(feature));
        } else if (location != null) {
            LocationExplanation place = explainer.location(location);
            print(place, place.warnings(), explainer.overridesOfLand(), ExplanationText.of(place, all));
        } else if (template != null) {
            Funnel funnel = explainer.funnel(template);
            print(funnel, funnel.warnings(), explainer.overridesOf(template), ExplanationText.of(funnel));
        } else {
            PlacementOverview overview = explainer.overview();
            print(overview, overview.warnings(), explainer.overrides(), ExplanationText.of(overview));
        }
        return 0;
    }

    private void print(Object result, List<String> warnings, List<Overriding> overrides, String text) {
        warnings.forEach(output::note);
        output.result(
                new Result(result, overrides),
                () -> overrides.isEmpty()
                        ? text
                        : overrides.stream()
                                .map(each -> "  " + each + "\n")
                                .collect(joining("", text.stripTrailing() + "\n\nSet by mods\n", "")));
    }
}
