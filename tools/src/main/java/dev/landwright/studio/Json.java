package dev.landwright.studio;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.google.common.base.Throwables;
import dev.landwright.files.AtomicFiles;
import dev.landwright.json.JsonFormat;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.RequestTimeoutResponse;
import io.javalin.http.UnsupportedMediaTypeResponse;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Reads requests and writes answers. A host's own numbers in a citadel document pass through digit for digit. */
final class Json {
    static final int MOST_MEGABYTES = 1;

    private static final JsonMapper MAPPER = JsonFormat.keepingDigits()
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
            .build();

    private Json() {}

    static void send(Context request, Object answer) {
        sendText(request, JsonFormat.text(answer));
    }

    static void sendText(Context request, String json) {
        request.contentType(ContentType.APPLICATION_JSON).result(json.getBytes(StandardCharsets.UTF_8));
    }

    /** With the keys of each tree in order. */
    static String canonical(Object value) throws IOException {
        return MAPPER.writer().with(JsonNodeFeature.WRITE_PROPERTIES_SORTED).writeValueAsString(value);
    }

    /** Sends nothing until all is written, so that a failure cannot pass for a short document. */
    static void sendWhole(Context request, AtomicFiles.Content document) {
        request.contentType(ContentType.APPLICATION_JSON).result(AtomicFiles.Content.bytesOf(document));
    }

    static <T> T read(Context request, Class<T> type) throws IOException {
        return read(bytes(request, MOST_MEGABYTES), type);
    }

    /** An empty body counts as an empty object. */
    static <T> T read(byte[] body, Class<T> type) throws IOException {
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
            String key = JsonFormat.pathOf(wrong);
            throw new BadRequestResponse(
                    key.isEmpty()
                            ? "The body must be one JSON object."
                            : "\"" + key + "\" has a value that it cannot take. /api/openapi.yaml says which it can.");
        } catch (JsonProcessingException | CharConversionException damaged) {
            throw new BadRequestResponse("The body is not JSON, or it repeats a key.");
        }
    }

    /** Holds to the limit whether or not the request states its length, and both before and after it is inflated. */
    static byte[] bytes(Context request, int mostMegabytes) {
        String encoding = Objects.requireNonNullElse(request.header(Header.CONTENT_ENCODING), "identity");
        boolean zipped = encoding.equalsIgnoreCase("gzip");
        if (!zipped && !encoding.equalsIgnoreCase("identity")) {
            throw new UnsupportedMediaTypeResponse("A body may be plain or gzip, but this one is " + encoding + ".");
        }
        int most = mostMegabytes << 20;
        if (request.req().getContentLengthLong() <= most) {
            try {
                byte[] body = request.bodyInputStream().readNBytes(most + 1);
                if (zipped && body.length <= most) {
                    try (InputStream inflated = new GZIPInputStream(new ByteArrayInputStream(body))) {
                        body = inflated.readNBytes(most + 1);
                    }
                }
                if (body.length <= most) {
                    return body;
                }
            } catch (ZipException damaged) {
                throw new BadRequestResponse("The body of this request is not gzip, though it says so.");
            } catch (IOException cutShort) {
                throw Throwables.getRootCause(cutShort) instanceof TimeoutException
                        ? new RequestTimeoutResponse("The rest of this request's body did not come.")
                        : new BadRequestResponse("The body of this request is cut short.");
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

    static void allowOnly(Context request, List<String> parameters) {
        request.queryParamMap().forEach((key, values) -> {
            if (!parameters.contains(key) || values.size() > 1) {
                throw new BadRequestResponse("The address has the parameter \"" + key + "\", and takes "
                        + (parameters.isEmpty() ? "none" : "only these, each once: " + String.join(", ", parameters))
                        + ".");
            }
        });
    }

    static boolean flag(Context request, String key) {
        String text = Objects.requireNonNullElse(request.queryParam(key), "false");
        if (!text.matches("(?i)true|false")) {
            throw new BadRequestResponse("\"" + key + "\" cannot be \"" + text + "\". Give true or false.");
        }
        return Boolean.parseBoolean(text);
    }

    static String query(Context request, String key) {
        return required(request.queryParam(key), key);
    }

    /** Null if the parameter is absent or empty. {@code parse} throws an {@link IllegalArgumentException} unless it is what is wanted. */
    static <T> @Nullable T query(Context request, String key, Function<String, T> parse, String wanted) {
        String text = Objects.requireNonNullElse(request.queryParam(key), "");
        try {
            return text.isBlank() ? null : parse.apply(text);
        } catch (IllegalArgumentException wrong) {
            throw new BadRequestResponse("\"" + key + "\" cannot be \"" + text + "\". Give " + wanted + ".");
        }
    }
}
