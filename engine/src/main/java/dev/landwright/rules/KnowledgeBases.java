package dev.landwright.rules;

import com.google.common.base.Suppliers;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.io.StringReader;
import java.util.Properties;
import java.util.function.Supplier;
import org.drools.compiler.builder.impl.CompositeBuilderConfiguration;
import org.drools.compiler.builder.impl.KnowledgeBuilderConfigurationFactories;
import org.drools.compiler.builder.impl.KnowledgeBuilderImpl;
import org.drools.core.BaseConfigurationFactories;
import org.drools.wiring.api.classloader.ProjectClassLoader;
import org.kie.api.io.ResourceType;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionsPool;
import org.kie.internal.builder.conf.AccumulateFunctionOption;
import org.kie.internal.conf.CompositeBaseConfiguration;
import org.kie.internal.io.ResourceFactory;
import org.kie.internal.utils.ChainedProperties;

/** Has Drools compile DRL, and keeps the latest by their text, so that a reload compiles only what was edited. Thread-safe. */
final class KnowledgeBases {
    private static final int MOST_KEPT = 64;

    private final Cache<String, Supplier<KieSessionsPool>> byText =
            CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(MOST_KEPT).build();

    KieSessionsPool sessionsOf(String drl) {
        return byText.asMap()
                .computeIfAbsent(drl, text -> Suppliers.memoize(() -> compile(text)))
                .get();
    }

    /** Takes Drools through a rule of no meaning, since half of the time of its first is spent loading its own classes. */
    static void rehearse() {
        KieSession session = compile(DrlPrinter.header() + """
                        rule "0"
                        when
                        $v0 : java.lang.Double(infinite == false, (doubleValue() + 1.0) >= 1.0 && intValue() < 2 || false)
                        exists (java.lang.Number(this == $v0))
                        then
                        end
                        """).newKieSession();
        session.insert(1.0);
        session.fireAllRules(match -> false);
        session.dispose();
    }

    /** Drools' factories would add the host's system properties and kie.properties.conf files to the options. */
    @SuppressWarnings("unchecked")
    private static KieSessionsPool compile(String drl) {
        ChainedProperties options = new ChainedProperties().addProperties(options());
        ClassLoader loader = ProjectClassLoader.createProjectClassLoader(KnowledgeBases.class.getClassLoader());
        CompositeBuilderConfiguration building = new CompositeBuilderConfiguration(
                options,
                loader,
                KnowledgeBuilderConfigurationFactories.baseConf,
                KnowledgeBuilderConfigurationFactories.ruleConf,
                KnowledgeBuilderConfigurationFactories.flowConf);
        building.setOption(AccumulateFunctionOption.get(Gathering.NAME, new Gathering()));
        KnowledgeBuilderImpl builder = new KnowledgeBuilderImpl(building);
        builder.add(ResourceFactory.newReaderResource(new StringReader(drl), "UTF-8"), ResourceType.DRL);
        if (builder.hasErrors()) {
            throw new IllegalStateException("Drools refused checked rules: " + builder.getErrors() + "\n" + drl);
        }
        return builder.newKnowledgeBase(new CompositeBaseConfiguration(
                        options,
                        loader,
                        BaseConfigurationFactories.baseConf,
                        BaseConfigurationFactories.ruleConf,
                        BaseConfigurationFactories.flowConf))
                .newKieSessionsPool(1);
    }

    /** Every option that is not here has the default that Drools' code gives it. */
    private static Properties options() {
        Properties options = new Properties();
        options.setProperty("drools.dialect.default", "mvel");
        options.setProperty("drools.propertySpecific", "DISABLED");
        // With these two, Drools builds rules and turns constraints into bytecode on the caller's thread, not in pools.
        options.setProperty("drools.parallelRulesBuildThreshold", "-1");
        options.setProperty("drools.jittingThreshold", "0");
        return options;
    }
}
