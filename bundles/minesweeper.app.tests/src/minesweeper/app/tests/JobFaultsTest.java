package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.WorkQueue;
import minesweeper.ui.services.notices.Notices;
import minesweeper.ui.services.storage.Storage;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Work that throws off the UI thread must not leave the player waiting. */
class JobFaultsTest {
    private static final String TITLE = "A task that fails";

    private final Services services = Workbench.services();
    private final Shell window = Workbench.window().getShell();
    private final List<String> answers = new ArrayList<>();

    @AfterEach
    void dismissTheNotices() {
        services.notices().dismiss();
        Workbench.settle();
    }

    @Test
    void aJobThatThrowsGivesANoticeAndNoAnswer() throws Exception {
        services.jobs().run(window, () -> broken("The job broke"), answers::add);
        Tabs.await(true, () -> isNoticed("The job broke"));
        assertEquals(List.of(), answers);
    }

    @Test
    void aQueueReportsATaskThatThrowsAndGoesOn() throws Exception {
        var next = new CountDownLatch(1);
        WorkQueue queue = services.jobs().queue("Testing");
        queue.add(() -> broken("The queued task broke"));
        queue.add(next::countDown);
        Tabs.await(0L, next::getCount);
        Tabs.await(true, () -> isNoticed("The queued task broke"));
    }

    @Test
    void aQueryThatRunsOutOfMemoryTellsItsCaller() throws Exception {
        List<String> failures = new ArrayList<>();
        Storage.Work<String> greedy = store -> {
            throw new OutOfMemoryError("The query broke");
        };
        services.storage().query(window).run(greedy, answers::add, failures::add);
        Tabs.await(1, failures::size);
        assertTrue(failures.get(0).contains("The query broke"), failures.get(0));
        assertEquals(List.of(), answers);
    }

    @Test
    void aTaskThatThrowsEndsItsProgressDialogAndSaysWhy() throws Exception {
        var seen = new CountDownLatch(1);
        runInDialog((task, method, arguments) -> {
            seen.await();
            return broken("The task broke");
        });
        Tabs.await(1, () -> inDialog(ProgressBar.class).size());
        seen.countDown();
        Tabs.await(
                true,
                () -> inDialog(Label.class).stream()
                        .anyMatch(label -> label.getText().contains("The task broke")));
        assertEquals(List.of(), inDialog(ProgressBar.class));
        inDialog(Button.class).get(0).notifyListeners(SWT.Selection, new Event());
        assertEquals(List.of(), inDialog(Shell.class));
    }

    private static String broken(String message) {
        throw new IllegalStateException(message);
    }

    /** No task of the product's is known to throw, and its dialog is private to its bundle. */
    private static void runInDialog(InvocationHandler work) throws ReflectiveOperationException {
        Class<?> dialog = Platform.getBundle("minesweeper.ui.records").loadClass("minesweeper.ui.records.TaskDialog");
        Class<?> task = dialog.getClassLoader().loadClass(dialog.getName() + "$Task");
        Method run = dialog.getDeclaredMethod("run", IWorkbenchWindow.class, String.class, task);
        run.setAccessible(true);
        run.invoke(
                null,
                Workbench.window(),
                TITLE,
                Proxy.newProxyInstance(task.getClassLoader(), new Class<?>[] {task}, work));
    }

    private <T> List<T> inDialog(Class<T> type) {
        return Stream.of(window.getShells())
                .filter(shell -> shell.getText().equals(TITLE))
                .flatMap(shell -> Workbench.visible(type, shell).stream())
                .toList();
    }

    private boolean isNoticed(String text) throws ReflectiveOperationException {
        Notices notices = services.notices();
        return notices.isShowing()
                && Tabs.hiddenField(notices, "unread").toString().contains(text);
    }
}
