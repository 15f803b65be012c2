package dev.camwall.simulator.scene;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.model.AnimatedScene;
import dev.camwall.simulator.paint.PerspectivePainter;
import dev.camwall.simulator.picture.Subject;
import dev.camwall.simulator.picture.YuvPicture;
import java.util.List;
import java.util.function.IntConsumer;

/** What one of the demo's cameras shows: a scene, or its variation. */
public record Shot(AnimatedScene scene, boolean variation) implements Subject {
    private static final List<AnimatedScene> SCENES = List.of(
            CarPark.SCENE,
            Lobby.SCENE,
            Crossing.SCENE,
            Warehouse.SCENE,
            Fence.SCENE,
            Corridor.SCENE,
            LoadingDock.SCENE,
            ServerRoom.SCENE,
            Harbour.SCENE,
            Platform.SCENE,
            Office.SCENE,
            Forecourt.SCENE);
    /** Later cameras repeat these shots, so that a large wall starts no slower than one of this size. */
    private static final int DISTINCT = 16;

    public static Shot forCamera(int index) {
        int shot = index % DISTINCT;
        return new Shot(SCENES.get(shot % SCENES.size()), shot >= SCENES.size());
    }

    /** The scene's name, with a number from its second use on. */
    public static String nameOfCamera(int index) {
        int shot = index % DISTINCT;
        int scene = shot % SCENES.size();
        int usesPerRound = scene < DISTINCT - SCENES.size() ? 2 : 1;
        int use = index / DISTINCT * usesPerRound + shot / SCENES.size() + 1;
        return SCENES.get(scene).name() + (use == 1 ? "" : " " + use);
    }

    @Override
    public int frames() {
        return scene.seconds() * Clip.FRAMES_PER_SECOND;
    }

    @Override
    public IntConsumer paintInto(YuvPicture picture) {
        PerspectivePainter painter = new PerspectivePainter(scene, variation, picture);
        return frame -> painter.paint((double) frame / frames());
    }
}
