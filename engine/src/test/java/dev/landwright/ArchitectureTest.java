package dev.landwright;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> FLOW = List.of(
            "problem",
            "wording",
            "files",
            "source",
            "table",
            "noise",
            "expression",
            "yaml",
            "json",
            "pack",
            "facts",
            "rules",
            "terrain",
            "location",
            "placement",
            "world",
            "validation",
            "play",
            "dossier",
            "language",
            "citadel",
            "save",
            "engine");

    private static final JavaClasses ENGINE = new ClassFileImporter()
            .withImportOption(file -> Files.exists(Path.of(
                    "src/main/java", file.asURI().toString().replaceAll(".*/(dev/landwright/[^$.]*).*", "$1.java"))))
            .importPackages("dev.landwright");

    @Test
    void everyPackageHasAPlaceInTheFlow() {
        assertThat(ENGINE.getPackage("dev.landwright").getSubpackages())
                .isNotEmpty()
                .allMatch(each -> FLOW.contains(each.getRelativeName()));
    }

    @Test
    void aPackageImportsOnlyThoseBeforeIt() {
        for (int i = 0; i < FLOW.size(); i++) {
            boolean below = i < FLOW.size() - 1;
            String[] later = Stream.concat(
                            FLOW.stream().skip(i + 1).map(name -> "dev.landwright." + name + ".."),
                            Stream.of("dev.landwright").filter(root -> below))
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage("dev.landwright." + FLOW.get(i) + "..")
                    .should()
                    .dependOnClassesThat(resideInAnyPackage(later))
                    .allowEmptyShould(true)
                    .check(ENGINE);
        }
    }

    @Test
    void onlyHiddenClassesOfOnePackageTouchDrools() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.landwright.rules")
                .or()
                .arePublic()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.kie..", "org.drools..", "org.mvel2..")
                .check(ENGINE);
    }

    @Test
    void theEngineNeitherPrintsNorExitsNorReadsTheClock() {
        noClasses()
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(java.time.Instant.class, "now")
                .check(ENGINE);
    }

    @Test
    void theEngineUsesNoMathsThatVariesByPlatform() {
        Set<String> varying = Set.of(
                "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "exp", "expm1", "log", "log10", "log1p", "pow",
                "cbrt", "hypot", "tanh", "random");

        assertThat(ENGINE.stream().flatMap(type -> type.getMethodCallsFromSelf().stream()))
                .isNotEmpty()
                .noneMatch(
                        call -> call.getTargetOwner().isEquivalentTo(Math.class) && varying.contains(call.getName()));
    }
}
