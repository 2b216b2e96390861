package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ThemeTest {
    private final Shell window = Workbench.window().getShell();

    @AfterEach
    void followTheSystem() {
        Workbench.services().settings().store().setToDefault(Settings.APPEARANCE);
        Workbench.settle();
    }

    private static void choose(String appearance) {
        Workbench.services().settings().store().setValue(Settings.APPEARANCE, appearance);
        Workbench.settle();
    }

    private static double lightness(RGB colour) {
        return (0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue) / 255;
    }

    private static boolean isDark(Color colour) {
        return lightness(colour.getRGB()) < 0.5;
    }

    @Test
    void theOpenWindowFollowsEachChangeOfTheme() throws Exception {
        Workbench.execute("minesweeper.showHeroes");
        List<Control> controls = Stream.of(Shell.class, CTabFolder.class, Table.class)
                .<Control>flatMap(type -> ControlSearch.in(window, type))
                .toList();
        assertTrue(controls.stream().anyMatch(Table.class::isInstance));
        for (String appearance : List.of("dark", "light", "dark")) {
            choose(appearance);
            boolean dark = appearance.equals("dark");
            Tabs.await(
                    List.of(),
                    () -> controls.stream()
                            .filter(control ->
                                    isDark(control.getBackground()) != dark || isDark(control.getForeground()) == dark)
                            .toList());
        }
    }

    @Test
    void inTheDarkADisabledIconIsDimmerThanAnEnabledOne() {
        choose("dark");
        List<ToolItem> buttons = ControlSearch.in(window, ToolBar.class)
                .flatMap(bar -> Stream.of(bar.getItems()))
                .filter(item -> item.getImage() != null && item.getData() instanceof IContributionItem)
                .toList();
        assertTrue(buttons.size() >= 4, buttons.toString());
        for (ToolItem button : buttons) {
            assertTrue(glow(button.getDisabledImage()) < 0.5 * glow(button.getImage()), button.getToolTipText());
        }
    }

    /** How much lighter than the window an icon is, over all its pixels. */
    private double glow(Image icon) {
        ImageData pixels = icon.getImageData();
        double behind = lightness(window.getBackground().getRGB());
        double sum = 0;
        for (int y = 0; y < pixels.height; y++) {
            for (int x = 0; x < pixels.width; x++) {
                sum += pixels.getAlpha(x, y) * (lightness(pixels.palette.getRGB(pixels.getPixel(x, y))) - behind);
            }
        }
        return sum;
    }
}
