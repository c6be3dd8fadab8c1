package dev.landwright.studio;

import com.google.common.collect.ImmutableMap;
import dev.landwright.citadel.Refusal;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Gives every failure one form: a list of problems, as {@code --json} prints it. */
final class Faults {
    private Faults() {}

    static void answerOn(RoutesConfig routes, Consumer<Throwable> bugs) {
        routes.exception(
                ProblemException.class,
                (fault, request) -> Json.send(
                        request.status(HttpStatus.UNPROCESSABLE_CONTENT), Map.of("problems", fault.problems())));
        routes.exception(
                Refusal.class,
                (refusal, request) -> Json.send(
                        request.status(HttpStatus.CONFLICT),
                        ImmutableMap.of(
                                "problems",
                                List.of(Problem.of(String.valueOf(refusal.getMessage()))),
                                "reason",
                                refusal.reason())));
        routes.exception(
                HttpResponseException.class,
                (fault, request) -> answer(request.status(fault.getStatus()), String.valueOf(fault.getMessage())));
        routes.exception(Exception.class, (bug, request) -> {
            bugs.accept(bug);
            answer(
                    request.status(HttpStatus.INTERNAL_SERVER_ERROR),
                    "Landwright itself failed. The terminal that runs the studio has the details.");
        });
    }

    private static void answer(Context request, String message) {
        Json.send(request, Map.of("problems", List.of(Problem.of(message))));
    }
}
