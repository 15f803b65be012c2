package dev.camwall.client.camera.decode;

import dev.camwall.decoder.codec.Backend;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.stream.Codec;

/** What a feed's last picture was, and what decoded it. */
public record StreamInfo(Codec codec, Picture picture, Backend backend) {}
