package minesweeper.app.help;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import minesweeper.app.text.Messages;
import minesweeper.engine.text.FileErrors;
import minesweeper.ui.services.Services;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.TabFolder;
import org.eclipse.swt.widgets.TabItem;
import org.eclipse.swt.widgets.Text;

/** The version, and the licence and notices that lie in the installation's folder. */
public final class AboutDialog extends ReadingDialog {
    public AboutDialog(Shell parent) {
        super(parent, Messages.aboutTitle);
    }

    @Override
    void fill(Composite area) {
        addHeading(area);
        var folder = new TabFolder(area, SWT.NONE);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(convertWidthInCharsToPixels(96), convertHeightInCharsToPixels(18))
                .applyTo(folder);
        addFile(folder, Messages.aboutNotices, "NOTICE");
        addFile(folder, Messages.aboutLicence, "LICENSE");
    }

    private static void addHeading(Composite area) {
        var heading = new Composite(area, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(16, 4).applyTo(heading);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(heading);
        ResourceManager resources = JFaceResources.managerFor(heading);
        var icon = new Label(heading, SWT.NONE);
        GridDataFactory.swtDefaults().span(1, 3).applyTo(icon);
        ResourceLocator.imageDescriptorFromBundle(AboutDialog.class, "icons/minesweeper.svg")
                .ifPresent(picture -> icon.setImage(resources.create(picture)));
        WidgetFactory.label(SWT.NONE)
                .text(Platform.getProduct().getName() + " " + System.getProperty("minesweeper.version"))
                .font(JFaceResources.getHeaderFont())
                .create(heading);
        WidgetFactory.label(SWT.NONE).text(Messages.aboutSummary).create(heading);
        WidgetFactory.text(SWT.READ_ONLY | SWT.WRAP)
                .text(NLS.bind(
                        Messages.aboutDataFolder,
                        Services.ofWorkbench().settings().dataFolder()))
                .background(heading.getBackground())
                .layoutData(GridDataFactory.fillDefaults()
                        .grab(true, false)
                        .hint(100, SWT.DEFAULT)
                        .create())
                .create(heading);
    }

    /** The folder above that of the bundles, in a product and in a checkout alike. */
    private static Path installation() {
        File bundle = FileLocator.getBundleFileLocation(Platform.getProduct().getDefiningBundle())
                .orElseThrow();
        return bundle.toPath().toAbsolutePath().getParent().getParent();
    }

    private static void addFile(TabFolder folder, String title, String name) {
        var text = new Text(folder, SWT.READ_ONLY | SWT.MULTI | SWT.V_SCROLL | SWT.H_SCROLL);
        text.setFont(JFaceResources.getTextFont());
        Path file = installation().resolve(name);
        try {
            text.setText(Files.readString(file));
        } catch (IOException failure) {
            text.setText(file + ": " + FileErrors.reason(failure));
        }
        var tab = new TabItem(folder, SWT.NONE);
        tab.setText(title);
        tab.setControl(text);
    }
}
