package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import minesweeper.ui.board.sound.Sound;
import minesweeper.ui.board.sound.Speaker;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.jobs.IJobChangeEvent;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.core.runtime.jobs.JobChangeAdapter;
import org.eclipse.ui.progress.UIJob;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SoundTest {
    @AfterEach
    void turnSoundsOff() {
        Workbench.services().settings().store().setToDefault(Settings.SOUNDS);
    }

    @Test
    void soundsAreOffAtFirst() {
        assertFalse(Workbench.services().settings().store().getDefaultBoolean(Settings.SOUNDS));
    }

    @Test
    void everySoundPlaysOffTheUiThreadWithoutAFaultWhetherOrNotThereIsAudio() throws Exception {
        List<IStatus> results = new CopyOnWriteArrayList<>();
        var watcher = new JobChangeAdapter() {
            @Override
            public void done(IJobChangeEvent event) {
                // Any thread may deliver the event, so only the job's class tells where it ran.
                if (event.getJob().getName().equals("Playing a sound") && !(event.getJob() instanceof UIJob)) {
                    results.add(event.getResult());
                }
            }
        };
        Workbench.services().settings().store().setValue(Settings.SOUNDS, true);
        Job.getJobManager().addJobChangeListener(watcher);
        try {
            for (Sound sound : Sound.values()) {
                Speaker.play(sound);
                Tabs.await(sound.ordinal() + 1, results::size);
            }
        } finally {
            Job.getJobManager().removeJobChangeListener(watcher);
        }
        assertTrue(results.stream().allMatch(IStatus::isOK), results.toString());
        assertFalse(Workbench.services().notices().isShowing());
    }
}
