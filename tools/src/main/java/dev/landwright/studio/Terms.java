package dev.landwright.studio;

import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The terms on which a request wants a game changed.
 *
 * @param key its Idempotency-Key; null if it has none, or is a dry run
 * @param request a hash of what it asks, the same however its JSON is spaced or ordered
 * @param revisions those of its If-Match; empty if any will do
 */
record Terms(@Nullable String key, String request, List<Long> revisions, boolean dryRun) {
    private static final int LONGEST_KEY = 255;
    private static final int HASH_DIGITS = 16;

    // A proxy that compresses an answer marks its ETag weak, and the client sends that back.
    private static final Pattern TAG = Pattern.compile("(?:W/)?(\"?)(\\d{1,18})\\1");

    /** {@code asked} is all that decides the answer, apart from the game. */
    static Terms of(Context request, Object asked) throws IOException {
        String key = request.header("Idempotency-Key");
        if (key != null && (key.isBlank() || key.length() > LONGEST_KEY)) {
            throw new BadRequestResponse("An Idempotency-Key has from 1 to " + LONGEST_KEY + " characters.");
        }
        boolean dryRun = Json.flag(request, "dryRun");
        String hash = Hashing.sha256()
                .hashString(Json.canonical(asked), StandardCharsets.UTF_8)
                .toString();
        return new Terms(dryRun ? null : key, hash.substring(0, HASH_DIGITS), revisionsOf(request), dryRun);
    }

    static List<Long> revisionsOf(Context request) {
        List<String> lines = Collections.list(request.req().getHeaders(Header.IF_MATCH));
        if (lines.isEmpty() || lines.equals(List.of("*"))) {
            return List.of();
        }
        return Splitter.on(',')
                .trimResults()
                .splitToStream(String.join(",", lines))
                .map(Terms::revisionOf)
                .toList();
    }

    static void tag(Context answer, long revision) {
        answer.header(Header.ETAG, "\"" + revision + "\"");
    }

    private static long revisionOf(String tag) {
        Matcher parts = TAG.matcher(tag);
        if (!parts.matches()) {
            throw new BadRequestResponse(
                    "If-Match cannot be '" + tag + "'. Give a revision as its ETag has it: \"7\".");
        }
        return Long.parseLong(parts.group(2));
    }
}
