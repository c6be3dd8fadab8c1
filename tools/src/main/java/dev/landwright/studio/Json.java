package dev.landwright.studio;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.landwright.problem.Position;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads requests and writes answers. A host's own numbers in a citadel document pass through digit for digit. */
final class Json {
    private static final int MOST_MEGABYTES = 1;

    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
                    DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS,
                    DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .withConfigOverride(Position.class, position -> position.setIsIgnoredType(true))
            .build();

    private Json() {}

    static void send(Context request, Object answer) {
        request.contentType(ContentType.APPLICATION_JSON).result(text(answer).getBytes(StandardCharsets.UTF_8));
    }

    static String text(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** An empty body counts as an empty object. */
    static <T> T read(Context request, Class<T> type) throws IOException {
        byte[] body = bytes(request, MOST_MEGABYTES);
        try {
            return required(body.length == 0 ? MAPPER.readValue("{}", type) : MAPPER.readValue(body, type), "body");
        } catch (UnrecognizedPropertyException unknown) {
            List<String> known = unknown.getKnownPropertyIds().stream()
                    .map(Object::toString)
                    .sorted()
                    .toList();
            throw new BadRequestResponse("The body has the key \"" + unknown.getPropertyName()
                    + "\", which is not one of: " + String.join(", ", known) + ".");
        } catch (JsonMappingException wrong) {
            String key = wrong.getPath().stream()
                    .map(JsonMappingException.Reference::getFieldName)
                    .filter(Objects::nonNull)
                    .collect(joining("."));
            throw new BadRequestResponse(
                    key.isEmpty()
                            ? "The body must be one JSON object."
                            : "\"" + key + "\" has a value that it cannot take. /api/openapi.yaml says which it can.");
        } catch (JsonProcessingException | CharConversionException damaged) {
            throw new BadRequestResponse("The body is not JSON, or it repeats a key.");
        }
    }

    /** Holds to the limit whether or not the request states its length. */
    static byte[] bytes(Context request, int mostMegabytes) throws IOException {
        int most = mostMegabytes << 20;
        if (request.req().getContentLengthLong() <= most) {
            byte[] body = request.bodyInputStream().readNBytes(most + 1);
            if (body.length <= most) {
                return body;
            }
        }
        throw new ContentTooLargeResponse("The body of this request is over its limit of " + mostMegabytes + " MB.");
    }

    static <T> T required(@Nullable T value, String key) {
        if (value == null) {
            throw new BadRequestResponse("This request needs \"" + key + "\".");
        }
        return value;
    }

    static String query(Context request, String key) {
        return required(request.queryParam(key), key);
    }

    /** Null if the parameter is absent or empty. */
    static <T> @Nullable T query(Context request, String key, Class<T> type) {
        String text = Objects.requireNonNullElse(request.queryParam(key), "");
        try {
            return text.isBlank() ? null : MAPPER.convertValue(text, type);
        } catch (IllegalArgumentException wrong) {
            throw new BadRequestResponse("\"" + key + "\" cannot be \"" + text + "\". Give "
                    + (type.isEnum() ? "one of " + Arrays.toString(type.getEnumConstants()) : "a whole number") + ".");
        }
    }
}
