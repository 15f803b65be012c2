package dev.camwall.config.camera;

import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import java.util.Optional;

/** A camera's {@code onvif} key: a URL, or a URL with a login of its own, as some makers keep ONVIF's users apart. */
record OnvifKey(Value url, LoginSettings login) {
    static OnvifKey read(Value value) {
        if (!value.isSection()) {
            return new OnvifKey(value, LoginSettings.NONE);
        }
        Section keys = value.section("url: onvif://HOST");
        Optional<Value> url = keys.get("url");
        LoginSettings login = LoginSettings.read(keys);
        keys.refuseOtherKeys();
        return new OnvifKey(url.orElseThrow(() -> value.mistake("needs a 'url', such as onvif://HOST")), login);
    }
}
