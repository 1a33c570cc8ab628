package org.shudu.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** Holds the arrows of docs/architecture.md. It lives here because this module sees all the others. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.shudu");

    @Test
    void enginesKnowNothingAboveThemAndDoNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAPackage("org.shudu.engine..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.shudu", "org.shudu.formats..", "org.shudu.cli..", "java.io..", "java.nio.file..")
                .check(CLASSES);
    }

    @Test
    void formatsAndCommandsUseOnlyTheApi() {
        noClasses()
                .that()
                .resideInAnyPackage("org.shudu.formats..", "org.shudu.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.shudu.engine..")
                .check(CLASSES);
    }

    @Test
    void vectorCodeStaysInClassesNamedForIt() {
        noClasses()
                .that()
                .haveSimpleNameNotStartingWith("Vector")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jdk.incubator.vector")
                .check(CLASSES);
    }

    @Test
    void theCommandLinesPackagesFormNoCycle() {
        slices().matching("org.shudu.cli.(*)..").should().beFreeOfCycles().check(CLASSES);
    }
}
