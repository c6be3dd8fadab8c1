package dev.landwright.world.stored;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.google.common.base.Throwables;
import com.google.common.io.ByteSource;
import com.google.common.io.CountingOutputStream;
import com.google.common.io.MoreFiles;
import dev.landwright.files.FileFaults;
import dev.landwright.files.FileKind;
import dev.landwright.json.JsonFormat;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Stores records as versioned JSON. A key that is missing, unknown, repeated or null makes a document damaged. */
public final class Documents {
    private static final JsonMapper MAPPER = JsonFormat.stored()
            .annotationIntrospector(new JacksonAnnotationIntrospector() {
                private static final long serialVersionUID = 1;

                /** Only a key that is left out when it is empty may be missing. */
                @Override
                public Boolean hasRequiredMarker(AnnotatedMember key) {
                    return !key.hasAnnotation(JsonInclude.class);
                }
            })
            .build();

    /** The largest document that is written or read. */
    private static final long MOST_BYTES = 4L << 30;

    private static final String TOO_LARGE = "over the limit of " + (MOST_BYTES >> 30) + " GB for a world or a save";

    private Documents() {}

    /** Works out how a type is written, which the first document would otherwise wait for. */
    public static void prepare(Class<?> type) {
        MAPPER.writerFor(type);
    }

    /** Writes each top-level key, and each object in a top-level list, on a line of its own, so that versions diff well. */
    public static void write(Object document, OutputStream out) throws IOException {
        CountingOutputStream counted = new CountingOutputStream(out);
        MAPPER.writer(new LinePerItem()).writeValue(counted, document);
        counted.write('\n');
        if (counted.getCount() > MOST_BYTES) {
            throw new IOException("it is " + TOO_LARGE);
        }
    }

    /**
     * Throws a {@link ProblemException} if the document is unreadable, damaged, of another kind or too new.
     *
     * @param name what problems call it
     * @param format the value of its "format" key
     */
    public static <T> T read(ByteSource source, String name, String format, int newestVersion, Class<T> type) {
        versionOf(source, name, format, newestVersion);
        try (InputStream in = source.openStream()) {
            return MAPPER.readValue(in, type);
        } catch (IOException failure) {
            throw fault(name, failure);
        }
    }

    /** Throws as {@link #read} does, but reads no further than the format and its version. */
    public static int versionOf(ByteSource source, String name, String format, int newestVersion) {
        if (source.sizeIfKnown().or(0L) > MOST_BYTES) {
            throw new ProblemException(Problem.in(name, "This file is " + TOO_LARGE + "."));
        }
        Map<String, String> header = header(source, name);
        String found = header.get("format");
        if (!format.equals(found)) {
            throw new ProblemException(Problem.in(
                    name, "This is not a " + format + " file" + (found == null ? "." : ", but a " + found + " file.")));
        }
        String version = header.getOrDefault("formatVersion", "");
        if (!version.matches("[1-9]\\d{0,8}")) {
            throw damaged(name, "its formatVersion is not a whole number from 1 up");
        }
        if (Integer.parseInt(version) > newestVersion) {
            throw new ProblemException(Problem.in(
                    name,
                    "This file has format version " + version + ", and this Landwright reads up to " + newestVersion
                            + ". Use a newer release."));
        }
        return Integer.parseInt(version);
    }

    /** False for a file that cannot be read: whoever reads it next says why. */
    public static boolean hasFormat(Path file, String format) {
        try {
            return format.equals(header(MoreFiles.asByteSource(file), "").get("format"));
        } catch (ProblemException unreadable) {
            return false;
        }
    }

    public static FileKind kindOf(String noun, String format) {
        return new FileKind(file -> hasFormat(file, format) ? Optional.empty() : Optional.of("This is not " + noun));
    }

    public static ProblemException damaged(String name, String cause) {
        return new ProblemException(Problem.in(name, "This file is damaged: " + cause + "."));
    }

    private static Map<String, String> header(ByteSource source, String name) {
        Map<String, String> header = new HashMap<>();
        try (InputStream in = source.openStream();
                JsonParser parser = MAPPER.createParser(in)) {
            boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
            while (isObject && header.size() < 2 && parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = parser.currentName();
                parser.nextToken();
                if (key.equals("format") || key.equals("formatVersion")) {
                    header.put(key, parser.getText());
                }
                parser.skipChildren();
            }
        } catch (IOException failure) {
            throw fault(name, failure);
        }
        return header;
    }

    private static ProblemException fault(String name, IOException failure) {
        if (!(failure instanceof JsonProcessingException json)) {
            return FileFaults.reading(name, failure);
        }
        JsonLocation at = Objects.requireNonNullElse(json.getLocation(), JsonLocation.NA);
        return new ProblemException(new Problem(
                name,
                Math.max(0, at.getLineNr()),
                Math.max(0, at.getColumnNr()),
                "This file is damaged: " + cause(json) + ".",
                ""));
    }

    private static String cause(JsonProcessingException failure) {
        Throwable root = Throwables.getRootCause(failure);
        if (root instanceof JsonEOFException
                || String.valueOf(root.getMessage()).startsWith("Unexpected end-of-input")) {
            return "it ends too soon";
        }
        if (!(root instanceof JsonMappingException mapping)) {
            return root instanceof JsonProcessingException syntax
                    ? "it is not JSON here (" + syntax.getOriginalMessage().split(" ?[:(\n]", 2)[0] + ")"
                    : String.valueOf(root.getMessage());
        }
        String path = JsonFormat.pathOf(mapping);
        if (mapping instanceof UnrecognizedPropertyException) {
            return path + " is not a known key";
        }
        if (mapping instanceof InvalidFormatException wrong) {
            return path + " cannot be \"" + wrong.getValue() + "\"";
        }
        boolean missing = mapping instanceof InvalidNullException
                || mapping.getOriginalMessage().startsWith("Missing");
        return path.isEmpty() ? "more follows its end" : path + (missing ? " is missing" : " has the wrong type");
    }

    private static final class LinePerItem extends MinimalPrettyPrinter {
        private static final long serialVersionUID = 1;

        @Override
        public void beforeArrayValues(JsonGenerator json) throws IOException {
            breakLine(json, 2);
        }

        @Override
        public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
            super.writeArrayValueSeparator(json);
            breakLine(json, 2);
        }

        @Override
        public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
            super.writeObjectEntrySeparator(json);
            breakLine(json, 1);
        }

        private static void breakLine(JsonGenerator json, int atDepth) throws IOException {
            if (json.getOutputContext().getNestingDepth() == atDepth) {
                json.writeRaw('\n');
            }
        }
    }
}
