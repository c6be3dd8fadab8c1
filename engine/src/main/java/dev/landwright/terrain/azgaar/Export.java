package dev.landwright.terrain.azgaar;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.landwright.files.FileFaults;
import dev.landwright.json.JsonFormat;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** The parts of an export that make the ground. The rest, which is most of the file, streams past unread. */
final class Export {
    private static final int MOST_BYTES = 256 << 20;
    private static final int MOST_ITEMS = 1_000_000;
    private static final String CHOOSE = " In the generator, choose Export, then \"Full\" under JSON.";

    /** A cell of the packed mesh. */
    record Cell(
            @JsonProperty("p") @Nullable List<Double> site,
            @JsonProperty("v") @Nullable List<Integer> ring,
            @JsonProperty("g") int gridCell,
            @JsonProperty("h") @Nullable Integer height,
            @JsonProperty("f") int feature,
            int biome,
            int state,
            int province) {}

    record Vertex(@JsonProperty("p") @Nullable List<Double> point) {}

    record Climate(
            @JsonProperty("temp") double temperature,
            @JsonProperty("prec") double precipitation) {}

    record River(@Nullable List<Integer> cells) {}

    /** A province, a state, a biome, or a body of land or water. */
    record Named(@Nullable String name, @Nullable String type, double height, int state) {}

    final List<Cell> cells = new ArrayList<>();
    final List<Vertex> vertices = new ArrayList<>();
    final List<Climate> climates = new ArrayList<>();
    final List<River> rivers = new ArrayList<>();
    final List<Named> features = new ArrayList<>();
    final List<Named> provinces = new ArrayList<>();
    final List<Named> states = new ArrayList<>();
    final List<Named> biomes = new ArrayList<>();

    private final Map<String, String> settings = new HashMap<>();
    private final String path;
    private final ObjectMapper mapper = JsonFormat.lenient(MOST_BYTES, 100);

    Export(Path file) {
        path = file.toString();
        try (InputStream in = open(file);
                JsonParser parser = mapper.createParser(in)) {
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                readObject(parser, "");
            }
        } catch (JsonEOFException | EOFException truncated) {
            throw fault("The file ends too soon: it is truncated. Download or export it again.");
        } catch (StreamConstraintsException tooLarge) {
            throw fault("The export is over the limit of " + (MOST_BYTES >> 20)
                    + " MB unpacked and 100 levels of nesting.");
        } catch (JsonProcessingException malformed) {
            throw fault(
                    malformed.getLocation() == null
                            ? "The JSON is damaged."
                            : "The JSON is damaged or truncated at line "
                                    + malformed.getLocation().getLineNr() + ", column "
                                    + malformed.getLocation().getColumnNr() + ". Export it again.");
        } catch (IOException failure) {
            throw FileFaults.reading(path, failure);
        }
        checkKind();
    }

    private InputStream open(Path file) throws IOException {
        InputStream in = new BufferedInputStream(Files.newInputStream(file));
        if (start(in).startsWith("\u001f\u008b")) {
            in = new BufferedInputStream(new GZIPInputStream(in, 1 << 16));
        }
        if (start(in).matches("(?s)\\d+\\.[\\d.]+\\w?\\|.*")) {
            in.close();
            throw fault("This is Azgaar's own save file, which lacks the mesh of cells. Load it there." + CHOOSE);
        }
        return in;
    }

    private static String start(InputStream in) throws IOException {
        in.mark(32);
        String start = new String(in.readNBytes(24), StandardCharsets.ISO_8859_1);
        in.reset();
        return start;
    }

    private void readObject(JsonParser parser, String prefix) throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = prefix + parser.currentName();
            JsonToken token = parser.nextToken();
            if (token == JsonToken.START_OBJECT
                    && List.of("info", "settings", "pack", "grid", "biomesData").contains(key)) {
                readObject(parser, key + ".");
            } else if (token == JsonToken.START_ARRAY) {
                readArray(parser, key);
            } else if (token != null
                    && token.isScalarValue()
                    && token != JsonToken.VALUE_NULL
                    && settings.size() < 1000) {
                settings.put(key, parser.getText());
            } else {
                parser.skipChildren();
            }
        }
    }

    private void readArray(JsonParser parser, String key) throws IOException {
        Named blank = new Named(null, null, 0, 0);
        switch (key) {
            case "pack.cells" -> readItems(parser, Cell.class, new Cell(null, null, 0, null, 0, 0, 0, 0), cells);
            case "pack.vertices" -> readItems(parser, Vertex.class, new Vertex(null), vertices);
            case "grid.cells" -> readItems(parser, Climate.class, new Climate(0, 0), climates);
            case "pack.rivers" -> readItems(parser, River.class, new River(null), rivers);
            case "pack.features" -> readItems(parser, Named.class, blank, features);
            case "pack.provinces" -> readItems(parser, Named.class, blank, provinces);
            case "pack.states" -> readItems(parser, Named.class, blank, states);
            case "pack.biomes" -> readItems(parser, Named.class, blank, biomes);
            case "biomesData.name" -> {
                List<String> names = new ArrayList<>();
                readItems(parser, String.class, "", names);
                names.forEach(name -> biomes.add(new Named(name, null, 0, 0)));
            }
            default -> parser.skipChildren();
        }
    }

    /** Some lists begin with the number 0 in place of an item; {@code blank} stands for that. */
    private <T> void readItems(JsonParser parser, Class<T> type, T blank, List<T> into) throws IOException {
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            into.add(
                    token == JsonToken.VALUE_NULL || token == JsonToken.VALUE_NUMBER_INT
                            ? blank
                            : mapper.readValue(parser, type));
            if (into.size() > MOST_ITEMS) {
                throw fault("The export is over the limit of " + MOST_ITEMS + " cells or vertices.");
            }
        }
    }

    private void checkKind() {
        if (text("type", "").equals("FeatureCollection")) {
            throw fault("This is GeoJSON. Azgaar's GeoJSON exports lack the climate and the scale." + CHOOSE);
        }
        if (!settings.containsKey("info.version") && cells.isEmpty()) {
            throw fault("This is not an export of Azgaar's Fantasy Map Generator: it has no info and no pack.cells."
                    + " Finished Locations begin with \"locations\", and a generated world or a save is not a map.");
        }
        if (cells.isEmpty() || vertices.isEmpty() || climates.isEmpty()) {
            throw fault("This Azgaar export lacks "
                    + (cells.isEmpty() || vertices.isEmpty() ? "the mesh of cells" : "the climate")
                    + ", as the Minimal, Pack Cells and Grid Cells exports and those before version 1.93.12 do."
                    + CHOOSE);
        }
    }

    String text(String key, String fallback) {
        return settings.getOrDefault(key, fallback);
    }

    boolean has(String key) {
        return settings.containsKey(key);
    }

    /** A setting may be written as a number or as a string. */
    double positive(String key) {
        String text = text(key, "");
        if (!text.matches("\\d{0,15}\\.?\\d{1,20}") || Double.parseDouble(text) == 0) {
            throw fault(key + " must be a number above 0, but is \"" + text + "\".");
        }
        return Double.parseDouble(text);
    }

    ProblemException fault(String message) {
        return new ProblemException(Problem.in(path, message));
    }
}
