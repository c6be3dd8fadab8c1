package dev.landwright.rules;

import com.google.common.base.Suppliers;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.List;
import java.util.Properties;
import java.util.function.Supplier;
import org.drools.compiler.builder.impl.CompositeBuilderConfiguration;
import org.drools.compiler.builder.impl.KnowledgeBuilderConfigurationFactories;
import org.drools.compiler.builder.impl.KnowledgeBuilderImpl;
import org.drools.core.BaseConfigurationFactories;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.ImportDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.wiring.api.classloader.ProjectClassLoader;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionsPool;
import org.kie.internal.builder.conf.AccumulateFunctionOption;
import org.kie.internal.conf.CompositeBaseConfiguration;
import org.kie.internal.utils.ChainedProperties;

/** Has Drools compile printed rules, and keeps the latest by their conditions, so that a reload compiles only what was edited. Thread-safe. */
final class KnowledgeBases {
    private static final int MOST_KEPT = 64;

    private final Cache<List<Drl.All>, Supplier<KieSessionsPool>> compiled =
            CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(MOST_KEPT).build();

    /** Each rule is named by its place in the list, and has no consequence. */
    KieSessionsPool sessionsOf(List<Drl.All> rules) {
        return compiled.asMap()
                .computeIfAbsent(rules, first -> Suppliers.memoize(() -> compile(rules)))
                .get();
    }

    /** Takes Drools through a rule of no meaning, since half of the time of its first is spent loading its own classes. */
    static void rehearse() {
        Drl.Premise subject = new Drl.Pattern(
                "$v0",
                Double.class,
                List.of("infinite == false", "(doubleValue() + 1.0) >= 1.0 && intValue() < 2 || false"));
        Drl.Premise joined = new Drl.Quantified(true, new Drl.Pattern("", Number.class, List.of("this == $v0")));
        KieSession session =
                compile(List.of(new Drl.All(List.of(subject, joined)))).newKieSession();
        session.insert(1.0);
        session.fireAllRules(match -> false);
        session.dispose();
    }

    /** Drools' factories would add the host's system properties and kie.properties.conf files to the options. */
    @SuppressWarnings("unchecked")
    private static KieSessionsPool compile(List<Drl.All> rules) {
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
        builder.addPackage(packageOf(rules));
        if (builder.hasErrors()) {
            throw new IllegalStateException("Drools refused checked rules: " + builder.getErrors() + "\n" + rules);
        }
        return builder.newKnowledgeBase(new CompositeBaseConfiguration(
                        options,
                        loader,
                        BaseConfigurationFactories.baseConf,
                        BaseConfigurationFactories.ruleConf,
                        BaseConfigurationFactories.flowConf))
                .newKieSessionsPool(1);
    }

    /** One package for all rules: across packages, Drools shares nodes wrongly and lets names repeat. */
    private static PackageDescr packageOf(List<Drl.All> rules) {
        PackageDescr all = new PackageDescr("pack");
        all.addImport(new ImportDescr(RuleMaths.class.getName()));
        all.addAttribute(new AttributeDescr("dialect", "mvel"));
        for (Drl.All when : rules) {
            RuleDescr rule = new RuleDescr(Integer.toString(all.getRules().size()));
            rule.setLhs(when.descr());
            all.addRule(rule);
        }
        return all;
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
