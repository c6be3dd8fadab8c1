package dev.landwright.bench;

import dev.landwright.engine.Engine;
import dev.landwright.rules.FactType;
import dev.landwright.rules.Phase;
import dev.landwright.rules.Rule;
import dev.landwright.rules.ValueType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.kie.api.KieBase;
import org.kie.api.io.ResourceType;
import org.kie.api.runtime.KieSession;
import org.kie.internal.utils.KieHelper;

/**
 * The baseline for a whole {@code generate}: a process that compiles the same rules with Drools' defaults, fires them
 * once on one Location, and does nothing else.
 */
public final class BareDrools {
    /** Takes the rules' conclusions, and drops them. */
    public static final class Verbs {
        public void match(Object subject, String id) {}

        public void add(Object subject, String id) {}

        public void allow(Object subject, String id) {}

        public void forbid(Object subject, String id) {}

        public void meets(Object subject, String id) {}

        public void conflict(Object subject, Object other) {}

        public void favour(Object subject, double factor) {}

        public void bias(Object subject, double factor) {}
    }

    private static final List<String> GLOBALS = List.of("classes", "tags", "placement", "start");

    private BareDrools() {}

    /** The argument is a file that holds {@link #source}. */
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        KieBase base = new KieHelper()
                .addContent(Files.readString(Path.of(args[0])), ResourceType.DRL)
                .build();
        KieSession session = base.newKieSession();
        GLOBALS.forEach(global -> session.setGlobal(global + "Verbs", new Verbs()));
        session.insert(base.getFactType("bare", "Location").newInstance());
        System.exit(session.fireAllRules() > 0 ? 0 : 1);
    }

    /** The rules that make a world, as their authors wrote them, under the declarations that stock Drools needs. */
    static String source(Engine landwright) {
        StringBuilder drl = new StringBuilder("package bare;\n");
        GLOBALS.forEach(global -> drl.append("global " + Verbs.class.getCanonicalName() + " " + global + "Verbs;\n"));
        Map<String, Map<String, String>> types = new TreeMap<>();
        for (FactType type : Stream.of(Phase.START, Phase.CONFLICTS)
                .flatMap(phase -> phase.types().stream())
                .toList()) {
            Map<String, String> fields = types.computeIfAbsent(type.toString(), name -> new TreeMap<>());
            type.fields()
                    .forEach((name, field) ->
                            fields.put(name, declared(field.type().kind())));
            landwright.rules().vocabulary().numbersOf(type).names().forEach(name -> fields.put(name, "double"));
        }
        types.forEach((type, fields) -> {
            drl.append("declare " + type + "\n");
            fields.forEach((name, declared) -> drl.append(name + " : " + declared + "\n"));
            drl.append("end\n");
        });
        for (Rule rule : landwright.rules().rules()) {
            if (rule.phase() != Phase.ACTIVITIES) {
                drl.append("rule \"" + rule.name() + "\" when\n");
                rule.conditions().forEach(condition -> drl.append(condition + "\n"));
                drl.append("then\n");
                rule.actions().forEach(action -> drl.append(action.toString().replaceFirst("\\.", "Verbs.") + ";\n"));
                drl.append("end\n");
            }
        }
        return drl.toString();
    }

    private static String declared(ValueType.Kind kind) {
        return switch (kind) {
            case NUMBER -> "double";
            case TRUTH -> "boolean = true";
            case TEXT, CHOICE -> "String";
            case LIST -> "java.util.List = new java.util.ArrayList()";
            case FACT, FAULTY -> "Object";
        };
    }
}
