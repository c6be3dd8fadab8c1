package dev.landwright.studio;

import io.javalin.compression.CompressionStrategy;
import io.javalin.compression.Gzip;
import io.javalin.config.JavalinConfig;
import java.util.zip.Deflater;
import org.eclipse.jetty.server.handler.EagerContentHandler;
import org.eclipse.jetty.server.handler.QoSHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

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

            // Any other request gets a thread only once its body has come, or has passed the limit.
            long most = (long) Json.MOST_MEGABYTES << 20;
            EagerContentHandler gathering = new EagerContentHandler(
                    uploads, new EagerContentHandler.RetainedContentLoaderFactory(most + 1, 0, false));
            gathering.exclude(request -> request.getLength() > most);
            server.setHandler(gathering);
        });
    }
}
