package dev.landwright.studio;

import io.javalin.http.HttpStatus;

/** A request that is well formed, but does not fit what has happened to its game. */
final class Rejection extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The names are stable, for programs. */
    enum Reason {
        GAME_EXISTS(HttpStatus.CONFLICT),
        ALREADY_ANSWERED(HttpStatus.CONFLICT),
        STALE_REVISION(HttpStatus.PRECONDITION_FAILED),
        KEY_REUSED(HttpStatus.UNPROCESSABLE_CONTENT);

        final HttpStatus status;

        Reason(HttpStatus status) {
            this.status = status;
        }
    }

    final Reason reason;

    Rejection(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }
}
