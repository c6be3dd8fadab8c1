package dev.landwright;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import com.google.common.reflect.ClassPath;
import dev.landwright.engine.Engine;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a host can compile against: the visible types and members of the packages that the module exports to all. */
class SurfaceTest {
    private static final Path SOURCES = Path.of("src/main/java");
    private static final Path LISTING = Path.of("src/test/resources/surface.txt");
    private static final Path FOUND = Path.of("target/surface.txt");
    private static final Set<String> OF_EVERY_OBJECT = Set.of("equals", "hashCode", "toString");

    @Test
    void theSurfaceIsAsListed() throws IOException {
        Set<String> found = new TreeSet<>();
        for (Class<?> type : exportedTypes()) {
            signatures(type).forEach(each -> found.add(brief(type.getName() + ": " + each)));
        }
        Files.createDirectories(FOUND.getParent());
        Files.writeString(FOUND, String.join("\n", found) + "\n");
        Set<String> listed = new TreeSet<>(Files.readAllLines(LISTING));
        String renew = "If that is meant: cp engine/target/surface.txt engine/src/test/resources/";

        assertThat(Sets.difference(listed, found))
                .as("Removed or changed, which breaks hosts. " + renew)
                .isEmpty();
        assertThat(Sets.difference(found, listed))
                .as("Added, which hosts will rely on from now on. " + renew)
                .isEmpty();
    }

    /** Guice is the one library that hosts are meant to meet, but for the JSON tree of a citadel's document. */
    @Test
    void signaturesMentionOnlyWhatAHostCanSee() throws IOException {
        List<Class<?>> types = exportedTypes();
        List<String> names = types.stream().map(Class::getName).toList();
        Pattern typeName = Pattern.compile("\\b([a-z]\\w*\\.)+[A-Z][\\w$]*");
        Set<String> leaks = new TreeSet<>();
        for (Class<?> type : types) {
            String foreign = "(java|com\\.google\\.inject)\\..*"
                    + (type.getSimpleName().matches("Citadels?|Game") ? "|.*\\.jackson\\..*Node" : "");
            for (String signature : signatures(type)) {
                typeName.matcher(signature)
                        .results()
                        .map(MatchResult::group)
                        .filter(name -> !names.contains(name) && !name.matches(foreign))
                        .forEach(name -> leaks.add(name + " in " + brief(type.getName() + ": " + signature)));
            }
        }

        assertThat(leaks).isEmpty();
    }

    @Test
    void everyTypeHasJavadoc() throws IOException {
        List<Class<?>> bare = new ArrayList<>();
        for (Class<?> type : exportedTypes()) {
            String source = Files.readString(
                    SOURCES.resolve(type.getNestHost().getName().replace('.', '/') + ".java"));
            Matcher declaration = Pattern.compile(
                            "(class|record|enum|interface) " + type.getSimpleName() + "\\b[^\n]*[{(]")
                    .matcher(source);
            assertThat(declaration.find()).isTrue();
            String before = source.substring(0, declaration.start());
            if (before.lastIndexOf("*/")
                    < Math.max(
                            before.lastIndexOf(";\n"),
                            Math.max(before.lastIndexOf("}\n"), before.lastIndexOf(" {\n")))) {
                bare.add(type);
            }
        }

        assertThat(bare).isEmpty();
    }

    /** The tools are an automatic module, so no compiler holds them to what is exported to them. */
    @Test
    void theToolsImportOnlyWhatIsExported() throws IOException {
        String descriptor = Files.readString(SOURCES.resolve("module-info.java"));
        Pattern imported = Pattern.compile("(?m)^import (?:static )?(dev\\.landwright[a-z.]*)\\.[A-Z]");
        Set<String> packages = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of("../tools/src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                imported.matcher(Files.readString(file)).results().forEach(found -> packages.add(found.group(1)));
            }
        }
        packages.removeIf(name -> !Files.isDirectory(SOURCES.resolve(name.replace('.', '/'))));

        assertThat(packages)
                .isNotEmpty()
                .allMatch(name -> descriptor.matches("(?s).*exports " + Pattern.quote(name) + "[ ;].*"));
    }

    private static List<Class<?>> exportedTypes() throws IOException {
        List<String> packages = Pattern.compile("(?m)^\\s*exports\\s+([\\w.]+)\\s*;")
                .matcher(Files.readString(SOURCES.resolve("module-info.java")))
                .results()
                .map(export -> export.group(1))
                .toList();
        return ClassPath.from(Engine.class.getClassLoader()).getAllClasses().stream()
                .filter(info -> packages.contains(info.getPackageName()))
                .filter(info ->
                        Files.exists(SOURCES.resolve(info.getResourceName().replaceAll("[$.].*", ".java"))))
                .<Class<?>>map(ClassPath.ClassInfo::load)
                .filter(SurfaceTest::isVisible)
                .toList();
    }

    private static boolean isVisible(Class<?> type) {
        return isVisible(type.getModifiers())
                && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static List<String> signatures(Class<?> type) {
        List<String> signatures = new ArrayList<>(List.of(heading(type)));
        Stream.<Member[]>of(type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
                .filter(member -> !OF_EVERY_OBJECT.contains(member.getName()))
                .forEach(member -> signatures.add(declaration(member).replace(type.getName() + ".", "")));
        return signatures;
    }

    /** Later JDKs say "sealed" themselves, and earlier ones do not. */
    private static String heading(Class<?> type) {
        return (type.isSealed() ? "sealed " : "")
                + type.toGenericString().replaceAll("(non-)?sealed ", "")
                + Stream.concat(Stream.of(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                        .filter(Objects::nonNull)
                        .filter(parent -> parent != Object.class && parent != Record.class)
                        .map(Type::getTypeName)
                        .map(parent -> " is " + parent)
                        .collect(joining());
    }

    private static String declaration(Member member) {
        if (member instanceof Field field) {
            return field.toGenericString();
        }
        return member instanceof Method method ? method.toGenericString() : ((Constructor<?>) member).toGenericString();
    }

    private static String brief(String signature) {
        return signature.replaceAll("\\b(public |dev\\.landwright\\.|java\\.(lang|util)\\.(?=[A-Z]))", "");
    }
}
