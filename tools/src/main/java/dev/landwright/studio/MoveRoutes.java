package dev.landwright.studio;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Maps;
import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.citadel.Citadel;
import dev.landwright.dossier.LocationChange;
import dev.landwright.dossier.Overview;
import dev.landwright.language.text.Translation;
import dev.landwright.play.Blocker;
import dev.landwright.play.Edit;
import dev.landwright.play.Event;
import dev.landwright.play.Route;
import dev.landwright.play.Signal;
import dev.landwright.play.moves.GameState;
import dev.landwright.player.EventText;
import dev.landwright.studio.Table.Result;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that changes a game. Each is made on the request's {@link Terms}. */
record MoveRoutes(RoutesConfig routes, Games games) {

    record Perform(
            @Nullable String locationId,
            @Nullable String activityId,
            @Nullable String handle,
            boolean andWait) {}

    record Travel(@Nullable String locationId, Route.@Nullable Preference preference, boolean andWait) {}

    record Advance(@Nullable Integer ticks) {}

    record Grant(@Nullable String holding, @Nullable Double amount) {}

    record Edits(@Nullable List<Edit> edits, @Nullable ObjectNode hostData) {}

    /** For the faction that moved, but for {@code host}, which is there only when it is asked for. */
    record Moved(
            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Long revision,

            boolean refused,
            List<Blocker> blockers,
            int ticks,
            List<Event> events,
            List<String> lines,
            List<LocationChange> changes,
            Overview overview,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            HostReport host) {}

    /** For the host alone, which may pass each of {@code factions} on to its faction. */
    record HostReport(
            long revision, boolean refused, List<Blocker> blockers, List<Signal> signals, Map<String, News> factions) {
        static HostReport of(Move move, long revision) {
            Map<String, News> factions = new TreeMap<>();
            move.changes().forEach((faction, changes) -> {
                List<Event> events = move.eventsByFaction().getOrDefault(faction, List.of());
                String reader = Maps.filterValues(move.before().playthrough().characters(), faction::equals)
                        .keySet()
                        .iterator()
                        .next();
                factions.put(
                        faction,
                        new News(
                                events,
                                new EventText(Translation.of(
                                                move.before().as(reader).language()))
                                        .lines(events),
                                changes));
            });
            return new HostReport(revision, move.refused(), move.blockers(), move.signals(), factions);
        }
    }

    record News(List<Event> events, List<String> lines, List<LocationChange> changes) {}

    private interface Maker<T> {
        Result make(Game game, T body, Context request);
    }

    void add() {
        move("/perform", Perform.class, MoveRoutes::perform, "host");
        move("/travel", Travel.class, MoveRoutes::travel, "host");
        move("/advance", Advance.class, MoveRoutes::advance, "host");
        move("/grant", Grant.class, MoveRoutes::grant, "host");
        move("/edit", Edits.class, MoveRoutes::edit);
        move("/citadel", CitadelMove.class, MoveRoutes::build);
    }

    private <T> void move(String path, Class<T> type, Maker<T> maker, String... parameters) {
        routes.post(Games.PATH + path, request -> {
            // A misspelt dryRun must not pass for a real move.
            Json.allowOnly(
                    request,
                    Stream.concat(Stream.of("character", "dryRun", "lang"), Stream.of(parameters))
                            .toList());
            byte[] json = Json.bytes(request, Json.MOST_MEGABYTES);
            T body = Json.read(json, type);
            Terms terms = Terms.of(
                    request,
                    Arrays.asList(
                            path,
                            request.queryParam("character"),
                            Json.flag(request, "host"),
                            Json.read(json, ObjectNode.class)));
            Table.Answer answer = games.table(request).change(terms, game -> maker.make(game, body, request));
            if (answer.replayed()) {
                request.header("Idempotent-Replayed", "true");
            }
            Terms.tag(request, answer.revision());
            Json.sendText(request, answer.json());
        });
    }

    private static Result perform(Game table, Perform body, Context request) {
        Game game = Games.seenBy(table, request);
        Move move = game.perform(
                Objects.requireNonNullElse(body.locationId(), game.here()),
                Json.required(body.activityId(), "activityId"),
                Objects.requireNonNullElse(body.handle(), ""));
        return told(body.andWait() ? move.andWait() : move, move.blockers(), request);
    }

    private static Result travel(Game table, Travel body, Context request) {
        Move move = Games.seenBy(table, request)
                .travel(Json.required(body.locationId(), "locationId"), GameRoutes.orQuickest(body.preference()));
        return told(body.andWait() ? move.andWait() : move, move.blockers(), request);
    }

    private static Result advance(Game table, Advance body, Context request) {
        Game game = Json.flag(request, "host") ? Games.ledBy(table, request) : Games.seenBy(table, request);
        Move move = game.advance(Json.required(body.ticks(), "ticks"));
        return told(move, move.blockers(), request);
    }

    /** An overdraft's blocker says how much is held, which for a secret holding is the host's to know. */
    private static Result grant(Game table, Grant body, Context request) {
        Game game = Games.seenBy(table, request);
        String holding = Json.required(body.holding(), "holding");
        Move move = game.grant(holding, Json.required(body.amount(), "amount"));
        boolean shown =
                game.overview().holdings().stream().anyMatch(each -> each.id().equals(holding));
        return told(move, shown ? move.blockers() : List.of(), request);
    }

    private static Result edit(Game table, Edits body, Context request) {
        ObjectNode keys = body.hostData();
        if (keys != null && keys.has(History.HOST_KEY)) {
            throw new BadRequestResponse("\"hostData\" cannot have the key \"" + History.HOST_KEY
                    + "\", under which saves keep the revision.");
        }
        List<Edit> edits = keys == null
                ? Json.required(body.edits(), "edits")
                : Objects.requireNonNullElse(body.edits(), List.of());
        Move move = Games.ledBy(table, request).edit(edits);
        if (request.queryParam("character") == null && edits.stream().anyMatch(edit -> edit.characterId() == null)) {
            requireImpartial(move, edits);
        }
        Game after = keys == null ? move.game() : move.game().withHostData(keys);
        return new Result(after, move.refused(), move.eventsByFaction(), revision -> HostReport.of(move, revision));
    }

    /** With nobody named, edits must come to the same whichever faction makes them, so that none gains by default. */
    private static void requireImpartial(Move move, List<Edit> edits) {
        GameState made = GameState.of(move.game().playthrough());
        Maps.filterValues(
                        move.before().playthrough().characters(),
                        faction -> !faction.equals(made.actor().factionId()))
                .keySet()
                .stream()
                .limit(1)
                .map(rival -> GameState.of(
                                move.before().as(rival).edit(edits).game().playthrough())
                        .as(made.characterId()))
                .filter(other -> !other.snapshot().equals(made.snapshot()))
                .findAny()
                .ifPresent(other -> {
                    throw new BadRequestResponse(
                            "It matters who makes these edits. Give each a \"characterId\", or the request \"?character=ID\".");
                });
    }

    private static Result build(Game table, CitadelMove body, Context request) {
        Game game = Games.seenBy(table, request);
        Citadel built = body.madeOn(GameRoutes.citadelOf(game));
        return new Result(game.withCitadel(built), false, Map.of(), revision -> built.view());
    }

    private static Result told(Move move, List<Blocker> blockers, Context request) {
        Game after = move.game();
        return new Result(
                after,
                move.refused(),
                move.eventsByFaction(),
                revision -> new Moved(
                        GameRoutes.revisionTold(after, revision),
                        move.refused(),
                        blockers,
                        move.ticks(),
                        move.events(),
                        new EventText(Translation.of(after.language())).lines(move.events()),
                        after.changedSince(move.before()),
                        after.overview(),
                        Json.flag(request, "host") ? HostReport.of(move, revision) : null));
    }
}
