package minesweeper.app.tests;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import minesweeper.ui.services.Services;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;

/** The running product, for tests on its UI thread. */
final class Workbench {
    private Workbench() {}

    static IWorkbenchWindow window() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0];
    }

    static IWorkbenchPage page() {
        return window().getActivePage();
    }

    static <T> T service(Class<T> type) {
        return window().getService(type);
    }

    static Services services() {
        return Services.of(window());
    }

    /** A view that another layout holds too lives on when it is closed, with its timers, sorting and filters. */
    static void closeOtherLayouts() {
        for (IPerspectiveDescriptor layout : page().getOpenPerspectives()) {
            if (!layout.equals(page().getPerspective())) {
                page().closePerspective(layout, false, false);
            }
        }
    }

    /** Skips a test in the product that is built without the analysis feature. */
    static void assumeAnalysis() {
        assumeTrue(Platform.getBundle("minesweeper.ui.assist") != null, "The analysis feature is not installed");
    }

    /** Returns the controls of a type that are in sight in a control, at any depth. */
    static <T> List<T> visible(Class<T> type, Control within) {
        List<T> found = new ArrayList<>();
        if (type.isInstance(within) && within.isVisible()) {
            found.add(type.cast(within));
        }
        if (within instanceof Composite parent) {
            Stream.of(parent.getChildren()).forEach(child -> found.addAll(visible(type, child)));
        }
        return found;
    }

    /** Names the class of each timer of ours that is set, but for the one that makes backups. */
    static List<String> timers() throws ReflectiveOperationException {
        return Stream.of((Runnable[]) Tabs.hiddenField(Display.getCurrent(), "timerList"))
                .filter(Objects::nonNull)
                .map(timer -> timer.getClass().getName())
                .filter(name -> name.startsWith("minesweeper.") && !name.contains("DailyBackup"))
                .toList();
    }

    static void execute(String command) throws CommandException {
        service(IHandlerService.class).executeCommand(command, null);
        settle();
    }

    /** Handles all events that are waiting. */
    static void settle() {
        while (Display.getCurrent().readAndDispatch()) {
            Thread.onSpinWait();
        }
    }
}
