package minesweeper.app.help;

import minesweeper.engine.text.Texts;
import minesweeper.ui.services.Services;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** The game's name and version, and where it keeps the player's data. */
public final class AboutDialog extends ReadingDialog {
    private static final Texts TEXTS = Texts.of(AboutDialog.class);

    public AboutDialog(Shell parent) {
        super(parent, TEXTS.get("aboutTitle"));
    }

    @Override
    void fill(Composite area) {
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(20, 16)
                .spacing(20, 10)
                .applyTo(area);
        var icon = new Label(area, SWT.NONE);
        GridDataFactory.swtDefaults().span(1, 4).align(SWT.CENTER, SWT.TOP).applyTo(icon);
        ResourceLocator.imageDescriptorFromBundle(AboutDialog.class, "icons/minesweeper.svg")
                .ifPresent(
                        picture -> icon.setImage(JFaceResources.managerFor(area).create(picture)));
        GridDataFactory wrapping =
                GridDataFactory.fillDefaults().grab(true, false).hint(convertWidthInCharsToPixels(56), SWT.DEFAULT);
        WidgetFactory.label(SWT.WRAP)
                .text(Platform.getProduct().getName() + " " + System.getProperty("minesweeper.version"))
                .font(JFaceResources.getHeaderFont())
                .layoutData(wrapping.create())
                .create(area);
        WidgetFactory.label(SWT.WRAP)
                .text(TEXTS.get("aboutSummary"))
                .layoutData(wrapping.create())
                .create(area);
        // A text, so that the path can be copied.
        WidgetFactory.text(SWT.READ_ONLY | SWT.WRAP)
                .text(TEXTS.get(
                        "aboutDataFolder", Services.ofWorkbench().settings().dataFolder()))
                .background(area.getBackground())
                .layoutData(wrapping.create())
                .create(area);
        WidgetFactory.button(SWT.PUSH)
                .text(TEXTS.get("aboutLegal"))
                .onSelect(event -> new LegalDialog(getShell()).open())
                .create(area);
    }
}
