package dev.landwright.terrain.files;

import com.google.common.collect.ImmutableMap;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.SourceFile;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Level;
import dev.landwright.yaml.YamlWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Writes the world.yaml that a folder would have, from the usual names of its files. */
final class Conventions {
    private static final String PROVINCES = "provinces|counties|territories";
    private static final String REGIONS = "regions|states";

    private final Folder folder;
    private final List<String> unused = new ArrayList<>();
    private final List<String> readings = new ArrayList<>();
    private final Map<String, String> layers = new LinkedHashMap<>();
    private final Map<String, Map<String, String>> ids = new LinkedHashMap<>();

    Conventions(Folder folder) {
        this.folder = folder;
    }

    /** Whether a picture has the usual name of ids, or of a layer that is not the elevation. */
    static boolean isOtherThanHeights(String file) {
        String layers = Arrays.stream(Field.values())
                .filter(field -> field != Field.ELEVATION)
                .map(Conventions::namesOf)
                .collect(Collectors.joining("|"));
        return file.matches("(?i)(" + layers + "|locations|" + PROVINCES + "|areas|" + REGIONS + ")\\.\\w+");
    }

    private static String namesOf(Field field) {
        return switch (field) {
            case ELEVATION -> "elevation|heightmap|heights?|dem";
            case WATER -> "(water|ocean|sea)(.?mask)?";
            default -> field + "(.?mask)?";
        };
    }

    /** Empty if no file has a usual name. */
    Optional<SourceFile> worldYaml() {
        unused.addAll(folder.names());
        List<String> pictures = unused.stream().filter(Picture::isPicture).toList();
        for (Field field : Field.values()) {
            picture(namesOf(field)).ifPresent(file -> addLayer(field, file));
        }
        // Paradox games call their smallest cells provinces, and list their colours in a table of one of these names.
        boolean paradox = unused.stream().anyMatch(name -> name.matches("(?i)(definition|province_definitions)\\.csv"));
        addIds(
                Level.LOCATION,
                paradox ? "locations|provinces" : "locations",
                "locations|definition|(location|province)_definitions");
        addIds(Level.PROVINCE, PROVINCES, PROVINCES + "|territory_definitions");
        addIds(Level.AREA, "areas", "areas");
        addIds(Level.REGION, REGIONS, REGIONS);
        if (readings.isEmpty() && pictures.size() == 1) {
            unused.remove(pictures.get(0));
            addLayer(Field.ELEVATION, pictures.get(0));
        }
        return Optional.of(new SourceFile(
                        folder.shown("world.yaml") + " (as assumed)",
                        YamlWriter.text(ImmutableMap.of("layers", layers, "ids", ids))))
                .filter(yaml -> isUsed());
    }

    boolean isUsed() {
        return !readings.isEmpty();
    }

    ProblemException nothingFound() {
        List<String> exports = unused.stream()
                .filter(name -> name.matches("(?i).*\\.json(\\.gz)?"))
                .toList();
        return new ProblemException(Problem.in(
                folder.root().toString(),
                exports.isEmpty()
                        ? "This folder has no world.yaml, and no file with a usual name such as elevation.tif. Write a world.yaml in it, such as \"layers: {elevation: "
                                + unused.stream()
                                        .filter(Picture::isPicture)
                                        .findFirst()
                                        .orElse("elevation.png") + "}\"."
                        : "This folder has no world.yaml. Name one of its maps instead: " + String.join(", ", exports)
                                + "."));
    }

    /** The end of a sentence that says how the files were read. */
    String readings() {
        List<String> left = unused.stream()
                .filter(name -> Picture.isPicture(name) || name.matches("(?i).*\\.csv"))
                .toList();
        return "its files are read by their names: " + String.join(", ", readings) + "."
                + (left.isEmpty() ? "" : " Not used: " + String.join(", ", left) + ".");
    }

    private void addLayer(Field field, String file) {
        layers.put(field.toString(), file);
        readings.add(file + " as " + field);
    }

    private void addIds(Level level, String pictures, String tables) {
        picture(pictures).ifPresent(file -> {
            Optional<String> table = take("(" + tables + ")\\.csv");
            Optional<String> members = level == Level.PROVINCE ? take("territory_history\\.csv") : Optional.empty();
            ids.put(
                    level.toString(),
                    ImmutableMap.of("file", file, "table", table.orElse(""), "members", members.orElse("")));
            List<String> others = new ArrayList<>(table.stream().toList());
            members.ifPresent(others::add);
            if (table.filter("definition.csv"::equalsIgnoreCase).isPresent()) {
                take("default\\.map").ifPresent(others::add);
                take("adjacencies\\.csv").ifPresent(others::add);
            }
            readings.add(file + (others.isEmpty() ? "" : " with " + String.join(" and ", others)) + " as "
                    + level.title() + " ids");
        });
    }

    /** A GeoTIFF comes first, as it states its own scale. */
    private Optional<String> picture(String names) {
        return take("(" + names + ")\\.tiff?").or(() -> take("(" + names + ")\\.(asc|png|bmp|r16|raw)"));
    }

    private Optional<String> take(String pattern) {
        Optional<String> found =
                unused.stream().filter(name -> name.matches("(?i)" + pattern)).findFirst();
        found.ifPresent(unused::remove);
        return found;
    }
}
