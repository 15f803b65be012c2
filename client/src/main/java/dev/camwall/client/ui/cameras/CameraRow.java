package dev.camwall.client.ui.cameras;

import dev.camwall.client.camera.CameraStatus;
import java.util.List;

/** One line of the tree of cameras. */
sealed interface CameraRow {
    /** Tells it again in a later tree. A group and a camera may have the same name. */
    Object key();

    String name();

    /** How many groups it lies in. */
    int depth();

    /** The names of those that it stands for. */
    List<String> cameras();

    /** The index is into the state's list of {@link CameraStatus}. */
    record OfCamera(String name, int depth, int index, Condition condition) implements CameraRow {
        @Override
        public Object key() {
            return name;
        }

        @Override
        public List<String> cameras() {
            return List.of(name);
        }
    }

    /** It counts the cameras that the search has found in it, also those of inner groups. */
    record OfGroup(List<String> path, boolean expanded, List<String> cameras, int down, boolean active)
            implements CameraRow {
        @Override
        public Object key() {
            return path;
        }

        @Override
        public String name() {
            return path.get(path.size() - 1);
        }

        @Override
        public int depth() {
            return path.size() - 1;
        }
    }
}
