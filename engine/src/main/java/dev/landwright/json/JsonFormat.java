package dev.landwright.json;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.type.LogicalType;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The one set-up of JSON. Each kind of document adds only what is its own, such as the style of its keys. */
public final class JsonFormat {
    private static final JsonMapper WRITER = strict().build();

    private JsonFormat() {}

    /** Converts no value to another type, and refuses a key that is repeated or unknown, and anything after the end. */
    public static JsonMapper.Builder strict() {
        return JsonMapper.builder()
                // The fast writer also prints the same digits on every JDK, which Double.toString does not.
                .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION, StreamReadFeature.USE_FAST_DOUBLE_PARSER)
                .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
                .enable(
                        DeserializationFeature.READ_ENUMS_USING_TO_STRING,
                        DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS,
                        DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
                .withCoercionConfig(
                        LogicalType.Textual,
                        text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                                .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                                .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
                .addModule(new SimpleModule()
                        .addDeserializer(double.class, new FiniteNumber())
                        .addDeserializer(Double.class, new FiniteNumber()))
                .withConfigOverride(Position.class, position -> position.setIsIgnoredType(true));
    }

    /** For what Landwright itself stored, where a null is damage too. */
    public static JsonMapper.Builder stored() {
        return keepingDigits().defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL));
    }

    /** For a host's documents, whose own numbers pass through a tree digit for digit. */
    public static JsonMapper.Builder keepingDigits() {
        return strict().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES);
    }

    /** For another program's export, which is taken as it comes, up to a size. */
    public static JsonMapper lenient(long mostBytes, int deepestNesting) {
        return JsonMapper.builder(JsonFactory.builder()
                        .streamReadConstraints(StreamReadConstraints.builder()
                                .maxDocumentLength(mostBytes)
                                .maxNestingDepth(deepestNesting)
                                .build())
                        .build())
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .build();
    }

    /** On one line. */
    public static String text(Object value) {
        return text(WRITER.writer(), value);
    }

    /** For people to read, with a line feed after each line on every system. */
    public static String indented(Object value) {
        return text(WRITER.writerWithDefaultPrettyPrinter(), value).replace("\r\n", "\n") + "\n";
    }

    private static String text(ObjectWriter writer, Object value) {
        try {
            return writer.writeValueAsString(value);
        } catch (JsonProcessingException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The value at fault, as in {@code locations[3].name}; empty for the whole document. */
    public static String pathOf(JsonMappingException fault) {
        return fault.getPath().stream()
                .map(step -> step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                .collect(joining())
                .replaceFirst("^\\.", "");
    }

    /** For a fault of syntax in a file's text. */
    public static ProblemException damaged(SourceFile source, JsonProcessingException fault) {
        JsonLocation at = fault.getLocation();
        return new ProblemException(source.at(at == null ? 0 : (int) Math.max(0, at.getCharOffset()))
                .problem(
                        fault.getOriginalMessage().startsWith("Duplicate")
                                ? "The key before this is given twice. Keep one of the two."
                                : "The JSON is damaged or cut short here. Mend it, or restore the file from a copy."));
    }

    /** Left to itself, Jackson takes "NaN" for a number, and 1e999 for infinity. */
    private static final class FiniteNumber extends JsonDeserializer<Double> {
        @Override
        public Double deserialize(JsonParser json, DeserializationContext context) throws IOException {
            if (!json.currentToken().isNumeric() || !Double.isFinite(json.getDoubleValue())) {
                throw InvalidFormatException.from(json, "Not a finite number", json.getText(), Double.class);
            }
            return json.getDoubleValue();
        }
    }
}
