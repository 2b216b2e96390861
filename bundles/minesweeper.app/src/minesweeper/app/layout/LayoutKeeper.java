package minesweeper.app.layout;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import minesweeper.engine.text.FileErrors;
import minesweeper.engine.text.Texts;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.notices.WriteFaults;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.model.application.ui.menu.MMenuElement;
import org.eclipse.e4.ui.model.application.ui.menu.MToolBarElement;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchListener;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.XMLMemento;
import org.eclipse.ui.internal.EditorReference;
import org.osgi.service.event.Event;

/** Saves the window's arrangement soon after each change, so that even a killed program finds its tabs in place. */
public final class LayoutKeeper implements IWorkbenchListener {
    private static final Texts TEXTS = Texts.of(LayoutKeeper.class);
    private static final int DELAY_MILLIS = 400;
    private static final String MAXIMIZED = IPresentationEngine.WINDOW_MAXIMIZED_TAG;
    private static final List<String> CHANGES = List.of(
            UIEvents.ElementContainer.TOPIC_CHILDREN,
            UIEvents.ElementContainer.TOPIC_SELECTEDELEMENT,
            UIEvents.UIElement.TOPIC_CONTAINERDATA,
            UIEvents.UIElement.TOPIC_TOBERENDERED,
            UIEvents.ApplicationElement.TOPIC_TAGS,
            UIEvents.UILabel.TOPIC_LABEL,
            UIEvents.Window.TOPIC_ALL);

    private final IWorkbenchWindow window;
    private final MWindow model;
    private final WriteFaults faults;
    private final LayoutFile file = LayoutFile.ofThisWorkspace();
    private final AtomicReference<@Nullable MWindow> unwritten = new AtomicReference<>();
    private final Job writer = Job.createSystem("Save the layout", (@Nullable IProgressMonitor monitor) -> write());
    private boolean due;
    private boolean closing;

    private LayoutKeeper(IWorkbenchWindow window) {
        this.window = window;
        model = window.getService(MWindow.class);
        faults = Services.of(window).writeFaults();
    }

    public static void watch(IWorkbenchWindow window) {
        var keeper = new LayoutKeeper(window);
        IEventBroker events = window.getService(IEventBroker.class);
        CHANGES.forEach(topic -> events.subscribe(topic, keeper::changed));
        window.getWorkbench().addWorkbenchListener(keeper);
    }

    private void changed(Event event) {
        Object element = event.getProperty(UIEvents.EventTags.ELEMENT);
        if (due || closing || element instanceof MMenuElement || element instanceof MToolBarElement) {
            return;
        }
        due = true;
        Display.getCurrent().timerExec(DELAY_MILLIS, () -> {
            due = false;
            // A workbench that is stopped rather than closed gives no warning.
            if (!closing && window.getShell() != null) {
                takeSnapshot();
                writer.schedule();
            }
        });
    }

    @SuppressWarnings("restriction") // EditorReference, and the key "memento"
    private void takeSnapshot() {
        IWorkbenchPage page = window.getActivePage();
        IEditorReference[] tabs = page.getEditorReferences();
        IMemento[] states = page.getEditorState(tabs, true);
        for (int i = 0; i < tabs.length; i++) {
            if (states[i] instanceof XMLMemento state) {
                // The workbench puts an editor's input in the model only when it shuts down.
                ((EditorReference) tabs[i]).getModel().getPersistedState().put("memento", state.toString());
            }
        }
        MWindow snapshot = Arrangement.of(model);
        snapshot.getTags().remove(MAXIMIZED);
        if (window.getShell().getMaximized()) {
            snapshot.getTags().add(MAXIMIZED);
        }
        if (window.getShell().getFullScreen()) {
            // A window of no size opens like a first one.
            snapshot.setWidth(0);
        }
        unwritten.set(snapshot);
    }

    private synchronized void write() {
        MWindow snapshot = unwritten.getAndSet(null);
        if (snapshot == null) {
            return;
        }
        try {
            file.write(snapshot);
            faults.succeeded(file);
        } catch (IOException failure) {
            unwritten.compareAndSet(null, snapshot);
            faults.failed(file, TEXTS.get("layoutNotSaved", FileErrors.reason(failure)), writer::schedule);
        }
    }

    @Override
    @NonNullByDefault({})
    public boolean preShutdown(IWorkbench workbench, boolean forced) {
        takeSnapshot();
        closing = true;
        write();
        return true;
    }

    @Override
    @NonNullByDefault({})
    public void postShutdown(IWorkbench workbench) {
        writer.cancel();
    }
}
