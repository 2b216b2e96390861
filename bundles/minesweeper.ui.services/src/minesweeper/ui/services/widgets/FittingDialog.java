package minesweeper.ui.services.widgets;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;

/** A dialog that fits a small screen: its buttons stay in sight, and the rest is left to a {@link Scroller}. */
public abstract class FittingDialog extends Dialog {
    protected FittingDialog(Shell parent) {
        super(parent);
        // Or else it would count as accepted when the program ends with it open.
        setReturnCode(CANCEL);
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

    /** Under Wayland, SWT does not lay out a window of fixed size again when the compositor has sized it. */
    @Override
    protected boolean isResizable() {
        return Screens.isWayland();
    }

    @Override
    @NonNullByDefault({})
    protected Control createContents(Composite parent) {
        Composite contents = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(contents);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(contents);
        applyDialogFont(contents);
        initializeDialogUnits(contents);
        dialogArea = Scroller.around(contents, this::createDialogArea);
        buttonBar = createButtonBar(contents);
        return contents;
    }

    /** Scrolls the contents for an arrow, Page Up, Page Down, Home or End. */
    protected final void scrollByKey(Event key) {
        var scrolled = (ScrolledComposite) dialogArea.getParent().getParent();
        int line = convertHeightInCharsToPixels(2);
        int page = scrolled.getClientArea().height - line;
        int all = scrolled.getContent().getSize().y;
        int down = switch (key.keyCode) {
            case SWT.ARROW_UP -> -line;
            case SWT.ARROW_DOWN -> line;
            case SWT.PAGE_UP -> -page;
            case SWT.PAGE_DOWN -> page;
            case SWT.HOME -> -all;
            case SWT.END -> all;
            default -> 0;
        };
        if (down != 0) {
            key.doit = false;
            scrolled.setOrigin(scrolled.getOrigin().x, scrolled.getOrigin().y + down);
        }
    }

    /** Makes room, as far as the screen has any, for contents that have grown. */
    protected final void grow() {
        Shell shell = getShell();
        Rectangle bounds = shell.getBounds();
        Point wanted = getInitialSize();
        bounds.width = Math.max(bounds.width, wanted.x);
        bounds.height = Math.max(bounds.height, wanted.y);
        Rectangle allowed = getConstrainedShellBounds(bounds);
        if (shell.isVisible() && !allowed.equals(shell.getBounds())) {
            shell.setBounds(allowed);
        }
        shell.layout(true, true);
        Composite body = dialogArea.getParent();
        Scroller.fit((ScrolledComposite) body.getParent(), body);
    }
}
