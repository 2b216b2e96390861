package minesweeper.ui.learning.journey;

import java.util.Optional;
import minesweeper.ui.board.editor.WithSideView;
import minesweeper.ui.learning.map.JourneyMap;
import minesweeper.ui.services.Services;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IViewReference;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;

/** The map beside the journey's tab. */
public final class JourneyView extends ViewPart {
    private Optional<JourneyMap> map = Optional.empty();

    static Optional<JourneyMap> mapIn(IWorkbenchPage page) {
        IViewReference reference = page.findViewReference(WithSideView.JOURNEY);
        return reference != null && reference.getView(false) instanceof JourneyView view
                ? view.map.filter(shown -> !shown.isDisposed())
                : Optional.empty();
    }

    /** Brings the map before the views that share its place, and returns it if the window has room for them. */
    static Optional<JourneyMap> reveal(IWorkbenchPage page) {
        IViewPart view = page.findView(WithSideView.JOURNEY);
        if (view != null) {
            page.bringToTop(view);
        }
        return mapIn(page).filter(Control::isVisible);
    }

    @Override
    @NonNullByDefault({})
    public void createPartControl(Composite parent) {
        Services services = Services.of(getSite());
        IWorkbenchPage page = getSite().getPage();
        JourneyMap made = new JourneyMap(
                parent, services.settings(), stage -> JourneyEditor.open(page).ifPresent(tab -> tab.choose(stage)));
        map = Optional.of(made);
        JourneyEditor.find(page).flatMap(JourneyTab::stage).ifPresent(made::setCurrent);
        new StoredJourney(made, services, made::show);
    }

    @Override
    public void setFocus() {
        map.ifPresent(JourneyMap::setFocus);
    }
}
