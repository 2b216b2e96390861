package minesweeper.ui.services.widgets;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.preference.IPreferenceNode;
import org.eclipse.jface.preference.IPreferencePage;
import org.eclipse.jface.preference.PreferenceDialog;
import org.eclipse.jface.preference.PreferenceManager;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/** JFace's preference dialog, with pages that give way as those of a {@link FittingDialog} do. */
public final class FittingPreferences extends PreferenceDialog {
    public FittingPreferences(Shell parent, PreferenceManager pages) {
        super(parent, pages);
        setMinimumPageSize(560, 500);
    }

    @Override
    public int open() {
        return OwnKeys.during(super::open);
    }

    @Override
    @NonNullByDefault({})
    protected Point getInitialLocation(Point size) {
        return Screens.centredOn(getParentShell(), size);
    }

    @Override
    @NonNullByDefault({})
    protected Rectangle getConstrainedShellBounds(Rectangle wanted) {
        return Screens.constrained(getParentShell(), wanted);
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        Control area = super.createDialogArea(parent);
        var scrolled = (ScrolledComposite) getPageContainer().getParent();
        scrolled.setContent(getPageContainer());
        Scroller.follow(scrolled, this::fitPage);
        return area;
    }

    /** JFace would note the size here, and then change it for each page that wants more. */
    @Override
    protected void constrainShellSize() {
        getShell().setBounds(getConstrainedShellBounds(getShell().getBounds()));
    }

    @Override
    protected int getLastRightWidth() {
        return convertWidthInCharsToPixels(22);
    }

    @Override
    @NonNullByDefault({})
    protected boolean showPage(IPreferenceNode node) {
        boolean shown = super.showPage(node);
        fitPage();
        return shown;
    }

    private void fitPage() {
        IPreferencePage page = getCurrentPage();
        if (page != null && page.getControl() != null) {
            if (page.getControl() instanceof Composite contents && contents.getLayout() instanceof GridLayout grid) {
                // JFace lets a page run up to the window's edge, or to its scroll bar.
                grid.marginRight = 8;
            }
            Scroller.fit((ScrolledComposite) getPageContainer().getParent(), page.getControl());
        }
    }
}
