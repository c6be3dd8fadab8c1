package dev.landwright.studio;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Keeps other sites out. A page anywhere can send a browser to loopback, by its address or by a name that resolves there. */
final class Guard {
    private static final List<String> OWN_NAMES = List.of("127.0.0.1", "localhost", "[::1]");
    private static final String POLICY =
            "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private Guard() {}

    static void admit(Context request) {
        request.header("Content-Security-Policy", POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Cross-Origin-Resource-Policy", "same-origin")
                .header("Cache-Control", "no-store");

        // Any port will do, so that a forwarded one works: a foreign site can choose the port, but not these names.
        String host = Objects.requireNonNullElse(request.header("Host"), "").toLowerCase(Locale.ROOT);
        if (!OWN_NAMES.contains(host.replaceFirst(":\\d+$", ""))) {
            throw new ForbiddenResponse("The studio answers only to the hosts " + String.join(", ", OWN_NAMES) + ".");
        }
        String origin = request.header("Origin");
        boolean foreignOrigin = origin != null && !origin.equalsIgnoreCase("http://" + host);
        // A link from elsewhere may open the page. Pictures and scripts send no Origin, but they do send this.
        String site = Objects.requireNonNullElse(request.header("Sec-Fetch-Site"), "none");
        boolean foreignSite = !site.equals("none")
                && !site.equals("same-origin")
                && !request.path().equals("/");
        if (foreignOrigin || foreignSite) {
            throw new ForbiddenResponse("The studio does not answer pages of other sites.");
        }
    }
}
