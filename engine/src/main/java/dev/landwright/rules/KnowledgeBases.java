package dev.landwright.rules;

import com.google.common.base.Suppliers;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.function.Function;
import java.util.function.Supplier;
import org.kie.api.runtime.KieSessionsPool;

/** What Drools compiled lately, by its text, so that a pack which is read again compiles only what was edited. Thread-safe. */
final class KnowledgeBases {
    private static final int MOST_KEPT = 64;

    private final Cache<String, Supplier<KieSessionsPool>> byText =
            CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(MOST_KEPT).build();

    KieSessionsPool sessionsOf(String drl, Function<String, KieSessionsPool> compile) {
        return byText.asMap()
                .computeIfAbsent(drl, text -> Suppliers.memoize(() -> compile.apply(text)))
                .get();
    }
}
