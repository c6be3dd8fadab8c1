package dev.landwright.studio;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.common.base.Splitter;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Locale;

/** Calls a studio, and holds every request that succeeds and every answer to the OpenAPI document. */
final class Client {
    static final ObjectMapper JSON = new ObjectMapper();
    static final JsonNode DOCUMENT = strictDocument();

    record Answer(int status, String text, HttpHeaders headers) {
        String header(String name) {
            return headers.firstValue(name).orElse("");
        }

        String reason() throws IOException {
            return status + " " + json().path("reason").asText();
        }

        JsonNode json() throws IOException {
            return JSON.readTree(text);
        }

        String problem() throws IOException {
            return status + " " + json().at("/problems/0/message").asText();
        }
    }

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Studio studio;

    Client(Studio studio) {
        this.studio = studio;
    }

    /** A key that the document does not list is a fault too. */
    private static JsonNode strictDocument() {
        try {
            JsonNode document = new YAMLMapper().readTree(ApiDocument.yaml());
            for (JsonNode schema : document.at("/components/schemas")) {
                if (schema.has("properties") && !schema.has("additionalProperties")) {
                    ((ObjectNode) schema).put("additionalProperties", false);
                }
            }
            return document;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    JsonNode get(String path) throws Exception {
        return expectSuccess(send("GET", path, ""));
    }

    /** Single quotes in the body stand for double ones. */
    JsonNode post(String path, String body) throws Exception {
        return expectSuccess(send("POST", path, body.replace('\'', '"')));
    }

    private static JsonNode expectSuccess(Answer answer) throws IOException {
        assertThat(answer.status).as(answer.text).isBetween(200, 201);
        return answer.json();
    }

    HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(studio.address() + path));
    }

    <T> HttpResponse<T> unchecked(HttpRequest.Builder request, HttpResponse.BodyHandler<T> body) throws Exception {
        return http.send(request.build(), body);
    }

    /** {@code headers} are names and values in turn. */
    Answer send(String method, String path, String body, String... headers) throws Exception {
        HttpRequest.Builder request = request("api/" + path).method(method, HttpRequest.BodyPublishers.ofString(body));
        HttpResponse<String> response = unchecked(
                headers.length == 0 ? request : request.headers(headers), HttpResponse.BodyHandlers.ofString());
        String route = "/api/" + path.replaceFirst("\\?.*", "").replaceFirst("^games/[^/]+", "games/{gameId}");
        JsonNode operation = DOCUMENT.path("paths").path(route).path(method.toLowerCase(Locale.ROOT));
        JsonNode described = DOCUMENT.at("/components/responses/Fault");
        if (response.statusCode() < 300) {
            described = operation.path("responses").path(String.valueOf(response.statusCode()));
            assertThat(described.isObject())
                    .as("%s %s documents status %d", method, route, response.statusCode())
                    .isTrue();
            check(body, operation.path("requestBody"));
            checkQuery(response.uri(), operation);
            assertThat(response.headers().firstValue("ETag").isPresent())
                    .as("%s %s has an ETag", method, route)
                    .isEqualTo(described.path("headers").has("ETag"));
        }
        if (described.has("content")) {
            assertThat(described.get("content").fieldNames())
                    .toIterable()
                    .contains(response.headers()
                            .firstValue("Content-Type")
                            .orElseThrow()
                            .replaceFirst(";.*", ""));
        }
        check(response.body(), described);
        return new Answer(response.statusCode(), response.body(), response.headers());
    }

    private static void checkQuery(URI address, JsonNode operation) {
        List<String> documented = operation
                .path("parameters")
                .valueStream()
                .map(parameter -> DOCUMENT.at(parameter.get("$ref").asText().substring(1))
                        .get("name")
                        .asText())
                .toList();
        if (address.getQuery() != null) {
            assertThat(Splitter.on('&')
                            .withKeyValueSeparator(Splitter.on('=').limit(2))
                            .split(address.getQuery())
                            .keySet())
                    .isSubsetOf(documented);
        }
    }

    private static void check(String json, JsonNode described) throws IOException {
        if (described.path("content").path("application/json").path("schema") instanceof ObjectNode schema) {
            JsonNode whole = schema.deepCopy().set("components", DOCUMENT.get("components"));
            assertThat(SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                            .getSchema(whole)
                            .validate(JSON.readTree(json)))
                    .isEmpty();
        }
    }
}
