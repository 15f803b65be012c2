package dev.camwall.config.load;

import dev.camwall.config.camera.CameraReader;
import dev.camwall.config.layout.LayoutReader;
import dev.camwall.config.layout.ScreenReader;
import dev.camwall.config.model.AlarmConfig;
import dev.camwall.config.model.AutoLayouts;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.HttpConfig;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.OperatorConfig;
import dev.camwall.config.model.ScreenConfig;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.model.UserConfig;
import dev.camwall.config.model.WallConfig;
import dev.camwall.config.picture.EffectReader;
import dev.camwall.config.site.MapReader;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Mistakes;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the top level of a file, in an order that lets each part check its references to those before it. */
record WallReader(EffectReader effects, boolean needsCameras, Mistakes mistakes) {
    /** What a file of only these cameras would give. */
    static WallConfig withNothingBut(List<CameraConfig> cameras) {
        List<Layout> layouts = AutoLayouts.of(cameras);
        return new WallConfig(
                HttpConfig.NONE,
                List.of(),
                cameras,
                layouts,
                true,
                List.of(new ScreenConfig(null, layouts.get(0).name(), null, false)),
                SiteMap.NONE,
                OperatorConfig.DEFAULT,
                AlarmConfig.DEFAULT,
                null);
    }

    WallConfig read(Value root) {
        Section top = root.section("cameras:");
        // Thrown, not noted: the keys of a later version would bury this message.
        top.get("version").ifPresent(FormatVersion::check);
        HttpConfig http = top.read("http", HttpReader::read).orElse(HttpConfig.NONE);
        CameraReader cameraReader = new CameraReader(top, effects, mistakes);
        boolean listed = top.get("cameras").isPresent() || !needsCameras;
        List<CameraConfig> cameras = top.get("cameras").map(cameraReader::read).orElse(List.of());
        OperatorConfig operator = OperatorReader.read(top);
        AlarmConfig alarms =
                top.read("alarms", value -> AlarmReader.read(value, operator)).orElse(AlarmConfig.DEFAULT);
        // A camera with a mistake has no name, and each tile of it would be one more mistake.
        boolean camerasSound = listed && mistakes.isEmpty();
        List<UserConfig> users =
                top.read("users", new UserReader(http.token(), mistakes)::read).orElse(List.of());
        Optional<Value> layoutList = top.get("layouts");
        Optional<Value> autoLayouts = top.get("auto_layouts");
        List.of("tour", "screens", "map", "mqtt").forEach(top::get);
        if (!top.refuseOtherKeys(key -> key.startsWith("x-")) && !listed) {
            throw new Mistake(root.line(), "the file needs a 'cameras' list");
        }
        if (!camerasSound) {
            return new WallConfig(
                    http, users, cameras, List.of(), false, List.of(), SiteMap.NONE, operator, alarms, null);
        }
        MapReader floors = new MapReader(cameras, mistakes);
        SiteMap map = top.read("map", floors::read).orElse(SiteMap.NONE);
        LayoutReader reader = new LayoutReader(cameras, floors.floorNames(), map, mistakes);
        List<Layout> own = layoutList.map(reader::read).orElse(List.of());
        boolean auto = top.read("auto_layouts", Value::flag).orElse(layoutList.isEmpty());
        if (!auto && layoutList.isEmpty()) {
            mistakes.add(autoLayouts.orElseThrow().mistake("cannot be false in a file with no 'layouts'"));
        }
        List<Layout> layouts = auto || reader.names().isEmpty() ? AutoLayouts.before(own, cameras) : own;
        Set<String> layoutNames = new LinkedHashSet<>();
        layouts.forEach(layout -> layoutNames.add(layout.name()));
        layoutNames.addAll(reader.names());
        return new WallConfig(
                http,
                users,
                cameras,
                layouts,
                auto,
                new ScreenReader(layoutNames, mistakes).read(top),
                map,
                operator,
                alarms,
                top.read("mqtt", new MqttReader(Set.copyOf(names(cameras)), mistakes)::read)
                        .orElse(null));
    }

    private static List<String> names(List<CameraConfig> cameras) {
        return cameras.stream().map(CameraConfig::name).toList();
    }
}
