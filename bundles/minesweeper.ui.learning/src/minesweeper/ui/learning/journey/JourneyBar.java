package minesweeper.ui.learning.journey;

import java.util.function.IntConsumer;
import java.util.stream.Stream;
import minesweeper.engine.text.Texts;
import minesweeper.teaching.journey.Journey;
import minesweeper.teaching.journey.Stage;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.tab.TabTrace;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** Says which stage this is, and leads to the one before, the one after and the map. */
final class JourneyBar extends Composite {
    private static final Texts TEXTS = Texts.of(JourneyBar.class);

    private final ToolItem back;
    private final ToolItem forward;
    private final ToolItem map;
    private final CLabel place;

    JourneyBar(Composite parent, Settings settings, IntConsumer step, Runnable showMap) {
        super(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(this);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .margins(4, 0)
                .spacing(4, 0)
                .applyTo(this);
        ToolBar arrows = new ToolBar(this, SWT.FLAT);
        back = item(arrows, SWT.PUSH, "back", () -> step.accept(-1));
        forward = item(arrows, SWT.PUSH, "forward", () -> step.accept(1));
        place = new CLabel(this, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(place);
        map = item(new ToolBar(this, SWT.FLAT | SWT.RIGHT), SWT.CHECK, "map", showMap);
        map.setText(TEXTS.get("journey.mapButton"));
        TabTrace.follow(map.getParent(), "offer map");
        follow(settings);
        settings.listen(this, event -> follow(settings));
    }

    void show(Stage stage) {
        place.setText(TEXTS.get(
                "journey.place",
                Journey.numberOf(stage),
                Journey.lengthAt(stage),
                Journey.chapterOf(stage).title()));
        back.setEnabled(Journey.from(stage, -1).isPresent());
        forward.setEnabled(Journey.from(stage, 1).isPresent());
    }

    void showMapIsOpen(boolean open) {
        map.setSelection(open);
    }

    private ToolItem item(ToolBar tools, int style, String name, Runnable action) {
        ToolItem item = new ToolItem(tools, style);
        ImageDescriptor file = ResourceLocator.imageDescriptorFromBundle(JourneyBar.class, "icons/" + name + ".svg")
                .orElseThrow();
        // As data, since the descriptor itself would first unpack the file to a disk that may be full.
        item.setImage(JFaceResources.managerFor(this)
                .create(ImageDescriptor.createFromImageDataProvider(file::getImageData)));
        item.setToolTipText(TEXTS.get("journey." + name));
        item.addListener(SWT.Selection, event -> action.run());
        tools.getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> {
            if (event.childID == tools.indexOf(item)) {
                event.result = item.getToolTipText();
            }
        }));
        return item;
    }

    private void follow(Settings settings) {
        Look look = Look.preferred(settings);
        setBackground(look.backdrop());
        Stream.of(getChildren()).forEach(child -> child.setBackground(look.backdrop()));
        place.setForeground(look.quietText());
    }
}
