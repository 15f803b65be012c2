package dev.camwall.renderer.scene;

/** A step on a picture's way, to be shown in the place of its end. */
public sealed interface Inspection {
    String words();

    /** One component as grey, before any effect. */
    enum Plane implements Inspection {
        Y,
        U,
        V;

        @Override
        public String words() {
            return name() + " alone";
        }
    }

    /** The output of the effects' pass of this name. */
    record Output(String words) implements Inspection {}
}
