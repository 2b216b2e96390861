package minesweeper.ui.analysis.daily;

/** Runs the commands of the Daily Board menu. */
public final class DailyHandler extends AbstractHandler {
    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
        switch (event.getCommand().getId()) {
            case "minesweeper.daily" -> Dailies.play(page, LocalDate.now());
            case "minesweeper.calendar" -> Dailies.showCalendar(page);
            case "minesweeper.copyResult" -> Dailies.copyResult(page);
            default -> throw new ExecutionException("Not a command of this handler: " + event.getCommand());
        }
        return null;
    }
}
