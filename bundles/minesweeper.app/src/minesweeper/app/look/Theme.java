package minesweeper.app.look;

import java.lang.reflect.Method;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;

/** Keeps every window light or dark, as the appearance preference says. */
public final class Theme {
    private final Display display;
    private final Settings settings;
    private final Recolouring recolouring;
    private boolean dark;

    private Theme(Display display, Settings settings) {
        this.settings = settings;
        this.display = display;
        recolouring = new Recolouring(display);
    }

    public static void follow(Display display, Settings settings) {
        DisabledIcons.install(display);
        TabDragging.install(display);
        var theme = new Theme(display, settings);
        theme.dark = settings.isDark();
        if (theme.dark || theme.nativeLookIsDark()) {
            theme.apply();
        }
        settings.store().addPropertyChangeListener(change -> {
            if (change.getProperty().equals(Settings.APPEARANCE)) {
                display.execute(theme::update);
            }
        });
        display.addListener(SWT.Settings, event -> {
            theme.update();
            theme.recolour();
        });
    }

    private void update() {
        if (dark != settings.isDark()) {
            dark = !dark;
            apply();
        }
    }

    private void apply() {
        var before = new SystemColours(display);
        // Eclipse internal: SWT has this switch on every system, but in no common class.
        String platform = "org.eclipse.swt.internal." + SWT.getPlatform() + ".OS";
        try {
            Class.forName(platform, true, Display.class.getClassLoader())
                    .getMethod("setTheme", boolean.class)
                    .invoke(null, dark);
            if (SWT.getPlatform().equals("gtk")) {
                // Eclipse internal: left alone, SWT would keep the old colours until the event loop next rests.
                Method refresh = Display.class.getDeclaredMethod("initializeSystemColors");
                refresh.setAccessible(true);
                refresh.invoke(display);
            }
        } catch (ReflectiveOperationException failure) {
            ILog.of(Theme.class).error("Cannot switch the native theme", failure);
        }
        before.replaceIn(display.getShells());
        recolour();
    }

    /** Windows has no dark controls of its own, and some GTK themes have only one variant. */
    private void recolour() {
        recolouring.set(dark != nativeLookIsDark(), dark);
    }

    private boolean nativeLookIsDark() {
        return display.getSystemColor(SWT.COLOR_WIDGET_BACKGROUND).getRGB().getHSB()[2] < 0.5;
    }
}
