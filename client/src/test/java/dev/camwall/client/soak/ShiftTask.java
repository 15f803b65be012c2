package dev.camwall.client.soak;

import java.io.IOException;
import java.util.List;

/** At the wall's keyboard, one guard signs in, and another takes over and signs out. */
record ShiftTask(RunningWall wall) implements Task {
    @Override
    public void run() throws IOException, InterruptedException {
        for (String guard : List.of(Site.OPERATOR, Site.VIEWER)) {
            wall.press("ctrl+l");
            wall.type(guard + "\t" + Site.PASSWORD);
            wall.press("Return");
            Task.await(guard + " on shift", this::onShift, List.of(guard)::equals);
            Thread.sleep(2000);
        }
        wall.press("ctrl+l");
        wall.press("shift+Tab");
        wall.press("Return");
        Task.await("nobody on shift", this::onShift, List::isEmpty);
    }

    private List<String> onShift() throws IOException, InterruptedException {
        return wall.api().get("/api/history?kind=shift&outcome=open").findValuesAsText("by");
    }
}
