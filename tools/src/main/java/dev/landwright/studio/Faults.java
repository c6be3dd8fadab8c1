package dev.landwright.studio;

import com.google.common.collect.ImmutableMap;
import dev.landwright.citadel.Refusal;
import dev.landwright.json.JsonFormat;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.studio.live.Mishaps;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Gives every failure one form: a list of problems, as {@code --json} prints it. */
final class Faults {
    private Faults() {}

    static void answerOn(JavalinConfig config, Consumer<Throwable> bugs) {
        RoutesConfig routes = config.routes;
        routes.exception(
                ProblemException.class,
                (fault, request) -> answer(request.status(HttpStatus.UNPROCESSABLE_CONTENT), fault.problems()));
        routes.exception(
                Refusal.class,
                (refusal, request) -> Json.send(
                        request.status(HttpStatus.CONFLICT),
                        ImmutableMap.of("problems", told(refusal), "reason", refusal.reason())));
        routes.exception(
                Rejection.class,
                (rejection, request) -> Json.send(
                        request.status(rejection.reason.status),
                        ImmutableMap.of("problems", told(rejection), "reason", rejection.reason)));
        routes.exception(
                HttpResponseException.class,
                (fault, request) -> answer(request.status(fault.getStatus()), told(fault)));
        routes.exception(
                Exception.class,
                (failure, request) ->
                        answer(request.status(statusOf(failure)), List.of(Mishaps.problemOf(failure, bugs))));
        config.router.javaLangErrorHandler((response, error) -> {
            response.setStatus(statusOf(error));
            response.setContentType(ContentType.JSON);
            try {
                response.getOutputStream().write(bodyOf(error, bugs));
            } catch (IOException clientHasGone) {
                // Nobody is left to tell.
            }
        });
    }

    private static int statusOf(Throwable failure) {
        return (Mishaps.isLackOfMemory(failure) ? HttpStatus.SERVICE_UNAVAILABLE : HttpStatus.INTERNAL_SERVER_ERROR)
                .getCode();
    }

    private static byte[] bodyOf(Throwable failure, Consumer<Throwable> bugs) {
        return JsonFormat.text(Map.of("problems", List.of(Mishaps.problemOf(failure, bugs))))
                .getBytes(StandardCharsets.UTF_8);
    }

    private static List<Problem> told(Exception fault) {
        return List.of(Problem.of(String.valueOf(fault.getMessage())));
    }

    private static void answer(Context request, List<Problem> problems) {
        Json.send(request, Map.of("problems", problems));
    }
}
