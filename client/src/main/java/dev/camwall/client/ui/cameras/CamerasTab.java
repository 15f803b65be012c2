package dev.camwall.client.ui.cameras;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.ListView;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.SidePanel;
import dev.camwall.client.ui.kit.Tab;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;

/** The cameras, to choose from. Wall thread. */
public final class CamerasTab implements Tab, ListView.Rows<CameraStatus> {
    private final Actions out;
    private final ListView<CameraStatus> list;

    public CamerasTab(Pointer pointer, SidePanel panel, Actions out) {
        this.out = out;
        list = new ListView<>(pointer, 36, CameraStatus::name, this);
    }

    @Override
    public void open(String filter, ScreenState state) {
        list.rewind();
    }

    @Override
    public void draw(Rect area, ScreenState state, Canvas canvas) {
        list.setItems(state.cameras());
        list.draw(area, "", state, canvas);
    }

    @Override
    public boolean on(Input input, ScreenState state) {
        return list.on(input, state);
    }

    @Override
    public void draw(CameraStatus camera, Rect area, boolean current, ScreenState state, Canvas canvas) {
        canvas.write(area.inset(canvas.look.px(10), 0), camera.name(), canvas.look.text(), Theme.TEXT);
    }

    @Override
    public void choose(CameraStatus camera, ScreenState state) {
        out.accept(Command.Show.camera(state.number(), camera.name()));
    }
}
