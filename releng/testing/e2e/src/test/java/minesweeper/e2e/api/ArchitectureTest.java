package minesweeper.e2e.api;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import minesweeper.e2e.driver.Player;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the built product's classes to docs/architecture.md. */
class ArchitectureTest {
    private static JavaClasses product;

    @BeforeAll
    static void read() throws IOException {
        try (Stream<Path> bundles = Files.list(Player.executable().resolveSibling("plugins"))) {
            product = new ClassFileImporter()
                    .importLocations(
                            bundles.filter(jar -> jar.getFileName().toString().startsWith("minesweeper."))
                                    .map(jar -> Location.of(URI.create("jar:" + jar.toUri() + "!/")))
                                    .toList());
        }
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("minesweeper.(**)").should().beFreeOfCycles().check(product);
    }

    @Test
    void theHeadlessBundlesUseNeitherSwtNorEclipse() {
        noClasses()
                .that()
                .resideOutsideOfPackages("minesweeper.ui..", "minesweeper.app..", "minesweeper.launcher..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.eclipse.swt..",
                        "org.eclipse.core..",
                        "org.eclipse.jface..",
                        "org.eclipse.ui..",
                        "org.osgi..")
                .check(product);
    }

    @Test
    void theWindowOpensTheDatabaseInOnePlace() {
        noClasses()
                .that()
                .resideInAnyPackage("minesweeper.ui..", "minesweeper.app..")
                .and()
                .doNotHaveSimpleName("Storage")
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "opens a store",
                        call -> call.getTarget().getFullName().startsWith("minesweeper.store.database.GameStore.open")))
                .check(product);
    }

    @Test
    void onlyTheClassThatExpectsALockedClipboardUsesIt() {
        noClasses()
                .that()
                .doNotHaveSimpleName("Clipboards")
                .should()
                .dependOnClassesThat()
                .haveFullyQualifiedName("org.eclipse.swt.dnd.Clipboard")
                .check(product);
    }

    @Test
    void everyDialogIsOfAKindThatFitsASmallScreen() {
        noClasses()
                .that()
                .haveSimpleNameNotStartingWith("Fitting")
                .should()
                .callCodeUnitWhere(DescribedPredicate.describe(
                        "makes a plain dialog",
                        call -> call.getTarget()
                                .getFullName()
                                .matches("org\\.eclipse\\.jface\\.\\w+\\.\\w*Dialog\\.(<init>|open\\w+)\\(.*")))
                .check(product);
    }

    @Test
    void ourOverlaysSeeNoMoreOfATabThanAPlugInDoes() {
        noClasses()
                .that()
                .implement("minesweeper.ui.board.Overlay")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "minesweeper.ui.board.tab", "minesweeper.ui.board.editor", "minesweeper.engine.play")
                .check(product);
    }
}
