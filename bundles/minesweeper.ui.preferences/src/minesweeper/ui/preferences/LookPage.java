package minesweeper.ui.preferences;

import java.util.List;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.extensions.Skins;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.preference.FieldEditor;
import org.eclipse.jface.util.PropertyChangeEvent;

/** Skin, light or dark, the size of cells, and what happens at the end of a game, with a preview of the skin. */
public final class LookPage extends SettingsPage {
    private static final Texts TEXTS = Texts.of(LookPage.class);

    private String skin = "";
    private String appearance = "";
    private @Nullable SkinPreview preview;

    @Override
    protected void createFieldEditors() {
        skin = getPreferenceStore().getString(Settings.SKIN);
        appearance = getPreferenceStore().getString(Settings.APPEARANCE);
        addField(new SkinEditor(getFieldEditorParent()));
        addChoice(
                Settings.APPEARANCE,
                TEXTS.get("appearance"),
                List.of(
                        new Option(TEXTS.get("followSystem"), "system"),
                        new Option(TEXTS.get("light"), "light"),
                        new Option(TEXTS.get("dark"), "dark")));
        SkinPreview sample = new SkinPreview(getFieldEditorParent(), look());
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, false)
                .hint(420, SkinPreview.HEIGHT)
                .applyTo(sample);
        preview = sample;
        addField(new OptionalNumberEditor(
                Settings.CELL_SIZE,
                TEXTS.get("cellSize"),
                new OptionalNumberEditor.Range(12, 128, 24, TEXTS.get("cellUnit")),
                getFieldEditorParent()));
        addNote(TEXTS.get("cellSizeHelp"));
        addGap();
        addSwitch(Settings.END_MESSAGE, TEXTS.get("endMessage"));
        addSwitch(Settings.ANIMATIONS, TEXTS.get("animations"));
        addSwitch(Settings.SOUNDS, TEXTS.get("sounds"));
    }

    @Override
    @NonNullByDefault({})
    public void propertyChange(PropertyChangeEvent event) {
        super.propertyChange(event);
        String key = ((FieldEditor) event.getSource()).getPreferenceName();
        skin = key.equals(Settings.SKIN) ? (String) event.getNewValue() : skin;
        appearance = key.equals(Settings.APPEARANCE) ? (String) event.getNewValue() : appearance;
        showPreview();
    }

    @Override
    protected void performDefaults() {
        super.performDefaults();
        skin = getPreferenceStore().getDefaultString(Settings.SKIN);
        appearance = getPreferenceStore().getDefaultString(Settings.APPEARANCE);
        showPreview();
    }

    private Look look() {
        return new Look(Skins.get(skin), Settings.isDark(appearance));
    }

    private void showPreview() {
        SkinPreview sample = preview;
        if (sample != null) {
            sample.setLook(look());
        }
    }
}
