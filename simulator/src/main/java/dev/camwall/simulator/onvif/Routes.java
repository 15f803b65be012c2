package dev.camwall.simulator.onvif;

import dev.camwall.simulator.device.Device;
import dev.camwall.simulator.device.Service;
import dev.camwall.simulator.event.EventService;
import dev.camwall.simulator.event.PullPointService;
import dev.camwall.simulator.event.Subscriptions;
import dev.camwall.simulator.search.ReplayService;
import dev.camwall.simulator.search.SearchService;
import dev.camwall.simulator.search.Searches;
import dev.camwall.simulator.service.DeviceService;
import dev.camwall.simulator.service.Media2Service;
import dev.camwall.simulator.service.MediaService;
import dev.camwall.simulator.service.PtzService;
import dev.camwall.simulator.soap.Operation;
import java.util.List;
import java.util.Map;

/** Which operations each of a device's paths has. */
final class Routes {
    private final Device device;
    private final Map<Service, List<Operation>> services;
    private final List<Operation> pullPoint;

    Routes(Device device, Subscriptions subscriptions, Searches searches) {
        this.device = device;
        services = Map.of(
                Service.DEVICE, DeviceService.operations(device),
                Service.MEDIA, new MediaService(device).operations(),
                Service.MEDIA2, new Media2Service(device).operations(),
                Service.PTZ, new PtzService(device).operations(),
                Service.EVENTS, new EventService(device, subscriptions).operations(),
                Service.SEARCH, new SearchService(device, searches).operations(),
                Service.REPLAY, ReplayService.operations(device));
        pullPoint = new PullPointService(device, subscriptions).operations();
    }

    /** Empty if there is no such path. */
    List<Operation> at(String target) {
        String path = target.split("\\?", 2)[0];
        if (path.equals(PullPointService.PATH)) {
            return pullPoint;
        }
        return services.entrySet().stream()
                .filter(entry -> entry.getKey().path().equals(path) && device.offers(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(List.of());
    }
}
