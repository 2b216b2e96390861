package minesweeper.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import minesweeper.cli.command.StoredPreferences;
import minesweeper.engine.text.Texts;
import minesweeper.handover.Handover;
import minesweeper.launcher.folders.Workspace;
import minesweeper.launcher.instance.SingleInstance;
import minesweeper.preferences.PreferenceNodes;

/** The preferences for the command line. An open window holds them in memory, so changes go through it. */
record PreferenceFiles(Path home) implements StoredPreferences {
    private static final Duration PATIENCE = Duration.ofSeconds(8);

    @Override
    public Map<String, String> read() throws IOException {
        Map<String, String> all = Workspace.in(home).readNode(PreferenceNodes.GAME);
        String keys =
                Workspace.in(home).readNode(PreferenceNodes.WORKBENCH).getOrDefault(PreferenceNodes.KEY_BINDINGS, "");
        if (!keys.isEmpty()) {
            all.put(PreferenceNodes.KEY_BINDINGS, keys);
        }
        return all;
    }

    @Override
    public void write(Map<String, String> preferences) throws IOException {
        try (var instance = new SingleInstance(home)) {
            switch (instance.claim(Handover.restoreRequest(preferences), PATIENCE)) {
                case OURS -> writeFiles(preferences);
                case HANDED_OVER -> {}
                case NO_ANSWER ->
                    throw new IOException(Texts.of(PreferenceFiles.class).get("notAnswering", home));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(e);
        }
    }

    private void writeFiles(Map<String, String> preferences) throws IOException {
        Workspace workspace = Workspace.in(home);
        Map<String, String> game = new HashMap<>(preferences);
        game.remove(PreferenceNodes.KEY_BINDINGS);
        workspace.writeNode(PreferenceNodes.GAME, game);
        Map<String, String> workbench = workspace.readNode(PreferenceNodes.WORKBENCH);
        workbench.put(PreferenceNodes.KEY_BINDINGS, preferences.getOrDefault(PreferenceNodes.KEY_BINDINGS, ""));
        workbench.remove(PreferenceNodes.KEY_BINDINGS, "");
        workspace.writeNode(PreferenceNodes.WORKBENCH, workbench);
    }
}
