package dev.landwright.bench;

import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.landwright.expression.Expression;
import dev.landwright.expression.MathFunction;
import dev.landwright.expression.Operator;
import dev.landwright.expression.Visitor;
import dev.landwright.facts.FactTable;
import dev.landwright.rules.Rule;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;

/** The baseline for rules: their conditions printed as plain Java and compiled, so that the two cannot drift apart. */
final class PlainJava {
    /** Few enough for the JVM to compile each method and inline what it calls. */
    private static final int RULES_IN_A_METHOD = 10;

    private final FactTable table;

    private PlainJava(FactTable table) {
        this.table = table;
    }

    /** The rules must have one pattern each. */
    static Baseline compile(List<Rule> rules, FactTable table) throws IOException, ReflectiveOperationException {
        Path folder = Files.createTempDirectory("landwright");
        Path source = Files.writeString(folder.resolve("Plain.java"), new PlainJava(table).source(rules));
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, PlainJava.class.getClassLoader())) {
            if (ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()) != 0) {
                throw new IllegalStateException("The baseline does not compile.");
            }
            return loader.loadClass("Plain")
                    .asSubclass(Baseline.class)
                    .getConstructor()
                    .newInstance();
        } finally {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    private String source(List<Rule> rules) {
        StringBuilder calls = new StringBuilder();
        StringBuilder methods = new StringBuilder();
        for (List<Rule> some : Lists.partition(rules, RULES_IN_A_METHOD)) {
            String name = "from" + rules.indexOf(some.get(0));
            calls.append(name + "(place, matched);\n");
            methods.append("private static void " + name + "(Place place, boolean[] matched) {\n");
            some.forEach(rule -> methods.append("matched[" + rules.indexOf(rule) + "] = " + test(rule) + ";\n"));
            methods.append("}\n");
        }
        return "import dev.landwright.facts.matched.Place;\npublic final class Plain implements "
                + Baseline.class.getName() + " {\npublic void match(Place place, boolean[] matched) {\n" + calls + "}\n"
                + methods + "}\n";
    }

    private String test(Rule rule) {
        if (rule.patterns().size() > 1) {
            throw new IllegalArgumentException("The baseline has no joins, which " + rule + " needs.");
        }
        return rule.subject().constraints().stream().map(this::java).reduce("true", (all, next) -> all + " && " + next);
    }

    private String java(Expression part) {
        return part.accept(new Visitor<>(
                Object::toString,
                Object::toString,
                Object::toString,
                this::field,
                not -> "!" + java(not.operand()),
                this::binary,
                among -> java(among.spelledOut()),
                call -> MathFunction.class.getName() + "." + MathFunction.named(call.function()) + ".apply("
                        + String.join(", ", Lists.transform(call.arguments(), this::java)) + ")",
                Visitor::refuse));
    }

    private String field(Expression.Name name) {
        return switch (name.name()) {
            case "land" -> "place.kind().isLand()";
            case "kind" -> "place.kind().toString()";
            case "classes", "tags" -> "place." + name + "()";
            case "derivedClass" -> "(place.classes().isEmpty() ? \"\" : place.classes().get(0))";
            default -> "place.facts().get(" + table.indexOf(name.name()) + ")";
        };
    }

    private String binary(Expression.Binary binary) {
        Operator operator = binary.operator();
        String left = java(binary.left());
        if (binary.right() instanceof Expression.Text text) {
            String method = operator.isOnLists() ? "contains" : "equals";
            return (operator == Operator.LACKS || operator == Operator.NOT_EQUAL ? "!" : "") + left + "." + method + "("
                    + text + ")";
        }
        return "(" + left + " " + operator.symbol() + " " + java(binary.right()) + ")";
    }
}
