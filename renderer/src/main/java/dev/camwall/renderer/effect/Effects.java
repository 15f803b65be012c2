package dev.camwall.renderer.effect;

import static dev.camwall.media.presentation.EffectParameter.color;
import static dev.camwall.media.presentation.EffectParameter.number;
import static dev.camwall.renderer.effect.Pass.INPUT;
import static dev.camwall.renderer.effect.Pass.RESULT;
import static dev.camwall.renderer.effect.Pass.Shader.builtIn;

import dev.camwall.media.presentation.EffectParameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The built-in effects. A new one is a shader beside this class and an entry here; wall.yaml and the wall follow. */
public final class Effects {
    private static final EffectParameter GAIN = number("gain", 2, 0, 20);
    private static final EffectParameter THRESHOLD = number("threshold", 0.1, 0, 1);
    private static final EffectParameter SOFTNESS = number("softness", 0.05, 0, 0.5);
    private static final EffectParameter DIRECTION = EffectParameter.off("direction");
    private static final EffectParameter WEIGHTS = new EffectParameter(
            "weights", EffectParameter.Kind.KERNEL, List.of(0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0), -100, 100);

    /** In the order in which the operator's switches chain them. */
    public static final List<Effect> ALL = List.of(
            new Effect(
                    "low_light",
                    "Low-light lift",
                    List.of(number("amount", 0.5, 0, 1)),
                    List.of(
                            new Pass("small", builtIn("shrink"), INPUT).at(0.25),
                            new Pass("across", builtIn("blur", "ACROSS", "radius 4.0"), "small").at(0.25),
                            new Pass("light", builtIn("blur", "radius 4.0"), "across").at(0.25),
                            new Pass(RESULT, builtIn("low_light"), INPUT, "light"))),
            single("brightness", "Brightness", number("amount", 0.1, -1, 1)),
            single("contrast", "Contrast", number("amount", 1.3, 0, 4)),
            single("gamma", "Gamma", number("amount", 1.5, 0.2, 5)),
            single("grayscale", "Grayscale"),
            new Effect(
                    "blur",
                    "Blur",
                    List.of(number("radius", 2, 0, 20)),
                    List.of(
                            new Pass("across", builtIn("blur", "ACROSS"), INPUT),
                            new Pass(RESULT, builtIn("blur"), "across"))),
            single("sharpen", "Sharpen", number("amount", 0.5, 0, 4)),
            single("emboss", "Emboss", number("amount", 1, 0, 4)),
            single("kernel", "3×3 kernel", WEIGHTS, number("bias", 0, -1, 1)),
            new Effect(
                    "sobel",
                    "Sobel",
                    List.of(GAIN, THRESHOLD, SOFTNESS, DIRECTION),
                    List.of(new Pass(RESULT, builtIn("edges"), INPUT))),
            new Effect(
                    "prewitt",
                    "Prewitt",
                    List.of(GAIN, THRESHOLD, SOFTNESS, DIRECTION),
                    List.of(new Pass(RESULT, builtIn("edges", "PREWITT"), INPUT))),
            new Effect(
                    "canny",
                    "Canny",
                    List.of(number("high", 0.08, 0, 1), number("low", 0.03, 0, 1), number("radius", 1.4, 0, 5)),
                    List.of(
                            new Pass("across", builtIn("blur", "ACROSS"), INPUT),
                            new Pass("smooth", builtIn("blur"), "across"),
                            new Pass("gradient", builtIn("gradient"), "smooth"),
                            new Pass("thin", builtIn("thin"), "gradient"),
                            new Pass("link 1", builtIn("link"), "thin"),
                            new Pass("link 2", builtIn("link"), "link 1"),
                            new Pass("link 3", builtIn("link"), "link 2"),
                            new Pass(RESULT, builtIn("link", "LAST"), "link 3"))),
            new Effect(
                    "overlay",
                    "Edge overlay",
                    List.of(color(0, 1, 0), number("opacity", 1, 0, 1)),
                    List.of(new Pass(RESULT, builtIn("overlay"), INPUT, Pass.ORIGINAL))),
            new Effect(
                    "cartoon",
                    "Cartoon",
                    List.of(number("levels", 6, 2, 16), number("outline", 0.5, 0, 1)),
                    List.of(
                            new Pass("across", builtIn("blur", "ACROSS", "radius 1.5"), INPUT),
                            new Pass("smooth", builtIn("blur", "radius 1.5"), "across"),
                            new Pass(RESULT, builtIn("cartoon"), "smooth"))),
            new Effect(
                    "motion",
                    "Motion",
                    List.of(number("threshold", 0.04, 0.01, 0.5), color(1, 0, 0)),
                    List.of(new Pass(RESULT, builtIn("motion"), INPUT, Pass.PREVIOUS))));

    private Effects() {}

    private static Effect single(String name, String title, EffectParameter... parameters) {
        return new Effect(name, title, List.of(parameters), List.of(new Pass(RESULT, builtIn(name), INPUT)));
    }

    public static Effect named(String name) {
        return ALL.stream()
                .filter(effect -> effect.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** An overlay with no edges to lay gets Sobel's. A user's shader may have found some. */
    static List<TunedEffect> completed(List<TunedEffect> chain) {
        List<TunedEffect> whole = new ArrayList<>();
        boolean edges = false;
        for (TunedEffect each : chain) {
            String name = each.effect().name();
            if (name.equals("overlay") && !edges) {
                whole.add(new TunedEffect(named("sobel")));
            }
            edges |= Set.of("sobel", "prewitt", "canny", "kernel").contains(name) || !ALL.contains(each.effect());
            whole.add(each);
        }
        return whole;
    }
}
