package dev.landwright.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.SourceFile;
import dev.landwright.yaml.Node;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns JSON text into {@link Node}s, so that it is bound and its problems are placed as a YAML file's are. */
public final class JsonTree {
    /** People type these files. */
    private static final JsonMapper MAPPER = JsonFormat.strict()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .build();

    private JsonTree() {}

    /** Throws a {@link ProblemException} if the text is not one JSON value. */
    public static Node parse(SourceFile source) {
        try (JsonParser json = MAPPER.createParser(source.text())) {
            Node root = json.nextToken() == null ? Node.Mapping.empty(source.at(0)) : read(json, source);
            if (json.nextToken() != null) {
                throw new ProblemException(positionOf(json, source)
                        .problem("More follows the end of the JSON. Look for a bracket that closes too soon."));
            }
            return root;
        } catch (JsonProcessingException fault) {
            throw JsonFormat.damaged(source, fault);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Node read(JsonParser json, SourceFile source) throws IOException {
        Position position = positionOf(json, source);
        if (json.isExpectedStartArrayToken()) {
            List<Node> items = new ArrayList<>();
            while (json.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(json, source));
            }
            return new Node.Sequence(items, position);
        }
        if (json.isExpectedStartObjectToken()) {
            Map<String, Node.Entry> entries = new LinkedHashMap<>();
            while (json.nextToken() != JsonToken.END_OBJECT) {
                Node.Scalar key = (Node.Scalar) read(json, source);
                json.nextToken();
                entries.put(key.text(), new Node.Entry(key, read(json, source)));
            }
            return new Node.Mapping(entries, position);
        }
        return new Node.Scalar(
                json.getText(),
                position,
                (int) json.currentLocation().getCharOffset(),
                json.hasToken(JsonToken.VALUE_NULL));
    }

    private static Position positionOf(JsonParser json, SourceFile source) {
        return source.at((int) json.currentTokenLocation().getCharOffset());
    }
}
