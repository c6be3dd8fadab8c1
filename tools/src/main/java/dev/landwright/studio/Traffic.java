package dev.landwright.studio;

import io.javalin.compression.CompressionStrategy;
import io.javalin.compression.Gzip;
import io.javalin.config.JavalinConfig;
import java.util.zip.Deflater;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.EagerContentHandler;
import org.eclipse.jetty.server.handler.QoSHandler;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jspecify.annotations.Nullable;

/** Bounds the threads, without letting clients that stall take them all. */
final class Traffic {
    static final int MOST_THREADS = 64;
    private static final int MOST_UPLOADS = 4;

    private Traffic() {}

    static void shape(JavalinConfig config) {
        config.http.compressionStrategy = new CompressionStrategy(null, new Gzip(Deflater.BEST_SPEED));
        config.jetty.threadPool = new QueuedThreadPool(MOST_THREADS);
        config.jetty.modifyServer(server -> {
            // A body that may hold a world is too large to gather beforehand. These wait their turn, on no thread.
            QoSHandler uploads = new QoSHandler();
            uploads.setMaxRequestCount(MOST_UPLOADS);
            uploads.includeMethod("POST");
            SaveRoutes.UPLOADS.forEach(uploads::includePath);
            server.setHandler(new Gathering(uploads));
        });
    }

    /** Gives a request a thread only once its body has come, has stalled or has passed the usual limit. */
    private static final class Gathering extends EagerContentHandler {
        private static final long MOST_BYTES = (long) Json.MOST_MEGABYTES << 20;

        Gathering(Handler next) {
            super(next, new RetainedContentLoaderFactory(MOST_BYTES + 1, 0, false));
            exclude(request -> request.getLength() > MOST_BYTES);
        }

        /** Jetty takes a time-out for a passing failure, and would go on waiting for ever. */
        @Override
        protected boolean onConditionsMet(Request request, Response response, Callback callback) throws Exception {
            Request impatient = new Request.Wrapper(request) {
                @Override
                public Content.@Nullable Chunk read() {
                    Content.Chunk chunk = super.read();
                    return Content.Chunk.isFailure(chunk, false) ? Content.Chunk.from(chunk.getFailure(), true) : chunk;
                }
            };
            return super.onConditionsMet(impatient, response, callback);
        }
    }
}
