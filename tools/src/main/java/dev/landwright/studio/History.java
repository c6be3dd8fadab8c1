package dev.landwright.studio;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.landwright.Game;
import dev.landwright.json.JsonFormat;
import dev.landwright.problem.ProblemException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What keeps a move from being made twice. Saves carry it among the host's keys, so that it outlasts the server.
 *
 * @param receipts of the latest requests that had a key, newest first
 */
record History(long revision, List<Receipt> receipts) {
    static final String HOST_KEY = "landwrightApi";
    static final History NONE = new History(0, List.of());

    static final int MOST_KEYS = 256;
    private static final int MOST_CHARACTERS_HELD = 4 << 20;
    private static final int MOST_CHARACTERS_SAVED = 32 << 10;

    private static final JsonMapper STORED = JsonFormat.stored()
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .build();

    /**
     * How one request was answered.
     *
     * @param request a hash of what it asked
     * @param answer empty once it is too old to keep
     */
    record Receipt(String key, String request, long revision, String answer) {}

    /** That which {@link #keptIn} put there, if any. */
    static History of(Game opened) {
        JsonNode kept = opened.hostData().get(HOST_KEY);
        try {
            return kept == null || kept.isNull() ? NONE : STORED.treeToValue(kept, History.class);
        } catch (JsonProcessingException damaged) {
            throw new ProblemException("This file is damaged: host." + HOST_KEY + " is not as the API wrote it.");
        }
    }

    static Game takenFrom(Game opened) {
        return opened.withHostData(opened.hostData().without(HOST_KEY));
    }

    Game keptIn(Game game) {
        ObjectNode keys = game.hostData();
        keys.set(HOST_KEY, STORED.valueToTree(cutTo(MOST_CHARACTERS_SAVED)));
        return game.withHostData(keys);
    }

    Optional<Receipt> find(String key) {
        return receipts.stream().filter(each -> each.key.equals(key)).findFirst();
    }

    History at(long later) {
        return new History(later, receipts);
    }

    History with(Receipt newest) {
        List<Receipt> all = new ArrayList<>(receipts);
        all.add(0, newest);
        return new History(newest.revision, all).cutTo(MOST_CHARACTERS_HELD);
    }

    /** The newest answer stays, however long it is. */
    private History cutTo(int mostCharacters) {
        List<Receipt> kept = new ArrayList<>();
        long characters = 0;
        for (Receipt each : receipts.subList(0, Math.min(MOST_KEYS, receipts.size()))) {
            characters += each.answer.length();
            boolean fits = kept.isEmpty() || characters <= mostCharacters;
            kept.add(fits ? each : new Receipt(each.key, each.request, each.revision, ""));
        }
        return new History(revision, List.copyOf(kept));
    }
}
