package minesweeper.ui.assist.board;

import java.util.Arrays;
import minesweeper.engine.text.Texts;
import minesweeper.ui.services.settings.Settings;

/** How fast autoplay plays on. */
enum AutoplaySpeed {
    SLOW(1000, "speedSlow"),
    NORMAL(250, "speedNormal"),
    FAST(50, "speedFast"),
    INSTANT(0, "speedInstant");

    private static final Texts TEXTS = Texts.of(AutoplaySpeed.class);

    private static final String PREFERENCE = "autoplaySpeed";

    private final int pauseMs;
    private final String labelKey;

    AutoplaySpeed(int pauseMs, String labelKey) {
        this.pauseMs = pauseMs;
        this.labelKey = labelKey;
    }

    static AutoplaySpeed chosen(Settings settings) {
        String name = settings.store().getString(PREFERENCE);
        return Arrays.stream(values())
                .filter(speed -> speed.name().equals(name))
                .findFirst()
                .orElse(NORMAL);
    }

    void choose(Settings settings) {
        settings.store().setValue(PREFERENCE, name());
    }

    int pauseMs() {
        return pauseMs;
    }

    String label() {
        return TEXTS.get(labelKey);
    }
}
