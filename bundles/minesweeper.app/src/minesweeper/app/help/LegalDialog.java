package minesweeper.app.help;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import minesweeper.engine.text.FileErrors;
import minesweeper.engine.text.Texts;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.TabFolder;
import org.eclipse.swt.widgets.TabItem;
import org.eclipse.swt.widgets.Text;

/** The notices and the licence that lie in the installation's folder. */
final class LegalDialog extends ReadingDialog {
    private static final Texts TEXTS = Texts.of(LegalDialog.class);

    LegalDialog(Shell parent) {
        super(parent, TEXTS.get("legalTitle"));
    }

    @Override
    void fill(Composite area) {
        var folder = new TabFolder(area, SWT.NONE);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(convertWidthInCharsToPixels(96), convertHeightInCharsToPixels(22))
                .applyTo(folder);
        addFile(folder, TEXTS.get("aboutNotices"), "NOTICE");
        addFile(folder, TEXTS.get("aboutLicence"), "LICENSE");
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
